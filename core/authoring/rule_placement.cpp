#include "authoring/rule_placement.h"

#include "authoring/clip_roles.h"
#include "compile/condition.h"
#include "model/machine_edits.h"
#include "model/windows.h"

namespace cel {
namespace {

/// The most urgent first.
enum class Urgency : quint8 {
    AnyToEnd,
    AnyOnTrigger,
    AnyToAction,
    OnTrigger,
    AnyToMovement,
    Other,
    Fallback
};

/// A new rule from Any has no condition yet, but is expected to get one unless it leads to a movement state.
Urgency urgencyOf(const Machine& machine, const Rule& rule, bool isNew)
{
    const State* target = findNamed(machine.states, rule.to);
    std::optional<Role> role = Cast::roleOf(rule.to);
    if (!role && target != nullptr)
        role = Cast::roleOf(clipsOf(Machine{.states = {*target}}).constFirst());
    const bool isFromAny = rule.from.contains(anyState);
    const bool isMovement = role ? *role <= Role::Fall : rule.to == initialStateOf(machine);
    const bool readsTrigger = std::ranges::any_of(
        compileCondition(rule.when, machine.parameters, windowsReadBy({.rules = {rule}})).code,
        [&](const celb::Instruction& it) { return isTrigger(it, machine.parameters); });
    const bool awaitsCondition = isNew && isFromAny && !isMovement;
    if (rule.when.trimmed().isEmpty() && !awaitsCondition)
        return Urgency::Fallback;
    if (!isFromAny)
        return readsTrigger ? Urgency::OnTrigger : Urgency::Other;
    if (role == Role::Death || (target != nullptr && target->isFinal))
        return Urgency::AnyToEnd;
    if (readsTrigger)
        return Urgency::AnyOnTrigger;
    return isMovement ? Urgency::AnyToMovement : Urgency::AnyToAction;
}

/// `rule` is not among the machine's.
qsizetype placeOf(const Machine& machine, const Rule& rule)
{
    // No rule can win below a fallback, so even a new fallback goes above the old one.
    const Urgency urgency = std::min(urgencyOf(machine, rule, true), Urgency::Other);
    const auto givesWay = [&](const Rule& other) {
        const auto isShared = [&](const State& state) { return covers(rule, state) && covers(other, state); };
        return std::ranges::any_of(machine.states, isShared) && urgencyOf(machine, other, false) > urgency;
    };
    return std::ranges::find_if(machine.rules, givesWay) - machine.rules.begin();
}

} // namespace

void insertRule(Machine& machine, Rule rule)
{
    spareFinalStates(machine, rule);
    machine.rules.insert(placeOf(machine, rule), rule);
}

void editRule(Machine& machine, Id rule, bool isNew, const std::function<void(Rule&)>& change)
{
    const qsizetype index = indexOfId(machine.rules, rule);
    if (index < 0)
        return;
    const Rule before = machine.rules.takeAt(index);
    Rule after = before;
    change(after);
    spareFinalStates(machine, after, before);
    machine.rules.insert(isNew && placeOf(machine, before) == index ? placeOf(machine, after) : index, after);
}

} // namespace cel
