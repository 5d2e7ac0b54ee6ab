#include "import/importer.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/input_limits.h"
#include "base/unique_names.h"
#include "import/import_plan.h"
#include "import/source_clips.h"

#include <QFileInfo>
#include <QMultiHash>
#include <QSet>

namespace cel {
namespace {

QString under(const QString& folder, const QString& name)
{
    return folder.isEmpty() ? name : folder + u'/' + name;
}

QSet<QString> foldedSet(const QStringList& files)
{
    QSet<QString> folded;
    for (const QString& file : files)
        folded.insert(foldedName(file));
    return folded;
}

QString describe(const SourceArt& art)
{
    const Grid& grid = art.content.grid;
    const QString frames = countOfFrames(art.frames.size());
    if (art.content.kind == SourceKind::Atlas || art.content.kind == SourceKind::Animation)
        return art.content.format + ", " + frames;
    if (art.content.kind == SourceKind::Folder)
        return fill(Tr::tr("a folder of images, %1"), frames);
    if (grid.count() == 0)
        return fill(Tr::tr("uneven figures, %1"), frames);
    if (grid.count() == 1)
        return fill(Tr::tr("one frame of %1 × %2 px"), grid.cell.width(), grid.cell.height());
    return fill(Tr::tr("%1 × %2 cells of %3 × %4 px, %5"), grid.columns, grid.rows, grid.cell.width(),
                grid.cell.height(), frames);
}

QString describeClips(const SourceArt& art, qsizetype count)
{
    const bool areGuessed = art.content.kind != SourceKind::Sheet && art.content.clips.isEmpty();
    return areGuessed ? fill(Tr::tr("%1 guessed from their names"), countOfClips(count))
                      : countOfClips(count);
}

class Importer {
public:
    Importer(const Project& project, const ImportOptions& options, const ReadContext& context)
        : m_result{project, {}, {}}, m_options(options), m_context(context)
    {
        const Art art = Art::load(project, context.images, context.progress, {}, context.scope);
        for (const Frame* frame : art.frames())
            m_frameNames.reserve(frame->name);
        for (const Source& source : project.sources) {
            m_sourceNames.reserve(source.name);
            m_sourcesByPath.insert(matchCaseOnDisk(source.path), m_sourcesByPath.size());
            for (const FrameRecord& record : source.frames)
                m_frameNames.reserve(record.name);
        }
        for (const Clip& clip : project.clips)
            m_clipNames.reserve(clip.name);
    }

    void add(const PlannedSource& planned, bool isAlone)
    {
        QList<Source>& sources = m_result.project.sources;
        QList<qsizetype> known = m_sourcesByPath.values(planned.path);
        // Under another prefix, the same art is wanted a second time.
        known.removeIf([&](qsizetype index) {
            const Source& source = sources.at(index);
            return foldedSet(source.only) != foldedSet(planned.only) ||
                   !source.name.startsWith(under(m_options.prefix, {}));
        });
        if (!known.isEmpty()) {
            update(sources[std::ranges::min(known)], planned);
            return;
        }

        Source source{.path = planned.path,
                      .only = planned.only,
                      .slicing = planned.slicing,
                      .keyColor = planned.keyColor,
                      .layers = m_options.layers};
        source.name = m_sourceNames.takeOrNest(under(m_options.prefix, planned.name), planned.owner);
        if (!m_options.prefix.isEmpty() && kindOfSource(source.path) == SourceKind::Atlas)
            source.prefix = m_options.prefix;
        SourceArt art = read(source, m_context.scope);
        if (art.frames.isEmpty())
            return;
        for (Frame& frame : art.frames)
            frame.name = m_frameNames.takeOrNest(frame.name, planned.owner);
        source.frames = recordsOf(art.frames);
        // The rows of a lone sheet are only a guess at its clips, so they do not follow it.
        const bool isLinked = art.content.kind != SourceKind::Sheet || !isAlone;
        if (isLinked)
            source.tags = tagsOf(art);
        m_sourcesByPath.insert(source.path, sources.size());
        sources.append(source);
        m_result.sources.append(source.id);

        const bool wantsClips = m_options.clipsForLoneSheet || isLinked;
        const QList<Clip> clips = wantsClips ? clipsOf(art) : QList<Clip>();
        const bool isManyInFolder = art.content.kind == SourceKind::Folder && clips.size() > 1;
        for (const Clip& clip : clips)
            addClip(clip, isLinked ? ClipLink{source.name, clip.name} : ClipLink(),
                    isManyInFolder ? source.name : planned.owner);
        m_context.diagnostics.note(
            {source.path}, describe(art) + (wantsClips ? ", " + describeClips(art, clips.size()) : ""));
    }

