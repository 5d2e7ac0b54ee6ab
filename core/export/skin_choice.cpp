#include "export/skin_choice.h"

#include "art/counterparts.h"
#include "model/character_edits.h"
#include "model/places.h"

namespace cel {
namespace {

QSet<QString> sourcesGiving(const QSet<QString>& frames, const Art& art)
{
    QSet<QString> sources;
    for (const QString& frame : frames) {
        if (const SourceArt* source = art.source(art.sourceOf(frame)))
            sources.insert(source->source.name);
    }
    return sources;
}

bool isWornAtFirst(const Skin& skin, const Project& project)
{
    return std::ranges::any_of(project.characters, [&](const Character& character) {
        return std::ranges::count(character.parts, skin.name, &CharacterPart::skin) > 0;
    });
}

void warnOfWearers(const Skin& skin, const Project& project, const QString& projectPath,
                   Diagnostics& diagnostics)
{
    for (const Character& character : project.characters) {
        const Place place{projectPath, places::character(character.name), character.id};
        for (const CharacterPart& part : character.parts) {
            if (part.skin == skin.name)
                diagnostics.warn(
                    place.inside(places::part(part.name), part.id),
                    fill(Tr::tr("it starts with no skin, since the export leaves out \"%1\""), skin.name));
        }
    }
}

} // namespace

void chooseSkins(Project& project, const Art& art, const QStringList& folders, SpareFrames& spare,
                 const QString& projectPath, Diagnostics& diagnostics)
{
    QSet<QString> inUse = sourcesGiving(framesShownBy(project.clips), art);
    QSet<QString> sources;
    const QList<Skin> skins = project.skins;
    for (const Skin& skin : skins) {
        if (isInFolders(skin.name, folders)) {
            inUse += QSet<QString>(skin.sources.begin(), skin.sources.end());
            continue;
        }
        sources += QSet<QString>(skin.sources.begin(), skin.sources.end());
        spare.frames += QSet<QString>(skin.frames.begin(), skin.frames.end());
        warnOfWearers(skin, project, projectPath, diagnostics);
        removeSkin(project, skin.id);
    }
    spare.sources += sources - inUse;
}

void pruneSkins(Project& project, const Art& art, bool isWhole)
{
    if (project.skins.isEmpty() || (isWhole && project.clips.isEmpty()))
        return;
    using Entry = QMap<QString, QString>::iterator;
    const QSet<QString> shown = framesShownBy(project.clips);
    const QSet<QString> sources = sourcesGiving(shown, art);
    for (Skin& skin : project.skins) {
        skin.sources.removeIf([&](Entry entry) {
            return !sources.contains(entry.key()) &&
                   (!isWhole || findNamed(project.sources, entry.key()) != nullptr);
        });
        skin.frames.removeIf([&](Entry entry) {
            return !shown.contains(entry.key()) && (!isWhole || art.frame(entry.key()) != nullptr);
        });
    }
    const QList<Skin> skins = project.skins;
    for (const Skin& skin : skins) {
        if (!isWhole && skin.sources.isEmpty() && skin.frames.isEmpty() && !isWornAtFirst(skin, project))
            removeSkin(project, skin.id);
    }
}

void undress(Project& project)
{
    for (Character& character : project.characters) {
        for (CharacterPart& part : character.parts)
            part.skin.clear();
    }
}

Project skinsAloneOf(const Project& project)
{
    Project pack;
    pack.sources = project.sources;
    pack.skins = project.skins;
    return pack;
}

QMap<QString, QString> counterpartsOfShown(const Skin& skin, const QSet<QString>& shown,
                                           const Project& project, const Art& art)
{
    const QHash<QString, QString> all = counterpartsOf(skin, project, art);
    QMap<QString, QString> counterparts;
    for (auto pair = all.begin(); pair != all.end(); ++pair) {
        if (shown.isEmpty() || shown.contains(pair.key()))
            counterparts.insert(pair.key(), *pair);
    }
    return counterparts;
}

QSet<QString> framesShownInAnySkin(const Project& project, const Art& art)
{
    const QSet<QString> shown = framesShownBy(project.clips);
    QSet<QString> all = shown;
    for (const Skin& skin : project.skins) {
        const QMap<QString, QString> counterparts = counterpartsOfShown(skin, shown, project, art);
        for (auto pair = counterparts.begin(); pair != counterparts.end(); ++pair)
            all << pair.key() << *pair;
    }
    return all;
}

} // namespace cel
