#pragma once

#include "export/export_plan.h"

namespace cel {

/// A rule for Make or Ninja: the outputs depend on the inputs. The paths are absolute, or relative to the
/// working folder. Where Ninja has no way to spell an input, it finds the outputs always out of date.
QByteArray depfileOf(const QStringList& outputs, const QStringList& inputs);

/// Adds the depfile to a plan, with an objection if it would replace a file that is not a depfile. False,
/// with an error, if `path` is an output or an input.
bool planDepfile(ExportPlan& plan, const QString& path, const QStringList& outputs, const QStringList& inputs,
                 Replacing replacing, Diagnostics& diagnostics);

} // namespace cel
