// What the project panel drags: names, as UTF-8, one to a line.
#pragma once

#include <QMimeData>

namespace cel::ui {

inline const QString clipsMimeType = QStringLiteral("application/x-celwright-clips");
inline const QString framesMimeType = QStringLiteral("application/x-celwright-frames");

inline void setDraggedNames(QMimeData& data, const QString& type, const QStringList& names)
{
    data.setData(type, names.join(u'\n').toUtf8());
}

inline QStringList draggedNames(const QMimeData& data, const QString& type)
{
    return QString::fromUtf8(data.data(type)).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace cel::ui
