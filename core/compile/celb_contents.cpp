#include "compile/celb_contents.h"

#include "base/json.h"
#include "base/text.h"
#include "compile/compiled_project.h"
#include "compile/condition_text.h"
#include "model/machine_edits.h"
#include "model/timing.h"

#include <cmath>
#include <cstring>
#include <numbers>

namespace cel {
namespace {

template <class Record>
Record recordAt(const QByteArray& bytes, std::size_t offset)
{
    Record record{};
    std::memcpy(static_cast<void*>(&record), bytes.constData() + offset, sizeof record);
    return record;
}

celb::Tables tablesIn(const QByteArray& bytes)
{
    celb::Tables tables;
    for (std::size_t index = 0; index < recordAt<celb::Header>(bytes, 0).sectionCount; ++index) {
        const auto section =
            recordAt<celb::Section>(bytes, sizeof(celb::Header) + index * sizeof(celb::Section));
        celb::forEachSection(tables, [&]<class Record>(std::string_view tag, std::vector<Record>& table) {
            for (std::size_t row = 0; row < section.count && std::ranges::equal(tag, section.tag); ++row)
                table.push_back(recordAt<Record>(bytes, section.offset + row * section.recordSize));
        });
    }
    return tables;
}

QList<Property> propertiesFrom(std::span<const rt::Property> properties)
{
    QList<Property> list;
    for (const auto& [name, value] : properties) {
        list.append({toQString(name), value.type == rt::Value::Type::Text ? Cue::Value(toQString(value.text))
                                                                          : Cue::Value(value.number)});
    }
    return list;
}

/// Takes the records of a table in their order, as their parents' counts ask for them.
template <class Record>
class RecordQueue {
public:
    explicit RecordQueue(const std::vector<Record>& table) : m_table(table) {}
    const Record& next() { return m_table.at(m_taken++); }
    [[nodiscard]] std::size_t taken() const { return m_taken; }

private:
    const std::vector<Record>& m_table;
    std::size_t m_taken = 0;
};

class CelbLister {
public:
    CelbLister(const QByteArray& bytes, const rt::Library& library)
        : m_library(library), m_tables(tablesIn(bytes))
    {
        m_strings = toQString({m_tables.strings.data(), m_tables.strings.size()}).split(QChar::Null);
    }

    Project list()
    {
        Project project;
        for (const celb::Behind& behind : m_tables.behinds)
            m_behind[behind.key].append(text(behind.part));
        for (const rt::ClipInfo& clip : m_library.clips())
            project.clips.append(nextClip(clip));
        for (const rt::EventInfo& event : m_library.events()) {
            project.events.append({toQString(event.name), toQString(event.sound), Json(event.volume).number,
                                   clipName(event.effect.index), toQString(event.point)});
        }
        for (std::size_t index = 0; index < m_tables.machines.size(); ++index)
            project.machines.append(nextMachine(m_tables.machines[index], m_library.machines()[index]));
        for (const celb::Skin& skin : m_tables.skins)
            project.skins.append(nextSkin(skin));
        for (const rt::CharacterInfo& character : m_library.characters())
            project.characters.append(nextCharacter(character, project));
        return project;
    }

private:
    // These give an empty name for celb::none.
    [[nodiscard]] QString text(celb::StringIndex index) const { return m_strings.value(index); }
    [[nodiscard]] QString clipName(std::uint32_t index) const
    {
        return index < m_tables.clips.size() ? text(m_tables.clips[index].name) : QString();
    }

    QList<Cue> nextCues(std::uint32_t count)
    {
        QList<Cue> cues;
        while (cues.size() < count) {
            const celb::Cue& record = m_cues.next();
            Cue& cue = cues.emplace_back(Cue{text(m_tables.events.at(record.event).name)});
            if (const auto type = static_cast<rt::Value::Type>(record.valueType);
                type == rt::Value::Type::Number)
                cue.value = record.number;
            else if (type == rt::Value::Type::Text)
                cue.value = text(record.text);
        }
        return cues;
    }

    Clip nextClip(const rt::ClipInfo& info)
    {
        Clip clip{.name = toQString(info.name),
                  .wrap = info.wrap,
                  .loopFrom = static_cast<int>(info.loopFrom),
                  .stepped = info.stepped,
                  .properties = propertiesFrom(info.properties)};
        while (clip.keys.size() < info.keyCount) {
            const QStringList behind = m_behind.value(m_keys.taken());
            const celb::Key& key = m_keys.next();
            clip.keys.append({.frame = text(m_tables.frames.at(key.frame).name),
                              .pace = Pace{Pace::Unit::Ms, static_cast<double>(key.duration) / flicksPerMs},
                              .events = nextCues(key.cueCount),
                              .behind = behind});
        }
        return clip;
    }

    Machine nextMachine(const celb::Machine& record, const rt::MachineInfo& info)
    {
        Machine machine{.name = text(record.name), .initial = toQString(info.states[record.initial].name)};
        for (const rt::ParameterInfo& parameter : info.parameters) {
            machine.parameters.append(
                {.name = toQString(parameter.name),
                 .type = parameter.type,
                 .initial = parameter.initial,
                 .bufferMs = static_cast<double>(parameter.buffer.count()) / flicksPerMs});
        }
        for (const rt::RuleInfo& rule : info.rules)
            machine.rules.append(
                nextRule(toQString(info.states[rule.to.index].name), namesOf(machine.parameters)));
        for (const rt::StateInfo& state : info.states)
            addNextState(machine, state);
        for (const rt::VariantInfo& variant : info.variants)
            machine.variants.append(nextVariant(toQString(variant.name), machine.states));
        return machine;
    }

