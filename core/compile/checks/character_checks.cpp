#include "compile/checks/character_checks.h"

#include "art/counterparts.h"
#include "model/character_edits.h"
#include "model/mark_edits.h"
#include "model/places.h"

#include <QSet>

namespace cel {
namespace {

QSet<QString> shownFramesOf(const Project& project)
{
    QSet<QString> frames;
    for (const Clip& clip : project.clips) {
        for (const Key& key : clip.keys)
            frames.insert(key.frame);
    }
    return frames;
}

void checkLiningUp(const Skin& skin, const QSet<QString>& shown, const Project& project, const Art& art,
                   const Place& place, Diagnostics& diagnostics)
{
    const QHash<QString, QString> counterparts = counterpartsOf(skin, project, art);
    QStringList missing;
    QStringList offCentre;
    for (auto pair = skin.sources.begin(); pair != skin.sources.end(); ++pair) {
        const SourceArt* original = art.source(idOfNamed(project.sources, pair.key()));
        const SourceArt* other = art.source(idOfNamed(project.sources, *pair));
        if (original == nullptr || other == nullptr || other->diagnostics.hasErrors())
            continue;
        for (const QString& name : original->frameNames()) {
            const Frame* own = art.frame(name);
            const Frame* counterpart = art.frame(counterparts.value(name));
            if (own == nullptr || !shown.contains(name))
                continue;
            if (counterpart == nullptr)
                missing.append(name);
            else if (const QSize more = counterpart->image.size - own->image.size;
                     more.width() % 2 != 0 || more.height() % 2 != 0)
                offCentre.append(name);
        }
    }
    if (!missing.isEmpty())
        diagnostics.warn(place, fill(Tr::tr("its frames do not line up: it has no counterpart for %1"),
                                     firstFew(missing)));
    if (!offCentre.isEmpty())
        diagnostics.warn(place, fill(Tr::tr("its frames do not line up: an odd difference in size puts the "
                                            "counterpart of %1 half a pixel off centre"),
                                     firstFew(offCentre)));
}

void checkCarryingPoints(const Character& character, const Project& project, const Place& place,
                         Diagnostics& diagnostics)
{
    for (const CharacterPart& part : character.parts) {
        const CharacterPart* carrier = findNamed(character.parts, part.on);
        if (carrier == nullptr || !carrier->plays() || part.at.isEmpty())
            continue;
        const QStringList clips = clipsOf(*carrier, character, project);
        QStringList points;
        for (const Clip& clip : project.clips) {
            for (const Mark& mark : clips.contains(clip.name) ? marksOf(clip) : QList<Mark>())
                points += mark.kind == Mark::Kind::Point ? QStringList{mark.name} : QStringList();
        }
        if (!points.contains(part.at))
            diagnostics.warn(place.inside(places::part(part.name), part.id),
                             fill(Tr::tr("it never shows, since part \"%1\" never has the point \"%2\"%3"),
                                  part.on, part.at, suggestion(part.at, points)));
    }
}

void checkBehinds(const Project& project, const QString& projectPath, Diagnostics& diagnostics)
{
    QStringList parts;
    for (const Character& character : project.characters)
        parts += namesOf(character.parts);
    for (const Clip& clip : project.clips) {
        QStringList names = clip.behind;
        for (const Key& key : clip.keys)
            names += key.behind.value_or(QStringList());
        names.removeDuplicates();
        for (const QString& name : std::as_const(names)) {
            if (!parts.contains(name))
                diagnostics.warn(
                    Place{projectPath, places::clip(clip.name), clip.id}.inside("\"behind\""),
                    fill(Tr::tr("no character has a part \"%1\"%2"), name, suggestion(name, parts)));
        }
    }
}

} // namespace

void checkCharacters(const Project& project, const Art& art, const QString& projectPath,
                     Diagnostics& diagnostics)
{
    const QSet<QString> shown = project.skins.isEmpty() ? QSet<QString>() : shownFramesOf(project);
    for (const Skin& skin : project.skins)
        checkLiningUp(skin, shown, project, art, {projectPath, places::skin(skin.name), skin.id},
                      diagnostics);
    for (const Character& character : project.characters)
        checkCarryingPoints(character, project,
                            {projectPath, places::character(character.name), character.id}, diagnostics);
    if (!project.characters.isEmpty())
        checkBehinds(project, projectPath, diagnostics);
}

} // namespace cel
