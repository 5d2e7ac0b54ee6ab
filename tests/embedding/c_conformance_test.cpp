// Plays the conformance scenarios through celwright.h alone.
#include "c_character_replay.h"

#include <QDir>

namespace cel::test {
namespace {

/// Has a player, a machine or a crowd; the calls on the others, which are null, do nothing.
class Replay {
public:
    /// In a crowd, a clip is played by the machine of its name.
    Replay(const celw_library* library, const Json& scenario, Played played)
        : m_library(library), m_scenario(scenario)
    {
        const Json* machine = scenario.find(u"machine");
        m_showsStates = machine != nullptr;
        if (played == Played::InACrowd) {
            m_id = celw_find_machine(
                library, qUtf8Printable((m_showsStates ? machine : scenario.find(u"clip"))->text));
            m_crowd.reset(celw_crowd_create(library, m_id, 3));
        } else if (machine != nullptr) {
            m_id = celw_find_machine(library, qUtf8Printable(machine->text));
            m_machine.reset(celw_machine_create(library, m_id));
        } else {
            m_id = celw_find_clip(library, qUtf8Printable(scenario.find(u"clip")->text));
            m_player.reset(celw_player_create(library));
        }
    }

    QByteArray trace()
    {
        const std::vector<double> steps = stepsOf(m_scenario);
        apply(m_scenario);
        applyInputs(0);
        celw_player_play(m_player.get(), m_id, record, this);
        celw_machine_start(m_machine.get(), record, this);
        startMember();
        QByteArray text = line(0);
        for (int tick = 1; tick <= std::ssize(steps); ++tick) {
            applyInputs(tick);
            celw_player_update(m_player.get(), steps[tick - 1], record, this);
            celw_machine_update(m_machine.get(), steps[tick - 1], record, this);
            celw_crowd_update(m_crowd.get(), steps[tick - 1], record, this);
            text += line(tick);
        }
        return text;
    }

private:
    static constexpr int member = 1;

    static void record(const celw_notice* notice, void* user)
    {
        auto& replay = *static_cast<Replay*>(user);
        const bool isAnothers = notice->member != CELW_NONE && notice->member != member;
        if (isAnothers || (notice->kind == CELW_NOTICE_ENTER && !replay.m_showsStates))
            return;
        replay.m_notices.emplace_back(spelling(*notice));
        if (notice->value->type != CELW_VALUE_NONE)
            replay.m_values.push_back(jsonOf(*notice->value));
    }

    /// A crowd starts its members only in an update.
    void startMember()
    {
        if (!m_crowd)
            return;
        const Owned<celw_machine> copy(celw_machine_create(m_library, m_id), celw_machine_destroy);
        celw_crowd_copy_to(m_crowd.get(), member, copy.get());
        celw_machine_start(copy.get(), record, this);
        celw_crowd_copy_from(m_crowd.get(), member, copy.get());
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
        if (const Json* speed = input.find(u"speed"))
            celw_player_set_speed(m_player.get(), speed->number);
        if (const Json* flip = input.find(u"flip")) {
            celw_player_set_flip(m_player.get(), flip->number != 0);
            celw_machine_set_flip(m_machine.get(), flip->number != 0);
            celw_crowd_set_flip(m_crowd.get(), member, flip->number != 0);
        }
        for (const Json& value : itemsOf(input, u"set"))
            set(value.key, value.number);
        for (const Json& trigger : itemsOf(input, u"fire"))
            set(trigger.text, 1);
        if (const Json* name = input.find(u"variant")) {
            const int variant = celw_find_variant(m_library, m_id, qUtf8Printable(name->text));
            celw_machine_set_variant(m_machine.get(), variant);
            celw_crowd_set_variant(m_crowd.get(), member, variant);
        }
        if (const Json* name = input.find(u"skin")) {
            const int skin = celw_find_skin(m_library, qUtf8Printable(name->text));
            celw_player_set_skin(m_player.get(), skin);
            celw_machine_set_skin(m_machine.get(), skin);
            celw_crowd_set_skin(m_crowd.get(), member, skin);
        }
        if (const Json* ms = input.find(u"freezeMs")) {
            celw_player_freeze(m_player.get(), ms->number / 1000);
            celw_machine_freeze(m_machine.get(), ms->number / 1000);
            celw_crowd_freeze(m_crowd.get(), member, ms->number / 1000);
        }
    }

    void set(const QString& name, double value)
    {
        const int parameter = celw_find_parameter(m_library, m_id, qUtf8Printable(name));
        celw_machine_set(m_machine.get(), parameter, value);
        celw_crowd_set(m_crowd.get(), member, parameter, value);
    }

    struct Shown {
        const celw_pose* pose = nullptr;
        int state = CELW_NONE;
        celw_vec2 moved{};
    };

    [[nodiscard]] Shown shown() const
    {
        Shown now;
        if (m_crowd) {
            now = {celw_crowd_pose(m_crowd.get(), member), celw_crowd_state(m_crowd.get(), member)};
            celw_crowd_moved(m_crowd.get(), member, &now.moved);
        } else if (m_machine) {
            now = {celw_machine_pose(m_machine.get()), celw_machine_state(m_machine.get())};
            celw_machine_moved(m_machine.get(), &now.moved);
        } else {
            now.pose = celw_player_pose(m_player.get());
            celw_player_moved(m_player.get(), &now.moved);
        }
        return now;
    }

