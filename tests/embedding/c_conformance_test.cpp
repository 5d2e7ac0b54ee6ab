// Plays the conformance scenarios through celwright.h alone.
#include "c_api.h"

#include "base/json.h"

#include <QDir>

namespace cel::test {
namespace {

template <class Item>
std::span<const Item* const> listOf(const Item* const* items, int count)
{
    return {items, static_cast<std::size_t>(count)};
}

std::span<const Json> itemsOf(const Json& object, QStringView name)
{
    const Json* member = object.find(name);
    return member != nullptr ? member->items : std::span<const Json>();
}

Json jsonOf(const celw_value& value)
{
    return value.type == CELW_VALUE_TEXT ? Json(value.text) : Json(value.number);
}

Json jsonOf(const celw_box& box)
{
    Json properties = Json::object();
    for (const celw_property* property : listOf(box.properties, box.property_count))
        properties.add(property->name, jsonOf(*property->value));
    return Json::object()
        .add("name", box.name)
        .add("rect", Json::list({box.x, box.y, box.w, box.h}))
        .addUnlessEmpty("properties", properties);
}

/// Has a player or a machine; the calls on the other, which is null, do nothing.
class Replay {
public:
    Replay(const celw_library* library, const Json& scenario) : m_library(library), m_scenario(scenario)
    {
        if (const Json* machine = scenario.find(u"machine")) {
            m_id = celw_find_machine(library, qUtf8Printable(machine->text));
            m_machine.reset(celw_machine_create(library, m_id));
        } else {
            m_id = celw_find_clip(library, qUtf8Printable(scenario.find(u"clip")->text));
            m_player.reset(celw_player_create(library));
        }
    }

    QByteArray trace()
    {
        std::vector<double> steps;
        for (const Json& step : itemsOf(m_scenario, u"stepsMs"))
            steps.push_back(step.number / 1000);
        if (const Json* ticks = m_scenario.find(u"ticks")) {
            const Json* rate = m_scenario.find(u"rate");
            steps.assign(static_cast<std::size_t>(ticks->number), 1 / (rate != nullptr ? rate->number : 60));
        }

        apply(m_scenario);
        applyInputs(0);
        celw_player_play(m_player.get(), m_id, record, this);
        celw_machine_start(m_machine.get(), record, this);
        QByteArray text = line(0);
        for (int tick = 1; tick <= std::ssize(steps); ++tick) {
            applyInputs(tick);
            celw_player_update(m_player.get(), steps[tick - 1], record, this);
            celw_machine_update(m_machine.get(), steps[tick - 1], record, this);
            text += line(tick);
        }
        return text;
    }

private:
    static void record(const celw_notice* notice, void* user)
    {
        auto& replay = *static_cast<Replay*>(user);
        replay.m_notices.emplace_back(spelling(*notice));
        if (notice->value->type != CELW_VALUE_NONE)
            replay.m_values.push_back(jsonOf(*notice->value));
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
        }
        for (const Json& value : itemsOf(input, u"set"))
            set(value.key, value.number);
        for (const Json& trigger : itemsOf(input, u"fire"))
            set(trigger.text, 1);
        if (const Json* variant = input.find(u"variant"))
            celw_machine_set_variant(m_machine.get(),
                                     celw_find_variant(m_library, m_id, qUtf8Printable(variant->text)));
    }

    void set(const QString& name, double value)
    {
        celw_machine_set(m_machine.get(), celw_find_parameter(m_library, m_id, qUtf8Printable(name)), value);
    }

    QByteArray line(int tick)
    {
        const celw_library_info& contents = *celw_library_contents(m_library);
        const celw_pose& pose =
            *(m_machine ? celw_machine_pose(m_machine.get()) : celw_player_pose(m_player.get()));
        Json points = Json::object();
        for (const celw_point* point : listOf(pose.points, pose.point_count))
            points.add(point->name, Json::list({point->x, point->y, point->angle}));

        Json json = Json::object().add("tick", tick);
        if (m_machine)
            json.add("state", contents.machines[m_id]->states[celw_machine_state(m_machine.get())]->name);
        json.add("clip", contents.clips[pose.clip]->name)
            .add("key", pose.key)
            .add("frame", pose.frame->name)
            .add("anchor", Json::list({pose.anchor_x, pose.anchor_y}))
            .add("notices", Json::list(std::exchange(m_notices, {})))
            .addUnlessEmpty("points", points)
            .addUnlessEmpty("boxes", Json::listOf(listOf(pose.boxes, pose.box_count),
                                                  [](const celw_box* box) { return jsonOf(*box); }))
            .addUnlessEmpty("values", Json::list(std::exchange(m_values, {})));
        return writeJson(json) + '\n';
    }

    const celw_library* m_library;
    const Json& m_scenario;
    int m_id = CELW_NONE;
    Owned<celw_player> m_player{nullptr, celw_player_destroy};
    Owned<celw_machine> m_machine{nullptr, celw_machine_destroy};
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
        EXPECT_EQ(Replay(library.get(), *scenario).trace(),
                  contentsOf(cases.filePath(file.completeBaseName() + ".trace")))
            << file.fileName().toStdString();
    }
}

} // namespace
} // namespace cel::test
