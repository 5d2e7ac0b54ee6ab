// What ten times the usual project costs, as whole processes.
#include "base/parallel.h"
#include "base/text.h"
#include "bench.h"
#include "celw/project_file.h"
#include "image/codecs/png_writer.h"
#include "model/edits.h"
#include "process.h"
#include "support/fixtures.h"

#include <QDir>

#include <random>
#include <stdexcept>

namespace cel::bench {
namespace {

constexpr int usualSheets = 500;
constexpr int usualStates = 100;
constexpr QSize cell(32, 32);
constexpr int keysInClip = 10;
constexpr int clipsInSheet = 2;

/// A row for each clip. No two figures are alike, so that the packer merges none.
QImage sheetOf(qsizetype number)
{
    std::mt19937 random(number);
    const auto side = [&] { return 8 + static_cast<int>(random() % 23); };
    QImage sheet = clearImage({cell.width() * keysInClip, cell.height() * clipsInSheet});
    for (int index = 0; index < keysInClip * clipsInSheet; ++index) {
        QImage figure(QSize{side(), side()}, pixelFormat);
        figure.fill(static_cast<QRgb>(random()) | ~RGB_MASK);
        copyPixels(figure, sheet, {index % keysInClip * cell.width(), index / keysInClip * cell.height()});
    }
    return sheet;
}

Clip clipOf(const Source& source, int row)
{
    QStringList frames;
    for (int key = 0; key < keysInClip; ++key)
        frames.append(fill("%1_%2", source.name, row * keysInClip + key));
    Clip clip{.name = fill("%1/move%2", source.name, row),
              .wrap = row == 0 ? Wrap::Loop : Wrap::Once,
              .points = {{"hand", {20, 12}}},
              .keys = keysOf(frames)};
    clip.keys[3].events = {{"step"}};
    clip.keys[3].boxes = {{"hit", {8, 8, 16, 16}}};
    return clip;
}

/// Three rules lead out of each state, and two of them compare a number of their own.
Machine machineOf(const QList<Clip>& clips, int count)
{
    Machine machine{.name = "boss",
                    .parameters = {{.name = "hit", .type = ParameterType::Trigger},
                                   {.name = "go", .type = ParameterType::Trigger},
                                   {.name = "onGround", .type = ParameterType::Bool},
                                   {.name = "phase", .type = ParameterType::Int},
                                   {.name = "vx"}}};
    const auto state = [count](int number) { return fill("state%1", number % count); };
    machine.rules.append({.to = state(0), .when = "hit"});
    for (int i = 0; i < count; ++i) {
        machine.states.append({.name = state(i), .clip = clips[i].name, .group = fill("group%1", i / 10)});
        machine.rules +=
            {{.from = {state(i)}, .to = state(i + 1), .when = fill("go && vx > %1", i)},
             {.from = {state(i)}, .to = state(i / 2), .when = fill("phase == %1 && !onGround", i)},
             {.from = {state(i)}, .to = state(7 * i + 3), .when = "atEnd"}};
    }
    return machine;
}

void save(const Project& project, const QString& path)
{
    if (Diagnostics diagnostics; !saveProject(project, path, diagnostics))
        throw std::runtime_error(diagnostics.text().toStdString());
}

void writeProject(const test::Sandbox& folder, int times)
{
    Project project;
    for (int number = 0; number < usualSheets * times; ++number) {
        const QString name = fill("sheet%1", number);
        project.sources.append(
            {.name = name, .path = folder.path(name + ".png"), .slicing = Slicing::grid(cell)});
        for (int row = 0; row < clipsInSheet; ++row)
            project.clips.append(clipOf(project.sources.constLast(), row));
    }
    project.machines = {machineOf(project.clips, usualStates * times)};
    forEachInParallel(project.sources.size(), [&](qsizetype number) {
        QFile file(project.sources.at(number).path);
        if (!file.open(QIODevice::WriteOnly) || file.write(encodePng(sheetOf(number))) < 0)
            throw std::runtime_error(file.errorString().toStdString());
    });
    // Once opened, it has a record of each frame, as a project from the editor does.
    const QString path = folder.path("game.celw");
    save(project, path);
    save(test::open(path).project, path);
    folder.write("extra.png", test::distinctPixels(cell));
}

/// Each run starts from the same files.
Cost costOfStep(const QStringList& arguments, const test::Sandbox& folder)
{
    QDir(folder.path("export")).removeRecursively();
    QFile::remove(folder.path("run.celw"));
    QFile::copy(folder.path("game.celw"), folder.path("run.celw"));
    return costOf(QStringList{CELWRIGHT_PROGRAM} + arguments, folder.path());
}

void scale()
{
    constexpr int rounds = 5;
    const test::Sandbox usual;
    const test::Sandbox tenfold;
    writeProject(usual, 1);
    writeProject(tenfold, 10);
    const std::initializer_list<std::pair<std::string, QStringList>> steps{
        {"open", {"test", "run.celw"}},
        {"save", {"import", "extra.png", "-o", "run.celw"}},
        {"check", {"check", "run.celw"}},
        {"export", {"export", "run.celw", "--format", "runtime"}},
        {"export_pixi", {"export", "run.celw", "--format", "pixi"}}};
    for (const auto& [name, arguments] : steps) {
        QList<Cost> usualRuns;
        QList<Cost> tenfoldRuns;
        for (int round = 0; round < rounds; ++round) {
            usualRuns.append(costOfStep(arguments, usual));
            tenfoldRuns.append(costOfStep(arguments, tenfold));
        }
        const Cost small = std::ranges::min(usualRuns, {}, &Cost::seconds);
        const Cost large = std::ranges::min(tenfoldRuns, {}, &Cost::seconds);
        print(name + "_seconds", small.seconds);
        print(name + "_tenfold_seconds", large.seconds);
        print(name + "_time_ratio", large.seconds / small.seconds);
        print(name + "_tenfold_peak_mb", large.peakMb);
        print(name + "_memory_ratio", large.peakMb / small.peakMb);
    }
}

[[maybe_unused]] const bool isScaleRegistered = registerBenchmark("scale", scale);

} // namespace
} // namespace cel::bench
