#include "commands.h"

#include "art/counterparts.h"
#include "authoring/frame_data.h"
#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "compile/compile.h"
#include "console.h"
#include "model/spelling.h"
#include "model/timing.h"

#include <cmath>

namespace cel::cli {
namespace {

/// To a ten-thousandth; 0 if the pace is wrong.
double millisecondsOf(const Key& key, const Clip& clip, const Project& project)
{
    const double ms = std::round(flicksOf(key, clip, project.tickRate) / flicksPerMs * 1e4) / 1e4;
    return std::isfinite(ms) ? ms : 0;
}

struct Attack {
    QString name;
    FrameData timing;
};

QList<Attack> attacksOf(const Project& project)
{
    QList<Attack> attacks;
    for (const Clip& clip : project.clips) {
        if (const std::optional<FrameData> timing = frameDataOf(clip, project.tickRate))
            attacks.append({clip.name, *timing});
    }
    return attacks;
}

Json attackJson(const Attack& attack)
{
    const auto runJson = [](std::pair<qint64, qint64> run) { return Json::list({run.first, run.second}); };
    return Json::object()
        .add("clip", attack.name)
        .add("startUp", attack.timing.ticksOf(AttackPhase::StartUp))
        .add("active", attack.timing.ticksOf(AttackPhase::Active))
        .add("recovery", attack.timing.ticksOf(AttackPhase::Recovery))
        .add("total", attack.timing.total())
        .add("cancel", Json::listOf(attack.timing.cancels, runJson));
}

QStringList describeAttack(const Attack& attack)
{
    const FrameData& timing = attack.timing;
    QStringList facts{fill(Tr::tr("start-up %1, active %2, recovery %3, total %4"),
                           timing.ticksOf(AttackPhase::StartUp), timing.ticksOf(AttackPhase::Active),
                           timing.ticksOf(AttackPhase::Recovery), timing.total())};
    if (!timing.cancels.isEmpty())
        facts.append(fill(Tr::tr("cancel %1"), timing.cancelText()));
    return facts;
}

Json characterJson(const Character& character)
{
    const auto partJson = [](const CharacterPart& part) {
        Json json = Json::object().add("name", part.name);
        for (const auto& [key, value] : {std::pair{"machine", part.machine},
                                         {"clip", part.clip},
                                         {"follows", part.follows},
                                         {"skin", part.skin}}) {
            if (!value.isEmpty())
                json.add(key, value);
        }
        return json;
    };
    return Json::object().add("name", character.name).add("parts", Json::listOf(character.parts, partJson));
}

QStringList describeCharacter(const Character& character)
{
    QStringList parts;
    for (const CharacterPart& part : character.parts)
        parts.append(part.skin.isEmpty() ? part.name : fill("%1 (%2)", part.name, part.skin));
    return parts;
}

Json infoJson(const Project& project, const Art& art)
{
    const auto frameJson = [](const Frame* frame) {
        const QSize size = frame->image.size;
        return Json::object().add("name", frame->name).add("size", Json::list({size.width(), size.height()}));
    };
    const auto clipJson = [&](const Clip& clip) {
        const auto keyJson = [&](const Key& key) {
            return Json::object().add("frame", key.frame).add("ms", millisecondsOf(key, clip, project));
        };
        return Json::object()
            .add("name", clip.name)
            .add("wrap", wrapSpelling.of(clip.wrap))
            .add("keys", Json::listOf(clip.keys, keyJson));
    };
    const auto machineJson = [](const Machine& machine) { return Json::object().add("name", machine.name); };
    Json root = Json::object().inLines();
    root.add("frames", Json::listOf(art.frames(), frameJson).inLines())
        .add("clips", Json::listOf(project.clips, clipJson).inLines())
        .add("machines", Json::listOf(project.machines, machineJson).inLines());
    const auto skinJson = [&](const Skin& skin) {
        return Json::object()
            .add("name", skin.name)
            .add("counterparts", static_cast<qint64>(counterpartsOf(skin, project, art).size()));
    };
    if (!project.skins.isEmpty())
        root.add("skins", Json::listOf(project.skins, skinJson).inLines());
    if (!project.characters.isEmpty())
        root.add("characters", Json::listOf(project.characters, characterJson).inLines());
    if (const auto attacks = attacksOf(project); !attacks.isEmpty())
        root.add("tickRate", project.tickRate).add("attacks", Json::listOf(attacks, attackJson).inLines());
    return root;
}

template <class Item, class Describe>
void printSection(const QString& title, const QList<Item>& items, const Describe& describe)
{
    qsizetype width = 0;
    for (const Item& item : items)
        width = std::max(width, item.name.size());
    printLine(fill("%1 (%2)", title, items.size()));
    for (const Item& item : items)
        printLine("  " + item.name.leftJustified(width + 2) + describe(item).join(", "));
}

void printSummary(const Project& project, const Art& art)
{
    printSection(Tr::tr("Sources"), project.sources, [&](const Source& source) {
        return QStringList{countOfFrames(art.source(source.id)->frameNames().size()),
                           source.recolors.isEmpty() ? displayPath(source.path)
                                                     : fill(Tr::tr("a recolour of %1"), source.recolors)};
    });
    printSection(Tr::tr("Clips"), project.clips, [&](const Clip& clip) {
        double ms = 0;
        for (const Key& key : clip.keys)
            ms += millisecondsOf(key, clip, project);
        return QStringList{countOfKeys(clip.keys.size()), fill(Tr::tr("%1 ms"), std::round(ms)),
                           wrapSpelling.of(clip.wrap)};
    });
    printSection(Tr::tr("Machines"), project.machines, [](const Machine& machine) {
        return QStringList{countOfStates(machine.states.size()), countOfRules(machine.rules.size())};
    });
    if (!project.skins.isEmpty()) {
        printSection(Tr::tr("Skins"), project.skins, [&](const Skin& skin) {
            return QStringList{countOfFrames(counterpartsOf(skin, project, art).size())};
        });
    }
    if (!project.characters.isEmpty())
        printSection(Tr::tr("Characters"), project.characters, describeCharacter);
    if (const QList<Attack> attacks = attacksOf(project); !attacks.isEmpty())
        printSection(fill(Tr::tr("Attacks, in ticks at %1 Hz"), project.tickRate), attacks, describeAttack);
}

int runInfo(const QString& projectPath, bool asJson)
{
    const std::optional<LoadedProject> loaded = openProject(projectPath);
    if (!loaded)
        return badInput;
    if (asJson)
        print(writeJson(infoJson(loaded->project, loaded->art)) + '\n');
    else
        printSummary(loaded->project, loaded->art);
    return report(checkProject(loaded->project, loaded->art, loaded->path));
}

struct Info {
    QString project;
    bool asJson = false;

    void describe(Command& command)
    {
        command.details("It also reports what check would, and fails on errors.");
        command.project(project);
        command.flag("--json", asJson, "Print JSON, for scripts");
        command.example("hero.celw", "Sum up the sources, clips, machines, skins, characters and attacks");
        command.example("hero.celw --json", "List every frame with its size, and every key with its time");
    }
    int run() const { return runInfo(project, asJson); }
};

} // namespace

void addInfo(CommandLine& line)
{
    line.add<Info>("info", "List a project's frames, clips and machines");
}

} // namespace cel::cli
