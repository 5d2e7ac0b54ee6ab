// Random values for the runtime's property tests.
#pragma once

#include "support/gtest.h"

#include "compile/compile.h"

#include <rapidcheck/gtest.h>

namespace cel::test {

inline int anyInt(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline rt::Flicks anyStep()
{
    // Round steps land exactly on the ends of keys, where the mistakes are.
    return anyInt(0, 1) == 0 ? std::chrono::milliseconds(25 * anyInt(0, 12))
                             : rt::Flicks(anyInt(0, 200'000'000));
}

template <class Item>
Item anyOf(const QList<Item>& items)
{
    return items[anyInt(0, static_cast<int>(items.size()) - 1)];
}

inline Clip anyClip(const QString& name)
{
    Clip clip{.name = name,
              .pace = {Pace::Unit::Fps, anyInt(1, 6) * 5.0 + anyInt(0, 1)},
              .wrap = Wrap(anyInt(0, 2))};
    for (int i = anyInt(1, 6); i > 0; --i) {
        Key& key = clip.keys.emplace_back(
            Key{.frame = name + QString::number(i), .hold = anyOf<double>({0.5, 1, 1, 1.5, 2, 12})});
        if (anyInt(0, 1) == 0)
            key.events = {{QString::number(i)}};
    }
    if (clip.wrap == Wrap::Loop)
        clip.loopFrom = anyInt(0, static_cast<int>(clip.keys.size()) - 1);
    return clip;
}

/// With windows, motion, and `hit` and `hurt` boxes. Their edges are such that no two merely touch.
inline Clip anyFightingClip(const QString& name)
{
    Clip clip = anyClip(name);
    const auto anyBox = [](const QString& boxName, double offset) {
        return Box{boxName,
                   QRectF(anyInt(-12, 12) + offset, anyInt(-6, 6) + offset, anyInt(1, 12), anyInt(1, 12))};
    };
    const bool moves = anyInt(0, 1) == 0;
    const bool strikes = anyInt(0, 2) != 0;
    clip.stepped = anyInt(0, 2) == 0;
    for (Key& key : clip.keys) {
        if (anyInt(0, 2) == 0)
            key.windows = {"w"};
        if (moves && anyInt(0, 2) != 0)
            key.move = {anyInt(-9, 9) * 1.0, anyInt(0, 3) == 0 ? anyInt(-3, 3) * 1.0 : 0};
        if (strikes && anyInt(0, 1) == 0)
            key.boxes.append(anyBox("hit", 0.137));
        if (anyInt(0, 3) != 0)
            key.boxes.append(anyBox("hurt", 0.419));
    }
    return clip;
}

/// Half are plain, as most games' are; the rest mix every feature.
inline Machine anyMachine(const QStringList& clips)
{
    const bool isPlain = anyInt(0, 1) == 0;
    const auto sometimes = [&] { return anyInt(0, isPlain ? 15 : 2) == 0; };
    Machine machine{
        .name = "m",
        .parameters = {{.name = "x"},
                       {.name = "y", .type = ParameterType::Int},
                       {.name = "on", .type = ParameterType::Bool},
                       {.name = "go", .type = ParameterType::Trigger, .bufferMs = 150.0 * anyInt(0, 1)}},
        .variants = {{.name = "v", .clips = {{"a", {anyOf(clips)}}, {"b", {anyOf(clips)}}}}}};
    const QStringList names{"a", "b", "c"};
    for (const QString& name : names) {
        State& state = machine.states.emplace_back(
            State{.name = name, .clip = anyOf(clips), .speed = anyOf<double>({1, 1, 1, 0, 0.9, 1.337})});
        state.speedParameter = sometimes() ? "x" : "";
        if (sometimes())
            state.directions = {
                "x", "y", {{anyOf(clips)}, {anyOf(clips)}, {anyOf(clips), true}, {anyOf(clips)}}};
    }
    const QStringList plain{"on",           "!on", "x > 0.3", "x < 0 || y != 0", "go", "on && abs(y) == 1",
                            "x == 0 && !on"};
    const QStringList timed{"atEnd",        "atEnd && on",         "key >= 2",
                            "time >= 0.25", "time > abs(x) && on", "time == 0.1",
                            "time > key",   "-time < time && go"};
    for (int i = anyInt(1, 5); i > 0; --i) {
        machine.rules.append({.from = {anyOf(names + QStringList{anyState, anyState})},
                              .to = anyOf(names),
                              .when = anyOf(sometimes() ? timed : plain),
                              .restart = sometimes(),
                              .events = sometimes() ? QList<Cue>{{"r"}} : QList<Cue>{},
                              .keepPhase = sometimes(),
                              .except = sometimes() ? QStringList{anyOf(names)} : QStringList()});
    }
    return machine;
}

inline rt::Library anyFightingLibrary()
{
    Project project;
    project.clips = {anyFightingClip("p"), anyFightingClip("q"), anyFightingClip("r"), anyClip("unplayed")};
    project.clips.last().windows = {"w"};
    project.events = {{.name = "1", .effect = "p"}};
    Machine machine = anyMachine({"p", "q", "r"});
    for (State& state : machine.states) {
        state.exitNotice = anyInt(0, 4) == 0;
        state.directions.deadBand = state.directions.clips.isEmpty() ? 0 : 10 * anyInt(0, 1);
    }
    for (Rule& rule : machine.rules) {
        if (anyInt(0, 3) == 0)
            rule.when = anyOf<QString>({"during(w)", "go && during(w)", "on && !during(w)"});
    }
    Diagnostics missingFrames;
    const rt::Library library = compileMachinePreview(project, {}, machine, missingFrames);
    RC_ASSERT(library.machines().size() == 1U);
    return library;
}

/// A library of one machine, which fights half the time.
inline rt::Library anyLibrary()
{
    if (anyInt(0, 1) == 0)
        return anyFightingLibrary();
    Project project;
    project.clips = {anyClip("p"), anyClip("q"), anyClip("r")};
    Diagnostics missingFrames;
    const rt::Library library =
        compileMachinePreview(project, {}, anyMachine(namesOf(project.clips)), missingFrames);
    RC_ASSERT(library.machines().size() == 1U);
    return library;
}

} // namespace cel::test
