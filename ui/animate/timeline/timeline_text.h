#pragma once

#include <QCoreApplication>

namespace cel::ui {

/// Translates the text of the timeline's parts that are in no class.
struct Timeline {
    Q_DECLARE_TR_FUNCTIONS(Timeline)
};

} // namespace cel::ui
