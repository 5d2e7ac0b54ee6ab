#pragma once

#include "simulate/scenario.h"

#include <celwright/notice.hpp>

#include <functional>

namespace cel {

/// As a trace spells it: `event:step`, `enter:run`, `loop`.
QString noticeText(const rt::Notice& notice);

/// Plays a scenario in the runtime, and gives `write` a line of JSON, with its newline, for each tick.
void runScenario(const Scenario& scenario, const rt::Library& library,
                 const std::function<void(const QByteArray&)>& write);

} // namespace cel