    QByteArray line(int tick)
    {
        const celw_library_info& contents = *celw_library_contents(m_library);
        const Shown now = shown();
        const celw_pose& pose = *now.pose;
        Json json = Json::object().add("tick", tick);
        if (m_showsStates)
            json.add("state", contents.machines[m_id]->states[now.state]->name);
        json.add("clip", contents.clips[pose.clip]->name)
            .add("key", pose.key)
            .add("frame", pose.frame->name)
            .add("anchor", Json::list({pose.anchor_x, pose.anchor_y}))
            .addUnlessEmpty("windows", windowsOf(pose))
            .add("notices", Json::list(std::exchange(m_notices, {})));
        addMarks(json, pose);
        json.addUnlessEmpty("values", Json::list(std::exchange(m_values, {})));
        if (now.moved.x != 0 || now.moved.y != 0)
            json.add("moved", Json::list({double{now.moved.x}, double{now.moved.y}}));
        return writeJson(json) + '\n';
    }

    const celw_library* m_library;
    const Json& m_scenario;
    int m_id = CELW_NONE;
    bool m_showsStates = false;
    Owned<celw_player> m_player{nullptr, celw_player_destroy};
    Owned<celw_machine> m_machine{nullptr, celw_machine_destroy};
    Owned<celw_crowd> m_crowd{nullptr, celw_crowd_destroy};
    std::vector<Json> m_notices;
    std::vector<Json> m_values;
};

TEST(CApiConformance, GivesEveryConformanceTrace)
{
    const Owned<celw_library> library = cConformanceLibrary();
    const QDir cases(repoPath("tests/conformance"));
    const QFileInfoList files = cases.entryInfoList({"*.json"});
    ASSERT_GE(files.size(), 50);
    for (const QFileInfo& file : files) {
        Diagnostics diagnostics;
        const std::optional<Json> scenario = readJsonFile(file.filePath(), diagnostics);
        ASSERT_TRUE(scenario);
        SCOPED_TRACE(file.fileName().toStdString());
        const QByteArray trace = contentsOf(cases.filePath(file.completeBaseName() + ".trace"));
        EXPECT_EQ(Replay(library.get(), *scenario, Played::Alone).trace(), trace);
        if (scenario->find(u"machine") != nullptr) {
            EXPECT_EQ(Replay(library.get(), *scenario, Played::InACrowd).trace(), trace);
        }
    }
}

Owned<celw_library> withAMachineForEachClip(LoadedProject loaded)
{
    for (const Clip& clip : std::as_const(loaded.project.clips))
        loaded.project.machines.append(
            {.name = clip.name, .states = {{.name = clip.name, .clip = clip.name}}});
    return cLibraryOf(loaded);
}

TEST(CApiConformance, GivesEveryCombatTrace)
{
    if (combatFolder().isEmpty())
        GTEST_SKIP() << noCombatTraces;
    const QDir cases(combatFolder());
    const Owned<celw_library> library = withAMachineForEachClip(open(cases.filePath("cases.celw")));
    const QFileInfoList files = cases.entryInfoList({"*.json"});
    ASSERT_GE(files.size(), combatTraceCount);
    for (const QFileInfo& file : files) {
        Diagnostics diagnostics;
        const std::optional<Json> scenario = readJsonFile(file.filePath(), diagnostics);
        ASSERT_TRUE(scenario);
        SCOPED_TRACE(file.fileName().toStdString());
        const QByteArray trace =
            canonicalTrace(contentsOf(cases.filePath(file.completeBaseName() + ".trace")));
        EXPECT_EQ(canonicalTrace(Replay(library.get(), *scenario, Played::Alone).trace()), trace);
        // Only a player can be given a speed below 0.
        if (!contentsOf(file.filePath()).contains("\"speed\"")) {
            EXPECT_EQ(canonicalTrace(Replay(library.get(), *scenario, Played::InACrowd).trace()), trace);
        }
    }
}

TEST(CApiConformance, GivesEveryDollTrace)
{
    if (dollsFolder().isEmpty())
        GTEST_SKIP() << noDollTraces;
    const QDir cases(dollsFolder());
    const Owned<celw_library> library = withAMachineForEachClip(open(cases.filePath("cases.celw")));
    const QFileInfoList files = cases.entryInfoList({"*.json"});
    ASSERT_GE(files.size(), dollTraceCount);
    for (const QFileInfo& file : files) {
        Diagnostics diagnostics;
        const std::optional<Json> scenario = readJsonFile(file.filePath(), diagnostics);
        ASSERT_TRUE(scenario);
        SCOPED_TRACE(file.fileName().toStdString());
        const QByteArray expected = contentsOf(cases.filePath(file.completeBaseName() + ".trace"));
        for (const Played played : {Played::Alone, Played::InACrowd}) {
            const QByteArray trace = scenario->find(u"character") != nullptr
                                         ? CharacterReplay(library.get(), *scenario, played).trace()
                                         : Replay(library.get(), *scenario, played).trace();
            EXPECT_EQ(canonicalTrace(trace), canonicalTrace(expected));
        }
    }
}

} // namespace
} // namespace cel::test
