// Phaser's list of animations. It names each atlas only by the key that the game loads it under.
#include "formats/atlas/atlas_readers.h"

#include "formats/atlas/atlas_parts.h"
#include "formats/atlas/clip_timing.h"
#include "model/places.h"

#include <QDir>
#include <QRegularExpression>

namespace cel {
namespace {

using CutsByTexture = QHash<QString, CutIndex>;

bool listsAnimations(const QString& text)
{
    static const QRegularExpression anims(R"("anims"\s*:\s*\[)");
    static const QRegularExpression region(R"("frame"\s*:\s*\{)");
    return text.contains(anims) && !text.contains(region);
}

QString textureOf(const Json& frame)
{
    return memberAt(frame, {u"key"}).text;
}

QString nameOf(const Json& frame)
{
    return memberAt(frame, {u"frame"}).text;
}

const std::vector<Json>& framesOf(const Json& animation)
{
    return memberAt(animation, {u"frames"}).items;
}

Pace paceOf(Fields& fields, qsizetype keys)
{
    const double rate = numberOr(fields, "frameRate", 0);
    const double duration = numberOr(fields, "duration", 0);
    if (rate == 0 && duration > 0)
        return {Pace::Unit::Ms, duration / static_cast<double>(keys)};
    return {Pace::Unit::Fps, rate == 0 ? 24 : rate};
}

void setWrap(ClipHint& clip, Fields& fields, const Place& place, Diagnostics& diagnostics)
{
    const double repeats = numberOr(fields, "repeat", 0);
    const bool yoyo = fields.flag("yoyo") && clip.keys.size() > 1;
    if (repeats < 0) {
        clip.wrap = yoyo ? Wrap::PingPong : Wrap::Loop;
        return;
    }
    for (qsizetype back = yoyo ? clip.keys.size() - 2 : 0; back > 0; --back)
        clip.keys.append(clip.keys.at(back));
    unrollPlays(clip, repeats + 1, place, diagnostics);
    if (yoyo && clip.wrap == Wrap::Once)
        clip.keys.append(clip.keys.constFirst());
}

void addAnimation(AtlasBuilder& builder, const QString& path, const Json& animation,
                  const CutsByTexture& cuts)
{
    ClipHint clip{memberAt(animation, {u"key"}).text};
    const Place place = placeAt(path, animation.line).inside(places::clip(clip.name));
    Fields fields(animation, {path, places::clip(clip.name)}, builder.diagnostics());
    for (const Json& frame : framesOf(animation)) {
        const auto cut = builder.findFrame(cuts.value(textureOf(frame)), nameOf(frame), place);
        const double ms = memberAt(frame, {u"duration"}).number;
        if (cut)
            clip.keys.append({.cut = *cut, .ms = ms > 0 ? std::optional(ms) : std::nullopt});
    }
    if (clip.keys.isEmpty())
        return;
    clip.pace = paceOf(fields, clip.keys.size());
    setWrap(clip, fields, place, builder.diagnostics());
    for (const char* key : {"delay", "repeatDelay"}) {
        if (numberOr(fields, key, 0) != 0)
            builder.diagnostics().note(place, fill(Tr::tr("its \"%1\" is not carried over"), key));
    }
    builder.addClip(clip, place);
}

/// Of the JSON atlases beside the list, the one with most of the frames, and then the one named as the
/// texture.
QString findAtlas(const QHash<QString, QString>& texts, const QStringList& atlases, const QString& texture,
                  const QSet<QString>& frames)
{
    QString best;
    qsizetype bestScore = 1;
    for (const QString& atlas : atlases) {
        const QString text = texts.value(atlas);
        const auto isInIt = [&](const QString& frame) { return text.contains(u'"' + frame + u'"'); };
        const qsizetype score = 2 * std::count_if(frames.begin(), frames.end(), isInIt) +
                                (QFileInfo(atlas).completeBaseName() == texture ? 1 : 0);
        if (score > bestScore) {
            best = atlas;
            bestScore = score;
        }
    }
    return best;
}

CutsByTexture addAtlasesFor(AtlasBuilder& builder, const QString& path, const std::vector<Json>& animations)
{
    QMap<QString, QSet<QString>> framesByTexture;
    for (const Json& animation : animations) {
        for (const Json& frame : framesOf(animation))
            framesByTexture[textureOf(frame)].insert(nameOf(frame));
    }
    QStringList atlases;
    QHash<QString, QString> texts;
    for (const QString& sibling : siblingsOf(path, "*.json")) {
        // Some packers escape the slashes in names.
        const FileHead file{sibling, {}, peekText(sibling).trimmed().replace("\\/", "/")};
        if (isTexturePackerJson(file) && !listsAnimations(file.text)) {
            atlases.append(sibling);
            texts.insert(sibling, file.text);
        }
    }
    CutsByTexture cuts;
    QHash<QString, CutIndex> cutsOfAtlas;
    CutIndex all;
    for (const auto& [texture, frames] : framesByTexture.asKeyValueRange()) {
        const QString atlas = findAtlas(texts, atlases, texture, frames);
        if (atlas.isEmpty())
            continue;
        if (!cutsOfAtlas.contains(atlas)) {
            const CutIndex added = addJsonAtlas(builder, atlas);
            all.insert(added);
            // There is nothing new in a page that came with another of its multipack.
            cutsOfAtlas.insert(atlas, added.isEmpty() ? all : added);
        }
        cuts.insert(texture, cutsOfAtlas.value(atlas));
        builder.diagnostics().note({path}, fill(Tr::tr("the frames of \"%1\" are taken from %2"), texture,
                                                QFileInfo(atlas).fileName()));
    }
    return cuts;
}

/// Empty unless each of the animation's frames is in the atlas, and its texture is not named after another.
CutsByTexture cutsWithin(const Json& animation, const QFileInfo& atlas, const CutIndex& cuts)
{
    CutsByTexture within;
    for (const Json& frame : framesOf(animation)) {
        const QString texture = textureOf(frame);
        const bool isOfAnother =
            !within.contains(texture) && texture != atlas.completeBaseName() &&
            peekText(atlas.dir().filePath(texture + ".json")).contains(u"\"sourceSize\"");
        if (!cuts.contains(nameOf(frame)) || isOfAnother)
            return {};
        within.insert(texture, cuts);
    }
    return within;
}

void addListFor(AtlasBuilder& builder, const QString& list, const QString& atlasPath, const CutIndex& cuts)
{
    Diagnostics faults;
    const Json root = readJsonFile(list, faults).value_or(Json());
    // The atlas is of use without it.
    for (const Diagnostic& fault : faults.list())
        builder.diagnostics().warn(fault.place, fault.cause);
    for (const Json& animation : memberAt(root, {u"anims"}).items) {
        const CutsByTexture within = cutsWithin(animation, QFileInfo(atlasPath), cuts);
        if (within.isEmpty())
            continue;
        if (builder.addFile(list))
            builder.diagnostics().note({atlasPath},
                                       fill(Tr::tr("clips are taken from %1"), QFileInfo(list).fileName()));
        addAnimation(builder, list, animation, within);
    }
}

} // namespace

void addPhaserAnimationsBeside(AtlasBuilder& builder, const QString& atlasPath, const CutIndex& cuts)
{
    constexpr qint64 headSize = 2048;
    for (const QString& sibling : siblingsOf(atlasPath, "*.json")) {
        if (listsAnimations(peekText(sibling, headSize)))
            addListFor(builder, sibling, atlasPath, cuts);
    }
}

bool isPhaserAnimations(const FileHead& file)
{
    return file.text.startsWith(u'{') && listsAnimations(file.text);
}

SourceContent readPhaserAnimations(const Source& source, const QString& path, ReadContext context)
{
    AtlasBuilder builder(source, context);
    const Json root = readJsonFile(path, context.diagnostics).value_or(Json());
    const std::vector<Json>& animations = memberAt(root, {u"anims"}).items;
    if (const CutsByTexture cuts = addAtlasesFor(builder, path, animations); !cuts.isEmpty()) {
        for (const Json& animation : animations)
            addAnimation(builder, path, animation, cuts);
    }
    return builder.finish(path, Tr::tr("no JSON atlas beside it holds the frames of its animations"));
}

} // namespace cel