    [[nodiscard]] const ImportResult& result() const { return m_result; }

private:
    /// With no scope, for a source that has been counted already.
    SourceArt read(const Source& source,
                   const std::shared_ptr<ReadScope>& scope = std::make_shared<ReadScope>())
    {
        SourceArt art = SourceArt::read(source, m_context.images, m_context.progress, scope);
        m_context.diagnostics.append(art.diagnostics);
        if (art.frames.isEmpty() && !art.diagnostics.hasErrors())
            m_context.diagnostics.error({source.path}, Tr::tr("every cell is empty"));
        return art;
    }

    void update(Source& source, const PlannedSource& planned)
    {
        m_result.sources.append(source.id);
        const bool isCutAgain = m_options.slicing && kindOfSource(planned.path) == SourceKind::Sheet;
        if (!isCutAgain && !m_options.keyColor && m_options.layers.isEmpty()) {
            if (!read(source).frames.isEmpty())
                m_context.diagnostics.note({source.path}, Tr::tr("it is in the project already"));
            return;
        }
        const auto change = [&](Source& it) {
            it.slicing = isCutAgain ? planned.slicing : it.slicing;
            it.layers.insert(m_options.layers);
            it.keyColor = m_options.keyColor || !it.keyColor ? planned.keyColor : it.keyColor;
        };
        source =
            SourceArt::read(source, m_context.images, m_context.progress).resliced(change, m_context.images);
        m_context.diagnostics.note(
            {source.path},
            fill(Tr::tr("it is in the project already, and is now %1; its clips are as they were"),
                 describe(read(source))));
    }

    void addClip(Clip clip, const ClipLink& link, const QString& owner)
    {
        clip.link = link;
        clip.name = m_clipNames.takeOrNest(under(m_options.prefix, clip.name), owner);
        clip.pace = m_options.pace.value_or(clip.pace);
        clip.wrap = m_options.wrap.value_or(clip.wrap);
        clip.anchor = m_options.anchor.value_or(clip.anchor);
        for (Key& key : clip.keys) {
            if (m_options.pace)
                key.pace.reset();
            if (m_options.anchor)
                key.anchor.reset();
        }
        m_result.project.clips.append(clip);
        m_result.clips.append(clip.id);
    }

    ImportResult m_result;
    const ImportOptions& m_options;
    const ReadContext& m_context;
    QMultiHash<QString, qsizetype> m_sourcesByPath;
    UniqueNames m_sourceNames;
    UniqueNames m_frameNames;
    UniqueNames m_clipNames;
};

std::optional<ImportResult> planAndAdd(const Project& project, const QStringList& inputs,
                                       const ImportOptions& options, const ReadContext& context)
{
    const QList<PlannedSource> plan = planImport(inputs, options, context);
    if (context.scope->isSpent())
        return std::nullopt;
    context.scope->forgetSpending();
    Importer importer(project, options, context);
    const bool isAlone = plan.size() == 1 && QFileInfo(inputs.first()).isFile();
    for (const PlannedSource& planned : plan) {
        if (context.progress.cancelled() || !context.spend(0, 0, {planned.path}))
            return std::nullopt;
        importer.add(planned, isAlone);
    }
    return importer.result();
}

} // namespace

std::optional<ImportResult> importInto(const Project& project, const QStringList& inputs,
                                       const ImportOptions& options, const ReadContext& context)
{
    Diagnostics found;
    std::optional<ImportResult> result = unlessOutOfMemory(inputs.value(0), found, [&] {
        return planAndAdd(project, inputs, options, {context.images, context.progress, found});
    });
    context.diagnostics.append(found);
    return found.hasErrors() || context.progress.cancelled() ? std::nullopt : std::move(result);
}

} // namespace cel
