#include "export/flat/skinned_clips.h"

#include "base/text.h"
#include "compile/compile.h"
#include "model/mark_edits.h"

namespace cel {
namespace {

/// None if the skin has no counterpart for any of its frames.
std::optional<Clip> clipInSkin(const Clip& plain, const Skin& skin, const rt::Library& library)
{
    const rt::ClipId id = library.findClip(plain.name.toStdString());
    const rt::SkinId skinId = library.findSkin(skin.name.toStdString());
    Clip clip = plain;
    clip.points.clear();
    clip.boxes.clear();
    bool isChanged = false;
    for (std::uint32_t index = 0; index < clip.keys.size(); ++index) {
        const rt::Pose own = library.pose(id, index);
        const rt::Pose worn = library.poseInSkin(skinId, id, index);
        isChanged = isChanged || worn.frame() != own.frame();
        const QPointF anchor(worn.anchor().x, worn.anchor().y);
        const QPointF shift = anchor - QPointF(own.anchor().x, own.anchor().y);
        Key& key = clip.keys[index];
        key.frame = toQString(worn.frameName());
        key.anchor = Anchor::at(anchor);
        key.points = shownShapes(plain.points, key.points);
        key.boxes = shownShapes(plain.boxes, key.boxes);
        for (Point& point : key.points)
            point.position += shift;
        for (Box& box : key.boxes)
            box.rect.translate(shift);
    }
    return isChanged ? std::optional(clip) : std::nullopt;
}

} // namespace

std::optional<ExportContent> withSkinnedClips(ExportContent content, SpareFrames& spare,
                                              const QString& projectPath, Diagnostics& diagnostics)
{
    Project& project = content.project;
    Diagnostics found;
    const rt::Library library = compileProject(project, content.art, projectPath, found).library();
    if (!library)
        found.error({projectPath}, QString::fromStdString(library.error()));
    if (found.hasErrors()) {
        diagnostics.append(found);
        return std::nullopt;
    }
    const QList<Clip> plain = project.clips;
    const QStringList names = namesOf(plain);
    QSet<QString> taken(names.begin(), names.end());
    for (const Skin& skin : std::as_const(project.skins)) {
        for (qsizetype index = 0; index < plain.size(); ++index) {
            std::optional<Clip> clip = clipInSkin(plain[index], skin, library);
            if (!clip)
                continue;
            if (project.skins.size() == 1) {
                spare.frames += framesShownBy({plain[index]});
                spare.sources += QSet<QString>(skin.sources.keyBegin(), skin.sources.keyEnd());
                project.clips[index] = *clip;
                continue;
            }
            clip->id = Id::next();
            clip->name = uniqueName(skin.name + u'/' + clip->name,
                                    [&](const QString& it) { return taken.contains(it); });
            taken.insert(clip->name);
            project.clips.append(*clip);
        }
    }
    return content;
}

} // namespace cel
