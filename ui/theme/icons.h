#pragma once

#include "base/diagnostic.h"
#include "theme/theme.h"

#include <celwright/types.hpp>

#include <QIcon>

namespace cel::ui {

/// A line icon from resources/icons, sharp at any size. It takes `checked` on a button that is on.
QIcon icon(const QString& name, QColor color = colors::muted, QColor checked = colors::accent);

/// Paints an icon of the standard size, centred in `area`.
void paintIcon(QPainter& painter, const QRect& area, const QString& name, QColor color = colors::muted);

QString iconNameOf(celwright::Wrap wrap);
QIcon iconOf(Severity severity);

} // namespace cel::ui
