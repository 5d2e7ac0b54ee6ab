// Removing frames from their sources and bringing them back, each as one undo step.
#pragma once

#include "context/editor.h"

namespace cel::ui {

/// Says which clips lose keys by it.
void removeFromSource(Editor& editor, const QStringList& frames);
void restoreToSource(Document& document, const QStringList& frames);

} // namespace cel::ui
