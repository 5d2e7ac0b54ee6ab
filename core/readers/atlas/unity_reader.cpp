// Unity's sprite sheets and the clips that refer to them by guid.
#include "readers/atlas/atlas_readers.h"

#include "model/places.h"
#include "readers/atlas/asset_index.h"
#include "readers/atlas/atlas_parts.h"
#include "readers/atlas/clip_timing.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cel {
namespace {

QStringList guidsIn(const QString& text)
{
    static const QRegularExpression guid(R"(guid:\s+(\w+))");
    return capturesIn(text, guid);
}

QStringList guidOfMeta(const QString& path)
{
    constexpr qint64 headSize = 256;
    return guidsIn(peekText(path, headSize)).mid(0, 1);
}

QStringList guidsInClip(const QString& path)
{
    return guidsIn(peekText(path));
}

QString metaOf(const QString& path)
{
    return path.endsWith(u".meta", Qt::CaseInsensitive) ? path : path + ".meta";
}

/// Unity keeps a value of every type, and passes the one that the function takes.
Cue cueOf(Fields& fields)
{
    Cue cue{fields.text("functionName")};
    const QString text = fields.text("data");
    const double real = numberOr(fields, "floatParameter", 0);
    const double whole = numberOr(fields, "intParameter", 0);
    if (!text.isEmpty())
        cue.value = text;
    else if (real != 0 || whole != 0)
        cue.value = real != 0 ? real : whole;
    return cue;
}

class UnityReader {
public:
    UnityReader(AtlasBuilder& builder, const QString& start)
        : m_builder(builder), m_metas(start, {"Unity assets", u".meta", guidOfMeta}, builder),
          m_clips(start, {"Unity clips", u".anim", guidsInClip}, builder)
    {
    }

    /// A clip may bring in another sheet, whose own clips then come too.
    void addSheetAndClips(const QString& metaPath)
    {
        const UnitySheet sheet = addUnitySheet(m_builder, metaPath);
        if (sheet.cuts.isEmpty())
            return;
        m_sheets.insert(sheet.guid, sheet.cuts);
        m_newGuids.append(sheet.guid);
        while (!m_newGuids.isEmpty() && !m_builder.hasStopped()) {
            for (const QString& clip : m_clips.allWith(m_newGuids.takeFirst()))
                addClip(clip);
        }
    }

    void addClip(const QString& path)
    {
        if (!m_builder.addFile(path))
            return;
        const Json root = readYaml(path, m_builder.diagnostics()).value_or(Json());
        const Json& animation = memberAt(root, {u"AnimationClip"});
        QList<const Json*> curves;
        for (const Json& curve : memberAt(animation, {u"m_PPtrCurves"}).items) {
            if (memberAt(curve, {u"attribute"}).text == u"m_Sprite")
                curves.append(&curve);
        }
        if (curves.isEmpty())
            return;
        const QString name = QFileInfo(path).completeBaseName();
        const Place place{path, places::clip(name)};
        reportLosses(animation, curves.size(), place);
        ClipHint clip =
            clipFrom(name, timelineOf(animation, *curves.first(), place), place, m_builder.diagnostics());
        const bool loops = memberAt(animation, {u"m_AnimationClipSettings", u"m_LoopTime"}).text == u"1";
        clip.wrap = loops ? Wrap::Loop : Wrap::Once;
        m_builder.addClip(clip, place);
    }

private:
    void reportLosses(const Json& animation, qsizetype spriteCurves, const Place& place)
    {
        if (spriteCurves > 1)
            m_builder.diagnostics().warn(place,
                                         Tr::tr("it animates several sprites, and only the first is taken"));
        const auto isOtherCurve = [](const Json& member) {
            return member.key.endsWith(u"Curves") && member.key != u"m_PPtrCurves" && !member.items.empty();
        };
        if (std::any_of(animation.items.begin(), animation.items.end(), isOtherCurve))
            m_builder.diagnostics().note(
                place, Tr::tr("its curves for other things than the sprite are not carried over"));
    }

