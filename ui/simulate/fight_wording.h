#pragma once

#include "simulate/history.h"

namespace cel::ui {

/// Its machine's name, with a number if others in the run have that machine too.
QString fighterName(const History& history, qsizetype fighter);

/// A sentence for each contact of a tick, such as `hero hits slime: damage = 2`.
QStringList contactTextsOf(const History& history, qint64 tick);

/// `name`, or `name = value`.
QString namedValueText(std::string_view name, const rt::Value& value);

} // namespace cel::ui
