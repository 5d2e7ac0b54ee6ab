#include "export/flat/rig.h"

#include "base/text.h"
#include "compile/compile.h"
#include "model/character_edits.h"

#include <cmath>

namespace cel {
namespace {

constexpr auto shortestStill = static_cast<qint64>(celb::shortestKey);

rt::PartId partIdAt(qsizetype index)
{
    return {static_cast<std::uint32_t>(index)};
}

rt::Library compileWithoutRules(Project project, const Art& art)
{
    for (Machine& machine : project.machines) {
        machine.rules.clear();
        for (Parameter& parameter : machine.parameters)
            parameter.initial = 0;
        for (State& state : machine.states) {
            state.speed = 1;
            state.speedParameter.clear();
        }
    }
    Diagnostics ignored;
    return compileCharacterPreview(project, art, project.characters.constFirst(), ignored);
}

/// Joins it to the last, if no part has changed within the key.
void addStill(QList<Still>& stills, const Still& still)
{
    if (still.into > 0 && still.cues.isEmpty() && still.isLike(stills.last()))
        stills.last().flicks += still.flicks;
    else
        stills.append(still);
}

} // namespace

Cue::Value cueValueOf(const rt::Value& value)
{
    if (value.type == rt::Value::Type::Text)
        return toQString(value.text);
    return value.type == rt::Value::Type::Number ? Cue::Value(value.number) : Cue::Value();
}

bool Still::isLike(const Still& other) const
{
    return std::ranges::equal(poses, other.poses, [](const rt::PlacedPose& a, const rt::PlacedPose& b) {
        return a.part == b.part && a.pose.clip() == b.pose.clip() && a.pose.key() == b.pose.key();
    });
}

Rig::Rig(const Project& project, const Art& art, const rt::Library& library)
    : m_project(project), m_character(project.characters.first()), m_ruled(library),
      m_held(compileWithoutRules(project, art))
{
}

// Where its rules take it at the start, when it is fed the states that the other parts are in.
QString Rig::restingState(const CharacterPart& part, const rt::Character& character) const
{
    rt::Machine machine(m_ruled, part.machine.toStdString());
    for (auto feed = part.feeds.begin(); feed != part.feeds.end(); ++feed) {
        const FeedSource source = feedSourceOf(m_character, *feed);
        machine.set(feed.key().toStdString(),
                    character.part(source.part.toStdString()).isIn(source.state.toStdString()) ? 1 : 0);
    }
    machine.start();
    return toQString(machine.stateName());
}

QList<rt::PartId> Rig::pose(rt::Character& character, const Lead& lead) const
{
    const Machine* leading = findNamed(m_project.machines, m_character.parts[lead.part].machine);
    const State* led = leading != nullptr ? findNamed(leading->states, lead.state) : nullptr;
    const double pace = led != nullptr && led->speed > 0 ? led->speed : 1;
    character.face(lead.heading.x(), lead.heading.y());
    character.setFlip(lead.isMirrored);
    rt::MachineView leader = character.part(partIdAt(lead.part));
    leader.setVariant(lead.variant.toStdString());
    leader.jumpTo(led != nullptr ? leader.findState(lead.state.toStdString()) : rt::StateId{0});

    QList<rt::PartId> partners;
    for (qsizetype index = 0; index < m_character.parts.size(); ++index) {
        const CharacterPart& part = m_character.parts[index];
        if (!part.plays() || index == lead.part)
            continue;
        rt::MachineView view = character.part(partIdAt(index));
        const Machine* machine = findNamed(m_project.machines, part.machine);
        const State* state = machine != nullptr && led != nullptr ? partnerOf(*led, *machine) : nullptr;
        if (state != nullptr)
            partners.append(partIdAt(index));
        else if (machine != nullptr)
            state = findNamed(machine->states, restingState(part, character));
        view.jumpTo(state != nullptr ? view.findState(state->name.toStdString()) : rt::StateId{0});
        view.setSpeedScale((state != nullptr ? state->speed : 1) / pace);
    }
    return partners;
}

qint64 Rig::untilAPartChanges(const rt::Character& character, const Lead& lead) const
{
    qint64 soonest = rt::maxDuration.count();
    for (qsizetype index = 0; index < m_character.parts.size(); ++index) {
        const rt::MachineView part = character.part(partIdAt(index));
        if (!part || index == lead.part || part.speedScale() <= 0)
            continue;
        const rt::ClipInfo& clip = m_held.clips()[part.clip().index];
        const auto step = std::ranges::find_if(
            clip.steps, [&](const rt::StepInfo& it) { return it.start + it.duration > part.position(); });
        if (clip.keyCount == 1 || step == clip.steps.end() ||
            (clip.wrap == Wrap::Once && step + 1 == clip.steps.end()))
            continue;
        const auto left = static_cast<double>((step->start + step->duration - part.position()).count());
        soonest = std::min(soonest, static_cast<qint64>(std::ceil(left / part.speedScale())));
    }
    return soonest;
}

std::optional<QList<Still>> Rig::lapOf(const Lead& lead) const
{
    rt::Character character(m_held, rt::CharacterId{0});
    const QList<rt::PartId> partners = pose(character, lead);
    QList<Still> stills;
    qint64 now = 0;
    qsizetype count = 0;
    for (const rt::StepInfo& step : m_held.clips()[m_held.findClip(lead.clip.toStdString()).index].steps) {
        const qint64 end = (step.start + step.duration).count();
        for (qint64 start = step.start.count(); start < end;) {
            Still still{step.key, start - step.start.count(), 0, step.duration.count()};
            const auto hear = [&](const rt::Notice& notice) {
                if (notice.kind == rt::Notice::Kind::Event && partners.contains(notice.part))
                    still.cues.append({toQString(notice.name), cueValueOf(notice.value)});
            };
            // No key may be shorter, so what changes this soon after the start counts as changing at it.
            const qint64 seen = start + shortestStill - 1;
            character.update(rt::Flicks(seen - std::exchange(now, seen)), hear);
            const rt::PlacedPoses poses = character.poses();
            still.poses = {poses.begin(), poses.end()};
            const qint64 change = now + untilAPartChanges(character, lead);
            const bool isCut = change <= end - shortestStill;
            if (isCut && ++count > mostStills)
                return std::nullopt;
            still.flicks = (isCut ? change : end) - start;
            start += still.flicks;
            addStill(stills, still);
        }
    }
    return stills;
}

} // namespace cel
