#include "authoring/templates.h"

#include "model/edits.h"
#include "model/timing.h"

namespace cel {
namespace {

const QString moveGroup = QStringLiteral("move");

class Builder {
public:
    Builder(MachineTemplate kind, const Project& project, const Cast& cast)
        : m_project(project), m_cast(cast), m_kind(kind), m_isTopDown(kind == MachineTemplate::TopDown)
    {
    }

    /// `fallback` gives the clips to stand and to run with, if names do not.
    Machine build(const QStringList& fallback)
    {
        const QString run = m_isTopDown ? "walk" : "run";
        if (!addState("idle", Role::Idle, moveGroup) && !addState("idle", Role::Run, moveGroup))
            m_machine.states.append({.name = "idle", .clip = fallback.value(0), .group = moveGroup});
        else if (m_cast.clipFor(Role::Idle).isEmpty())
            m_machine.states.last().speed = 0;
        if (!addState(run, Role::Run, moveGroup) && fallback.size() > 1)
            m_machine.states.append({.name = run, .clip = fallback[1], .group = moveGroup});
        if (!m_isTopDown) {
            addState("jump", Role::Jump, moveGroup);
            addState("fall", Role::Fall, moveGroup);
        }
        addAttacks();
        addState("hurt", Role::Hurt, {});
        if (!m_cast.clipFor(Role::Death).isEmpty() && addState("death", Role::Death, {}))
            m_machine.states.last().isFinal = true;

        addRules(run);
        addParameters();
        addFacing();
        m_machine.playground.stage = m_isTopDown ? Playground::Stage::TopDown : Playground::Stage::Platformer;
        return m_machine;
    }

    [[nodiscard]] const QStringList& missing() const { return m_missing; }

private:
    [[nodiscard]] bool has(const QString& state) const
    {
        return findNamed(m_machine.states, state) != nullptr;
    }

    bool addState(const QString& name, Role role, const QString& group)
    {
        State state{.name = name, .clip = m_cast.clipFor(role, m_isTopDown), .group = group};
        if (state.clip.isEmpty()) {
            m_missing.append(name);
            return false;
        }
        if (const QList<Facing> facings = m_cast.facingsFor(role);
            facings.size() == 2 || (m_isTopDown && !facings.isEmpty()))
            state.directions = {"vx", facings.size() > 2 ? "vy" : "", facings};
        m_machine.states.append(state);
        return true;
    }

    void addAttacks()
    {
        constexpr qsizetype comboLength = 3;
        const QStringList clips = m_cast.attacks();
        if (m_kind != MachineTemplate::AttackCombo || clips.isEmpty()) {
            if (addState("attack", Role::Attack, {}))
                m_attacks = QStringList{"attack"};
            return;
        }
        // With only one attack clip, each attack of the combo plays it faster than the last.
        for (qsizetype blow = 0; blow < (clips.size() == 2 ? 2 : comboLength); ++blow) {
            m_attacks.append(fill("attack%1", blow + 1));
            m_machine.states.append({.name = m_attacks.constLast(),
                                     .clip = clips.value(blow, clips.first()),
                                     .speed = clips.size() == 1 ? 1 + 0.25 * static_cast<double>(blow) : 1});
        }
    }

    /// The condition that ends a state. A very short clip is held for a moment, so that it is seen.
    [[nodiscard]] QString endOf(const QString& state) const
    {
        constexpr double shortest = 0.2;
        const Clip* clip = findNamed(m_project.clips, findNamed(m_machine.states, state)->clip);
        return lapFlicksOf(*clip, m_project.tickRate) < shortest * flicksPerSecond ? "time >= 0.25" : "atEnd";
    }

    void addRule(const QStringList& from, const QString& to, const QString& when)
    {
        if (!has(to))
            return;
        Rule rule{.from = from, .to = to, .when = when, .restart = to == "hurt"};
        spareFinalStates(m_machine, rule);
        m_machine.rules.append(rule);
    }

