#include "import/importer.h"

#include "base/text.h"
#include "import/clip_proposal.h"
#include "import/import_plan.h"

#include <QFileInfo>
#include <QSet>

namespace cel {
namespace {

QString under(const QString& folder, const QString& name)
{
    return folder.isEmpty() ? name : folder + u'/' + name;
}

QString lastPart(const QString& name)
{
    return name.section(u'/', -1);
}

/// Takes `name`, or if that is taken, the same under `owner`.
QString claim(QSet<QString>& taken, const QString& name, const QString& owner)
{
    const auto isTaken = [&](const QString& it) { return taken.contains(it); };
    const QString free = uniqueName(isTaken(name) && owner != name ? under(owner, name) : name, isTaken);
    taken.insert(free);
    return free;
}

Anchor anchorOf(const Cut& cut)
{
    if (!cut.pivot)
        return {};
    const QPointF halves = *cut.pivot * 2;
    if (halves == halves.toPoint() && QRect(0, 0, 3, 3).contains(halves.toPoint()))
        return {static_cast<Anchor::Kind>(halves.toPoint().y() * 3 + halves.toPoint().x())};
    const auto pixels = [](double share, int side) { return std::round(share * side * 100) / 100; };
    return Anchor::at(
        {pixels(cut.pivot->x(), cut.image.size.width()), pixels(cut.pivot->y(), cut.image.size.height())});
}

QList<ClipHint> clipsOf(const SourceArt& art)
{
    if (art.content.kind == SourceKind::Sheet)
        return clipsByRow(art);
    if (!art.content.clips.isEmpty())
        return art.content.clips;
    QStringList names;
    for (const Cut& cut : art.content.cuts)
        names.append(cut.origin.entry);
    QList<ClipHint> clips = proposeClips(names);
    if (art.content.kind == SourceKind::Folder)
        dropSharedPrefix(clips);
    for (ClipHint& clip : clips) {
        if (clip.name.isEmpty() || (art.content.kind == SourceKind::Folder && clips.size() == 1))
            clip.name = lastPart(art.source.name);
    }
    return clips;
}

QString describe(const SourceArt& art)
{
    const Grid& grid = art.content.grid;
    const QString frames = countOfFrames(art.frames.size());
    if (art.content.kind == SourceKind::Atlas)
        return fill(Tr::tr("a TexturePacker atlas of %1"), frames);
    if (art.content.kind == SourceKind::Folder)
        return fill(Tr::tr("a folder of images, %1"), frames);
    if (grid.count() == 1)
        return fill(Tr::tr("one frame of %1 × %2 px"), grid.cell.width(), grid.cell.height());
    return fill(Tr::tr("%1 × %2 cells of %3 × %4 px, %5"), grid.columns, grid.rows, grid.cell.width(),
                grid.cell.height(), frames);
}

class Importer {
public:
    Importer(const Project& project, const ImportOptions& options, ReadContext context)
        : m_result{project, {}, {}}, m_options(options), m_context(context)
    {
        const Art art = Art::load(project, context.images, context.progress);
        for (const Frame* frame : art.frames())
            m_frameNames.insert(frame->name);
        for (const Source& source : project.sources) {
            m_sourceNames.insert(source.name);
            for (const FrameRecord& record : source.frames)
                m_frameNames.insert(record.name);
        }
        for (const Clip& clip : project.clips)
            m_clipNames.insert(clip.name);
    }

    void add(const PlannedSource& planned, bool isAlone)
    {
        QList<Source>& sources = m_result.project.sources;
        const auto known = std::find_if(sources.begin(), sources.end(),
                                        [&](const Source& it) { return it.path == planned.path; });
        if (known != sources.end() && m_options.prefix.isEmpty()) {
            update(*known, planned);
            return;
        }

        Source source{.path = planned.path, .slicing = planned.slicing, .keyColor = m_options.keyColor};
        source.name = claim(m_sourceNames, under(m_options.prefix, planned.name), planned.owner);
        if (kindOfSource(source.path) == SourceKind::Atlas)
            source.prefix = m_options.prefix;
        SourceArt art = read(source);
        if (art.frames.isEmpty())
            return;
        for (Frame& frame : art.frames)
            frame.name = claim(m_frameNames, frame.name, planned.owner);
        source.frames = recordsOf(art.frames);
        sources.append(source);
        m_result.sources.append(source.id);

        const bool wantsClips =
            m_options.clipsForLoneSheet || !isAlone || art.content.kind != SourceKind::Sheet;
        const QList<ClipHint> clips = wantsClips ? clipsOf(art) : QList<ClipHint>();
        const bool isManyInFolder = art.content.kind == SourceKind::Folder && clips.size() > 1;
        for (const ClipHint& hint : clips)
            addClip(hint, art, isManyInFolder ? source.name : planned.owner);
        m_context.diagnostics.note({source.path},
                                   describe(art) + (wantsClips ? ", " + countOfClips(clips.size()) : ""));
    }

