#pragma once

#include "c_traces.h"

namespace cel::test {

/// Plays a character's scenario. It has a character or a crowd; calls on the other, which is null, do
/// nothing.
class CharacterReplay {
public:
    CharacterReplay(const celw_library* library, const Json& scenario, Played played)
        : m_library(library), m_scenario(scenario),
          m_id(celw_find_character(library, qUtf8Printable(scenario.find(u"character")->text))),
          m_info(*celw_library_contents(library)->characters[m_id])
    {
        if (played == Played::InACrowd)
            m_crowd.reset(celw_character_crowd_create(library, m_id, 3));
        else
            m_character.reset(celw_character_create(library, m_id));
    }

    QByteArray trace()
    {
        const std::vector<double> steps = stepsOf(m_scenario);
        apply(m_scenario);
        applyInputs(0);
        celw_character_start(m_character.get(), record, this);
        startMember();
        QByteArray text = line(0);
        for (int tick = 1; tick <= std::ssize(steps); ++tick) {
            applyInputs(tick);
            celw_character_update(m_character.get(), steps[tick - 1], record, this);
            celw_character_crowd_update(m_crowd.get(), steps[tick - 1], record, this);
            text += line(tick);
        }
        return text;
    }

private:
    static constexpr int member = 1;

    static void record(const celw_notice* notice, void* user)
    {
        auto& replay = *static_cast<CharacterReplay*>(user);
        if (notice->member != CELW_NONE && notice->member != member)
            return;
        replay.m_notices.emplace_back(
            QString(replay.m_info.parts[notice->part]->name + ('/' + spelling(*notice))));
        if (notice->value->type != CELW_VALUE_NONE)
            replay.m_values.push_back(jsonOf(*notice->value));
    }

    /// A crowd starts its members only in an update.
    void startMember()
    {
        const Owned<celw_character> copy(celw_character_create(m_library, m_id), celw_character_destroy);
        if (!celw_character_crowd_copy_to(m_crowd.get(), member, copy.get()))
            return;
        celw_character_start(copy.get(), record, this);
        celw_character_crowd_copy_from(m_crowd.get(), member, copy.get());
    }

    void applyInputs(int tick)
    {
        for (const Json& input : itemsOf(m_scenario, u"inputs")) {
            if (input.find(u"tick")->number == tick)
                apply(input);
        }
    }

    void apply(const Json& input)
    {
        if (const Json* flip = input.find(u"flip")) {
            celw_character_set_flip(m_character.get(), flip->number != 0);
            celw_character_crowd_set_flip(m_crowd.get(), member, flip->number != 0);
        }
        for (const Json& value : itemsOf(input, u"set"))
            set(value.key, value.number);
        for (const Json& trigger : itemsOf(input, u"fire"))
            set(trigger.text, 1);
        for (const Json& worn : itemsOf(input, u"skins")) {
            const int part = celw_find_part(m_library, m_id, qUtf8Printable(worn.key));
            const int skin = celw_find_skin(m_library, qUtf8Printable(worn.text));
            celw_character_set_skin(m_character.get(), part, skin);
            celw_character_crowd_set_skin(m_crowd.get(), member, part, skin);
        }
        if (const Json* ms = input.find(u"freezeMs")) {
            celw_character_freeze(m_character.get(), ms->number / 1000);
            celw_character_crowd_freeze(m_crowd.get(), member, ms->number / 1000);
        }
    }

    void set(const QString& name, double value)
    {
        const int parameter = celw_find_character_parameter(m_library, m_id, qUtf8Printable(name));
        celw_character_set(m_character.get(), parameter, value);
        celw_character_crowd_set(m_crowd.get(), member, parameter, value);
    }

    [[nodiscard]] Json describe(const celw_placed_pose& placed) const
    {
        const celw_library_info& contents = *celw_library_contents(m_library);
        const celw_part& part = *m_info.parts[placed.part];
        const celw_pose& pose = *placed.pose;
        Json json = Json::object()
                        .add("part", part.name)
                        .add("frame", pose.frame->name)
                        .add("anchor", Json::list({pose.anchor_x, pose.anchor_y}))
                        .add("at", Json::list({placed.at_x, placed.at_y}))
                        .add("flip", pose.flipped != 0)
                        .add("degrees", placed.degrees)
                        .addUnlessEmpty("windows", windowsOf(placed));
        addMarks(json, placed);
        const int state = m_crowd ? celw_character_crowd_state(m_crowd.get(), member, placed.part)
                                  : celw_character_state(m_character.get(), placed.part);
        if (state != CELW_NONE)
            json.add("state", contents.machines[part.machine]->states[state]->name);
        if (part.follows == CELW_NONE)
            json.add("clip", contents.clips[pose.clip]->name).add("key", pose.key);
        return json;
    }

    QByteArray line(int tick)
    {
        const celw_placed_poses& shown = m_crowd ? *celw_character_crowd_poses(m_crowd.get(), member)
                                                 : *celw_character_poses(m_character.get());
        celw_vec2 moved{};
        if (m_crowd)
            celw_character_crowd_moved(m_crowd.get(), member, &moved);
        else
            celw_character_moved(m_character.get(), &moved);

        Json json =
            Json::object()
                .add("tick", tick)
                .add("parts",
                     Json::listOf(listOf(shown.poses, shown.pose_count),
                                  [this](const celw_placed_pose* placed) { return describe(*placed); }))
                .add("notices", Json::list(std::exchange(m_notices, {})))
                .addUnlessEmpty("values", Json::list(std::exchange(m_values, {})));
        if (moved.x != 0 || moved.y != 0)
            json.add("moved", Json::list({double{moved.x}, double{moved.y}}));
        return writeJson(json) + '\n';
    }

    const celw_library* m_library;
    const Json& m_scenario;
    int m_id;
    const celw_character_info& m_info;
    Owned<celw_character> m_character{nullptr, celw_character_destroy};
    Owned<celw_character_crowd> m_crowd{nullptr, celw_character_crowd_destroy};
    std::vector<Json> m_notices;
    std::vector<Json> m_values;
};

} // namespace cel::test
