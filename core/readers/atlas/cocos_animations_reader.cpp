// The animation lists of Cocos2d, in formats 1 and 2.
#include "readers/atlas/atlas_readers.h"

#include "base/files.h"
#include "model/places.h"
#include "readers/atlas/atlas_parts.h"
#include "readers/atlas/clip_timing.h"

#include <QDir>

#include <cmath>

namespace cel {
namespace {

QString nameOf(const Json& frame)
{
    return frame.is(Json::Type::Object) ? memberAt(frame, {u"spriteframe"}).text : frame.text;
}

/// Sheets are named from the game's resource root, which may be any folder above the list.
QString findSheet(const QString& listPath, const QString& named)
{
    constexpr int mostLevels = 4;
    const QString folder = QFileInfo(listPath).absolutePath();
    const QString stated = resolvePath(folder, named);
    QStringList guesses{stated};
    for (int level = 1; level <= mostLevels; ++level)
        guesses.append(resolvePath(folder + QString("/..").repeated(level), named));
    guesses.append(resolvePath(folder, QFileInfo(stated).fileName()));
    for (const QString& guess : std::as_const(guesses)) {
        if (QString path = matchCaseOnDisk(guess); QFileInfo(path).isFile())
            return path;
    }
    return stated;
}

class CocosAnimationsReader {
public:
    CocosAnimationsReader(AtlasBuilder& builder, QString path) : m_builder(builder), m_path(std::move(path))
    {
    }

    void read(const Json& root)
    {
        m_builder.addFile(m_path);
        for (const Json& sheet : memberAt(root, {u"properties", u"spritesheets"}).items)
            addNamedSheet(sheet);
        const std::vector<Json>& animations = memberAt(root, {u"animations"}).items;
        addSheetsBeside(animations);
        if (m_cuts.isEmpty())
            return;
        for (const Json& animation : animations)
            addAnimation(animation, withoutNamePrefix(animation.key, memberAt(root, {u"properties"})));
    }

private:
    /// As in the engine, the first frame of a name wins.
    void addSheet(const QString& sheet)
    {
        if (!m_builder.addFile(sheet))
            return;
        const CutIndex cuts = addCocosAtlas(m_builder, sheet);
        for (const auto& [name, cut] : cuts.asKeyValueRange())
            m_cuts.insert(name, m_cuts.value(name, cut));
    }

    void addNamedSheet(const Json& named)
    {
        const QString sheet = findSheet(m_path, named.text);
        if (QFileInfo(sheet).isFile()) {
            addSheet(sheet);
            return;
        }
        m_builder.addFile(sheet);
        m_builder.diagnostics().warn(placeAt(m_path, named.line),
                                     fill(Tr::tr("the atlas %1 is not there"), named.text));
    }

    const QMultiHash<QString, QString>& plistsByFrame()
    {
        const QString folder = QFileInfo(m_path).absolutePath();
        return m_builder.scope().remembered("plists by frame in " + folder, [&] {
            QMultiHash<QString, QString> plists;
            for (const QString& plist : filesEndingIn(u".plist", folder)) {
                Diagnostics ignored;
                const Json root = readPlist(plist, ignored).value_or(Json());
                for (const Json& frame : memberAt(root, {u"frames"}).items)
                    plists.insert(frame.key, plist);
            }
            return plists;
        });
    }

    void addSheetsBeside(const std::vector<Json>& animations)
    {
        QSet<QString> missing;
        for (const Json& animation : animations) {
            for (const Json& frame : memberAt(animation, {u"frames"}).items)
                missing.insert(nameOf(frame));
        }
        missing.removeIf([&](const QString& name) { return m_cuts.contains(name); });
        if (missing.isEmpty())
            return;
        const QMultiHash<QString, QString>& plists = plistsByFrame();
        QSet<QString> chosen;
        for (const QString& frame : std::as_const(missing)) {
            if (const QStringList found = plists.values(frame); !found.isEmpty())
                chosen.insert(std::ranges::min(found, naturalLess));
        }
        QStringList sheets = chosen.values();
        std::sort(sheets.begin(), sheets.end(), naturalLess);
        for (const QString& sheet : std::as_const(sheets)) {
            m_builder.diagnostics().note(
                {m_path}, fill(Tr::tr("frames are taken from %1"), QFileInfo(sheet).fileName()));
            addSheet(sheet);
        }
    }

    /// Each entry of a notification is an event. One that is just true needs no value.
    static QList<Cue> eventsOf(const Json& frame)
    {
        QList<Cue> events;
        for (const Json& entry : memberAt(frame, {u"notification"}).items) {
            if (entry.key.isEmpty())
                continue;
            Cue& cue = events.emplace_back(Cue{entry.key});
            if (entry.is(Json::Type::Text))
                cue.value = entry.text;
            else if (entry.is(Json::Type::Number) || (entry.is(Json::Type::Bool) && entry.number == 0))
                cue.value = entry.number;
            else if (!entry.items.empty())
                cue.value = QString::fromUtf8(writeJson(entry));
        }
        return events;
    }

    void addAnimation(const Json& animation, const QString& name)
    {
        const Place place = placeAt(m_path, animation.line).inside(places::clip(animation.key));
        Fields fields(animation, {m_path, places::clip(animation.key)}, m_builder.diagnostics());
        ClipHint clip{name};
        for (const Json& frame : fields.list("frames")) {
            if (const auto cut = m_builder.findFrame(m_cuts, nameOf(frame), place))
                clip.keys.append({.cut = *cut,
                                  .hold = looseNumber(fields, frame.find(u"delayUnits"), 1),
                                  .events = eventsOf(frame)});
        }
        const double seconds = numberOr(fields, "delayPerUnit", numberOr(fields, "delay", 0));
        clip.pace = Pace{Pace::Unit::Ms, std::round(seconds * 1e6) / 1e3};
        // With no count, it is the game's code that says whether it repeats.
        const double plays = numberOr(fields, "loops", 0);
        if (plays < 0 || memberAt(animation, {u"loop"}).number != 0)
            clip.wrap = Wrap::Loop;
        else if (plays >= 1)
            unrollPlays(clip, plays, place, m_builder.diagnostics());
        m_builder.addClip(clip, place);
    }

    AtlasBuilder& m_builder;
    QString m_path;
    CutIndex m_cuts;
};

} // namespace

bool isCocosAnimations(const FileHead& file)
{
    if (file.bytes.startsWith("bplist")) {
        Diagnostics ignored;
        return readPlist(file.path, ignored).value_or(Json()).find(u"animations") != nullptr;
    }
    const qsizetype animations = file.text.indexOf(u"<key>animations</key>");
    const qsizetype frames = file.text.indexOf(u"<key>frames</key>");
    return file.text.startsWith(u'<') && animations >= 0 && (frames < 0 || animations < frames);
}

SourceContent readCocosAnimations(const Source& source, const QString& path, const ReadContext& context)
{
    AtlasBuilder builder(source, context);
    if (const std::optional<Json> root = readPlist(path, context.diagnostics))
        CocosAnimationsReader(builder, path).read(*root);
    return builder.finish(path, Tr::tr("no atlas beside it holds the frames of its animations"));
}

} // namespace cel
