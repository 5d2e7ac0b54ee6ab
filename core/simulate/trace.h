#pragma once

#include "simulate/scenario.h"

#include <celwright/machine.hpp>

#include <functional>

namespace cel {

/// As a trace spells it: `event:step`, `enter:run`, `loop`.
QString noticeText(const rt::Notice& notice);

/// One tick of a machine whose parameters are set. With no `step` it is tick 0. `jumpTo` may be false.
void playTick(rt::Machine& machine, std::optional<rt::Flicks> step, rt::StateId jumpTo, rt::NoticeSink sink,
              rt::RuleObserver observer);

/// Plays a scenario in the runtime, and gives `write` an object for each tick.
void traceScenario(const Scenario& scenario, const rt::Library& library,
                   const std::function<void(const Json&)>& write);
/// The same, as lines of text with their newlines.
void runScenario(const Scenario& scenario, const rt::Library& library,
                 const std::function<void(const QByteArray&)>& write);

} // namespace cel