    Rule nextRule(const QString& to, const QStringList& parameters)
    {
        const celb::Rule& rule = m_rules.next();
        std::vector<celb::Instruction> code;
        while (code.size() < rule.instructionCount)
            code.push_back(m_code.next());
        QStringList windows;
        for (const celb::Window& window : m_tables.windows)
            windows.append(text(window.name));
        return {.from = {},
                .to = to,
                .when = conditionText(code, parameters, windows),
                .restart = rule.restart != 0,
                .events = nextCues(rule.cueCount),
                .keepPhase = rule.keepPhase != 0};
    }

    void addNextState(Machine& machine, const rt::StateInfo& info)
    {
        const celb::StateExtra extra = celb::extraAt(m_tables.stateExtras, m_states.taken());
        const celb::State& record = m_states.next();
        const auto parameterName = [&](std::uint32_t index) { return machine.parameters.value(index).name; };
        State state{.name = toQString(info.name),
                    .clip = clipName(record.clip),
                    .speed = record.speedParameter != celb::none
                                 ? record.speedFactor
                                 : static_cast<double>(record.speed) / celb::speedUnit,
                    .group = toQString(info.group),
                    .speedParameter = parameterName(record.speedParameter),
                    .directions = {parameterName(record.xParameter), parameterName(record.yParameter)},
                    .exitNotice = extra.reportsExit != 0,
                    .properties = propertiesFrom(info.properties)};
        while (state.directions.clips.size() < record.facingCount) {
            const celb::Facing& facing = m_facings.next();
            state.directions.clips.append({clipName(facing.clip), facing.flip != 0});
        }
        if (record.facingCount > 0 && std::abs(extra.holdCosine) < 1) {
            const double degrees =
                180 * (std::acos(extra.holdCosine) / std::numbers::pi - 1.0 / record.facingCount);
            state.directions.deadBand = std::round(degrees * 1e6) / 1e6;
        }
        for (std::uint32_t exit = 0; exit < record.exitCount; ++exit)
            machine.rules[m_exits.next().rule].from.append(state.name);
        machine.states.append(state);
    }

    Variant nextVariant(const QString& name, const QList<State>& states)
    {
        Variant variant{.name = name};
        for (const State& state : states) {
            const QStringList own = clipsOf(state);
            QStringList bound;
            while (bound.size() < own.size())
                bound.append(clipName(m_bindings.next().clip));
            if (bound != own)
                variant.clips.insert(state.name, bound);
        }
        return variant;
    }

    Skin nextSkin(const celb::Skin& record)
    {
        Skin skin{.name = text(record.name)};
        for (std::uint32_t pair = 0; pair < record.counterpartCount; ++pair) {
            const celb::Counterpart& counterpart = m_counterparts.next();
            skin.frames.insert(text(counterpart.original), text(m_tables.frames.at(counterpart.frame).name));
        }
        return skin;
    }

    Character nextCharacter(const rt::CharacterInfo& info, const Project& project)
    {
        const auto partName = [&](std::uint32_t index) {
            return index < info.parts.size() ? toQString(info.parts[index].name) : QString();
        };
        Character character{.name = toQString(info.name)};
        while (character.parts.size() < std::ssize(info.parts)) {
            const celb::Part& record = m_parts.next();
            const Machine machine = project.machines.value(record.machine);
            CharacterPart part{.name = text(record.name),
                               .machine = machine.name,
                               .clip = clipName(record.clip),
                               .follows = partName(record.follows),
                               .skin = project.skins.value(record.skin).name,
                               .variant = machine.variants.value(record.variant).name,
                               .on = partName(record.carrier),
                               .at = text(record.point),
                               .turn = record.turns != 0};
            for (std::uint32_t count = 0; count < record.feedCount; ++count) {
                const celb::Feed& feed = m_feeds.next();
                part.feeds.insert(machine.parameters.value(feed.parameter).name,
                                  partName(feed.part) + u'.' + text(feed.state));
            }
            character.parts.append(part);
        }
        return character;
    }

    const rt::Library& m_library;
    celb::Tables m_tables;
    QStringList m_strings;
    QHash<std::size_t, QStringList> m_behind; ///< By key, counted over all clips.
    RecordQueue<celb::Key> m_keys{m_tables.keys};
    RecordQueue<celb::Cue> m_cues{m_tables.cues};
    RecordQueue<celb::State> m_states{m_tables.states};
    RecordQueue<celb::Facing> m_facings{m_tables.facings};
    RecordQueue<celb::Exit> m_exits{m_tables.exits};
    RecordQueue<celb::Rule> m_rules{m_tables.rules};
    RecordQueue<celb::Instruction> m_code{m_tables.code};
    RecordQueue<celb::Binding> m_bindings{m_tables.bindings};
    RecordQueue<celb::Counterpart> m_counterparts{m_tables.counterparts};
    RecordQueue<celb::Part> m_parts{m_tables.parts};
    RecordQueue<celb::Feed> m_feeds{m_tables.feeds};
};

} // namespace

Project contentsOfCelb(const QByteArray& bytes, const rt::Library& library)
{
    return CelbLister(bytes, library).list();
}

} // namespace cel
