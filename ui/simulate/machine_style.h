// What the views of a machine share, so that a thing looks and reads the same in each.
#pragma once

#include "document/document.h"

#include <QColor>

class QMimeData;

namespace cel::ui {

/// Colours that set a state, or a parameter, apart from its neighbours in the machine.
QColor stateColor(qsizetype index);
QColor parameterColor(qsizetype index);

/// Short, with a true minus sign.
QString valueText(double value);
QString iconNameOf(ParameterType type);
/// An arrow for one of 2, 4 or 8 directions.
QString directionArrow(qsizetype index, qsizetype count);

/// The worst of the document's problems with each parameter, state, rule and variant.
QHash<Id, Diagnostic> problemsByPart(const Document& document);

/// The clips of the project that are being dragged.
QStringList draggedClips(const QMimeData& data, const Project& project);

} // namespace cel::ui
