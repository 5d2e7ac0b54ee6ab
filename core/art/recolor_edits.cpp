#include "art/recolor_edits.h"

#include "base/folder_above.h"
#include "model/character_edits.h"
#include "model/edits.h"

#include <QSet>

namespace cel {
namespace {

QSet<Id> sourcesShownBy(const QStringList& clips, const Project& project, const Art& art)
{
    const QSet<QString> names(clips.begin(), clips.end());
    QSet<Id> sources;
    for (const Clip& clip : project.clips) {
        for (const Key& key : names.contains(clip.name) ? clip.keys : QList<Key>())
            sources.insert(art.sourceOf(key.frame));
    }
    return sources;
}

bool liesBeside(const Source& a, const Source& b)
{
    return folderAbove(a.name) == folderAbove(b.name) && folderAbove(a.path) == folderAbove(b.path);
}

bool isNamedUnder(const QString& name, const QString& owner)
{
    return name == owner || name.startsWith(owner + u'/');
}

/// A recolour of hair must replace the body's frames, as the hair does.
void wearWhereOriginalIsWorn(Skin& skin, const Source& recolor, const QList<Skin>& others)
{
    for (const Skin& other : others) {
        for (const QString& replaced : other.sources.keys(recolor.recolors)) {
            if (!skin.sources.contains(replaced))
                skin.sources.insert(replaced, recolor.name);
        }
    }
}

} // namespace

QList<Id> sourcesOfFigure(const Project& project, const Art& art, Id source)
{
    const Source* own = findById(project.sources, source);
    if (own == nullptr)
        return {};
    if (!own->recolors.isEmpty())
        return recolorsWith(project, *own);
    QSet<Id> played;
    for (const Machine& machine : project.machines) {
        if (const QSet<Id> shown = sourcesShownBy(clipsOf(machine), project, art); shown.contains(source))
            played += shown;
    }
    const QSet<Id> withClips = sourcesShownBy(namesOf(project.clips), project, art);
    QList<Id> figure;
    for (const Source& other : project.sources) {
        const bool isBeside =
            withClips.contains(source) && withClips.contains(other.id) && liesBeside(*own, other);
        if (other.id == source || (played.isEmpty() ? isBeside : played.contains(other.id)))
            figure.append(other.id);
    }
    return figure;
}

bool isFreeRecolorName(const Project& project, const Art& art, const QString& name)
{
    const auto isInTheWay = [&](const QString& other) { return isNamedUnder(other, name); };
    return findNamed(project.skins, name) == nullptr &&
           std::ranges::none_of(namesOf(project.sources), isInTheWay) &&
           std::ranges::none_of(art.frames(), [&](const Frame* frame) {
               const bool isNumbered = frame->name.startsWith(name + u'_') && frame->name.back().isDigit() &&
                                       frame->name.lastIndexOf(u'_') == name.size();
               return isNumbered || isInTheWay(frame->name);
           });
}

QList<Id> addRecolors(Project& project, const QList<Id>& originals, const QString& name)
{
    QList<Source> recolors;
    Skin skin{.name = name};
    for (const Id id : originals) {
        const QString original = findById(project.sources, id)->name;
        recolors.append(
            {.name = originals.size() == 1 ? name : name + u'/' + original, .recolors = original});
        skin.sources.insert(original, recolors.constLast().name);
    }
    QList<Id> ids;
    for (const Source& recolor : std::as_const(recolors)) {
        wearWhereOriginalIsWorn(skin, recolor, project.skins);
        ids.append(recolor.id);
    }
    project.sources += recolors;
    project.skins.append(skin);
    return ids;
}

QString recolorNameOf(const Project& project, const Source& recolor)
{
    for (const Skin& skin : project.skins) {
        if (isNamedUnder(recolor.name, skin.name) && !skin.sources.keys(recolor.name).isEmpty())
            return skin.name;
    }
    return recolor.name;
}

QList<Id> recolorsWith(const Project& project, const Source& recolor)
{
    const QString name = recolorNameOf(project, recolor);
    const Skin* skin = findNamed(project.skins, name);
    const QStringList worn = skin != nullptr ? skin->sources.values() : QStringList();
    QList<Id> ids;
    for (const Source& source : project.sources) {
        if (source.id == recolor.id ||
            (!source.recolors.isEmpty() && isNamedUnder(source.name, name) && worn.contains(source.name)))
            ids.append(source.id);
    }
    return ids;
}

void setRecolorColors(Project& project, Id recolor, const QMap<QRgb, QRgb>& colors)
{
    const Source was = *findById(project.sources, recolor);
    for (const Id id : recolorsWith(project, was)) {
        modify(project.sources, id, [&](Source& source) {
            if (source.colors == was.colors)
                source.colors = colors;
        });
    }
}

void renameSources(Project& project, const QHash<QString, QString>& names)
{
    const auto renamed = [&](const QString& name) { return names.value(name, name); };
    for (Source& source : project.sources) {
        source.name = renamed(source.name);
        source.recolors = renamed(source.recolors);
    }
    for (Clip& clip : project.clips)
        clip.link.source = renamed(clip.link.source);
    for (Machine& machine : project.machines)
        machine.link.source = renamed(machine.link.source);
    for (Skin& skin : project.skins) {
        const QMap<QString, QString> pairs = std::exchange(skin.sources, {});
        for (auto pair = pairs.begin(); pair != pairs.end(); ++pair)
            skin.sources.insert(renamed(pair.key()), renamed(*pair));
    }
}

void renameRecolor(Project& project, const Art& art, Id recolor, const QString& name)
{
    const Source was = *findById(project.sources, recolor);
    const QString before = recolorNameOf(project, was);
    // The names of the sources and of their frames all begin with the old one.
    QHash<QString, QString> sources;
    QHash<QString, QString> frames;
    for (const Id id : recolorsWith(project, was)) {
        const SourceArt& read = *art.source(id);
        sources.insert(read.source.name, name + read.source.name.sliced(before.size()));
        for (const QString& frame : read.frameNames() + read.lost)
            frames.insert(frame, name + frame.sliced(before.size()));
    }
    if (const Skin* skin = findNamed(project.skins, before);
        skin != nullptr && !skin->sources.keys(was.name).isEmpty())
        renameSkin(project, skin->id, name);
    renameFrames(project, frames);
    renameSources(project, sources);
}

void setRecolorOriginal(Project& project, Id recolor, const QString& original)
{
    const Source was = *findById(project.sources, recolor);
    modify(project.sources, recolor, [&](Source& source) { source.recolors = original; });
    for (Skin& skin : project.skins) {
        if (skin.sources.value(was.recolors) == was.name)
            skin.sources.insert(original, skin.sources.take(was.recolors));
    }
}

} // namespace cel