    void addRules(const QString& run)
    {
        addRule({anyState}, "death", "die");
        addRule({anyState}, "hurt", "hit");
        addRule({moveGroup}, m_attacks.value(0), "attack");
        for (qsizetype blow = 1; blow < m_attacks.size(); ++blow)
            addRule({m_attacks.at(blow - 1)}, m_attacks.at(blow),
                    "attack && " + endOf(m_attacks.at(blow - 1)));
        addRule({moveGroup}, "jump", has("fall") ? "!onGround && vy < 0" : "!onGround");
        addRule({moveGroup}, "fall", "!onGround");
        addRule({moveGroup}, run, m_isTopDown ? "abs(vx) > 0.1 || abs(vy) > 0.1" : "abs(vx) > 0.1");
        if (has(run) || has("jump") || has("fall"))
            addRule({moveGroup}, "idle", {});

        QMap<QString, QStringList> byEnding;
        for (const State& state : std::as_const(m_machine.states)) {
            if (state.group.isEmpty() && !state.isFinal)
                byEnding[endOf(state.name)].append(state.name);
        }
        for (auto ending = byEnding.cbegin(); ending != byEnding.cend(); ++ending)
            addRule(*ending, "idle", ending.key());
    }

    void addParameters()
    {
        const double buffer = m_attacks.size() > 1 ? 350 : 150;
        const QList<Parameter> all{{.name = "onGround", .type = ParameterType::Bool, .initial = 1},
                                   {.name = "vx"},
                                   {.name = "vy"},
                                   {.name = "attack", .type = ParameterType::Trigger, .bufferMs = buffer},
                                   {.name = "hit", .type = ParameterType::Trigger},
                                   {.name = "die", .type = ParameterType::Trigger}};
        for (const Parameter& parameter : all) {
            const auto readsIt = [&](const Rule& rule) { return rule.when.contains(parameter.name); };
            const auto turnsByIt = [&](const State& state) {
                return state.directions.x == parameter.name || state.directions.y == parameter.name;
            };
            if (std::ranges::any_of(m_machine.rules, readsIt) ||
                std::ranges::any_of(m_machine.states, turnsByIt))
                m_machine.parameters.append(parameter);
        }
    }

    /// If any state has directions, the game will not flip the sprite, so the other states need mirrored
    /// directions too.
    void addFacing()
    {
        const auto turns = [](const State& state) { return !state.directions.clips.isEmpty(); };
        if (std::ranges::none_of(m_machine.states, turns))
            return;
        for (State& state : m_machine.states) {
            if (!turns(state))
                state.directions = {"vx", {}, {{state.clip}, {state.clip, true}}};
            state.clip = state.name;
        }
    }

    const Project& m_project;
    const Cast& m_cast;
    MachineTemplate m_kind;
    bool m_isTopDown;
    Machine m_machine;
    QStringList m_attacks;
    QStringList m_missing;
};

/// The clips of those states that have several keys, and that play once or, if `once` is false, repeat.
QStringList clipsThatPlay(bool once, const QStringList& states, Machine machine, const Project& project)
{
    machine.states.removeIf([&](const State& state) { return !states.contains(state.name); });
    QStringList clips = clipsOf(machine);
    clips.removeDuplicates();
    clips.removeIf([&](const QString& name) {
        const Clip* clip = findNamed(project.clips, name);
        return clip == nullptr || (clip->wrap == Wrap::Once) != once || clip->keys.size() < 2;
    });
    return clips;
}

} // namespace

TemplateResult applyTemplate(MachineTemplate kind, const Project& project, const QString& clip)
{
    const QList<Cast> casts = Cast::allOf(project.clips);
    const auto isWanted = [&](const Cast& cast) { return cast.contains(clip) && cast.standsOrMoves(); };
    const auto wanted = std::ranges::find_if(casts, isWanted);
    const Cast cast = wanted != casts.end() ? *wanted : casts.value(0);
    const bool isGuess = !cast.standsOrMoves();

    Builder builder(kind, project, cast);
    Machine machine = builder.build(isGuess ? namesOf(project.clips) : QStringList());
    machine.name = freeName(project.machines, cast.name().isEmpty() ? "character" : cast.name());
    return {machine, isGuess, builder.missing(),
            clipsThatPlay(true, {"idle", "run", "walk"}, machine, project),
            clipsThatPlay(false, {"death"}, machine, project)};
}

} // namespace cel