    [[nodiscard]] const ImportResult& result() const { return m_result; }

private:
    SourceArt read(const Source& source)
    {
        SourceArt art = SourceArt::read(source, m_context.images, m_context.progress);
        m_context.diagnostics.append(art.diagnostics);
        if (art.frames.isEmpty() && !art.diagnostics.hasErrors())
            m_context.diagnostics.error({source.path}, Tr::tr("every cell is empty"));
        return art;
    }

    void update(Source& source, const PlannedSource& planned)
    {
        m_result.sources.append(source.id);
        if (kindOfSource(source.path) != SourceKind::Sheet || (!m_options.slicing && !m_options.keyColor)) {
            if (!read(source).frames.isEmpty())
                m_context.diagnostics.note({source.path}, Tr::tr("it is in the project already"));
            return;
        }
        reslice(source, m_context.images, [&](Source& it) {
            it.slicing = m_options.slicing ? planned.slicing : it.slicing;
            it.keyColor = m_options.keyColor ? m_options.keyColor : it.keyColor;
        });
        m_context.diagnostics.note(
            {source.path},
            fill(Tr::tr("it is in the project already, and is now %1; its clips are as they were"),
                 describe(read(source))));
    }

    void addClip(const ClipHint& hint, const SourceArt& art, const QString& owner)
    {
        const QList<Cut>& cuts = art.content.cuts;
        Clip clip{.name = claim(m_clipNames, under(m_options.prefix, hint.name), owner),
                  .pace = m_options.pace.value_or(Pace()),
                  .wrap = m_options.wrap.value_or(Wrap::Loop),
                  .anchor = m_options.anchor.value_or(anchorOf(cuts[hint.cuts.first()]))};
        for (const qsizetype index : hint.cuts) {
            Key key{.frame = art.frames[index].name};
            if (!m_options.anchor && anchorOf(cuts[index]) != clip.anchor)
                key.anchor = anchorOf(cuts[index]);
            clip.keys.append(key);
        }
        m_result.project.clips.append(clip);
        m_result.clips.append(clip.id);
    }

    ImportResult m_result;
    const ImportOptions& m_options;
    ReadContext m_context;
    QSet<QString> m_sourceNames;
    QSet<QString> m_frameNames;
    QSet<QString> m_clipNames;
};

} // namespace

QList<ClipHint> clipsByRow(const SourceArt& sheet)
{
    const QString name = lastPart(sheet.source.name);
    QList<ClipHint> clips;
    for (qsizetype index = 0; index < sheet.frames.size(); ++index) {
        // A single column is a strip too.
        const bool startsRow = index > 0 && sheet.content.grid.columns > 1 &&
                               sheet.frames[index].origin.rect.y() != sheet.frames[index - 1].origin.rect.y();
        if (index == 0 || startsRow)
            clips.append({name + "_row" + QString::number(clips.size()), {}});
        clips.last().cuts.append(index);
    }
    if (clips.size() == 1)
        clips.first().name = name;
    return clips;
}

std::optional<ImportResult> importInto(const Project& project, const QStringList& inputs,
                                       const ImportOptions& options, ReadContext context)
{
    Diagnostics found;
    const ReadContext own{context.images, context.progress, found};
    QList<PlannedSource> plan;
    for (const QString& input : inputs)
        plan += planImport(input, options, own);

    Importer importer(project, options, own);
    const bool isAlone = plan.size() == 1 && QFileInfo(inputs.first()).isFile();
    for (const PlannedSource& planned : std::as_const(plan)) {
        if (!context.progress.cancelled())
            importer.add(planned, isAlone);
    }
    context.diagnostics.append(found);
    if (found.hasErrors() || context.progress.cancelled())
        return std::nullopt;
    return importer.result();
}

} // namespace cel