    Timeline timelineOf(const Json& animation, const Json& curve, const Place& place)
    {
        Fields fields(animation, place, m_builder.diagnostics());
        Timeline timeline{.samplesPerSecond = numberOr(fields, "m_SampleRate", 60)};
        if (const Json* settings = fields.require("m_AnimationClipSettings"))
            timeline.end = looseNumber(fields, settings->find(u"m_StopTime"));
        for (const Json& key : memberAt(curve, {u"curve"}).items) {
            const double time = looseNumber(fields, key.find(u"time"));
            if (const auto cut = cutOf(memberAt(key, {u"value"}), place.file))
                timeline.changes.append({time, *cut});
        }
        for (const Json& event : fields.list("m_Events")) {
            Fields ofEvent = fields.inner(event, Tr::tr("an event"));
            timeline.events.append({numberOr(ofEvent, "time", 0), cueOf(ofEvent)});
        }
        return timeline;
    }

    const CutIndex& sheetWith(const QString& guid)
    {
        if (!m_sheets.contains(guid)) {
            const QString meta = m_metas.nearestWith(guid);
            const bool isImage = hasImageName(QFileInfo(meta).completeBaseName());
            m_sheets.insert(guid, isImage ? addUnitySheet(m_builder, meta).cuts : CutIndex());
            if (isImage)
                m_newGuids.append(guid);
        }
        return m_sheets[guid];
    }

    std::optional<qsizetype> cutOf(const Json& value, const QString& clipPath)
    {
        const QString id = memberAt(value, {u"fileID"}).text;
        const QString guid = memberAt(value, {u"guid"}).text;
        if (id == u"0")
            return m_builder.blankCut();
        if (const CutIndex& cuts = sheetWith(guid); cuts.contains(id))
            return cuts.value(id);
        m_builder.diagnostics().warn(
            placeAt(clipPath, value.line),
            fill(Tr::tr("no image nearby has the guid %1 and the sprite %2, so the key is left out"), guid,
                 id));
        return std::nullopt;
    }

    AtlasBuilder& m_builder;
    AssetIndex m_metas;
    AssetIndex m_clips;
    QHash<QString, CutIndex> m_sheets;
    QStringList m_newGuids;
};

} // namespace

bool isUnitySheet(const FileHead& file)
{
    static const QRegularExpression multiple(R"(\n\s*spriteMode: 2\b)");
    const QString meta = metaOf(file.path);
    if (!hasImageName(meta.left(meta.lastIndexOf(u'.'))))
        return false;
    const QString text = peekText(meta);
    // An image that Unity has not cut is a plain sheet.
    return text.contains(multiple) && !text.contains(u" sprites: []");
}

SourceContent readUnitySheet(const Source& source, const QString& path, const ReadContext& context)
{
    AtlasBuilder builder(source, context);
    UnityReader(builder, path).addSheetAndClips(metaOf(path));
    return builder.finish(metaOf(path),
                          Tr::tr("this is not a whole Unity sprite sheet: it lists no sprites"));
}

bool isUnityClip(const FileHead& file)
{
    // A clip that changes no sprite is not art, and must not stop a folder from being imported.
    static const QRegularExpression sprites(
        R"(attribute: m_Sprite\s|value: \{fileID: -?\d+, guid: \w+,\s+type: 3)");
    return file.text.startsWith(u"%YAML") && file.text.left(1024).contains(u"\nAnimationClip:") &&
           peekText(file.path).contains(sprites);
}

SourceContent readUnityClip(const Source& source, const QString& path, const ReadContext& context)
{
    AtlasBuilder builder(source, context);
    UnityReader(builder, path).addClip(path);
    return builder.finish(path,
                          Tr::tr("it shows no sprite that can be found; its images must be nearby, with "
                                 "their .meta files"));
}

} // namespace cel
