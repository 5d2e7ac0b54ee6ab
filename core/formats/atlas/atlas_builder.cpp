#include "formats/atlas/atlas_builder.h"

#include "base/files.h"
#include "formats/atlas/clip_timing.h"
#include "imaging/parallel.h"
#include "model/places.h"

#include <QFileInfo>

namespace cel {

bool AtlasBuilder::hasStopped() const
{
    return m_context.progress.cancelled() || scope().isSpent() || m_hasTooManyClipsOrKeys ||
           m_uncut.size() > maxFrames;
}

bool AtlasBuilder::addFile(const QString& path)
{
    if (m_files.contains(path))
        return false;
    m_files.insert(path);
    m_content.files.append(path);
    return true;
}

QImage AtlasBuilder::loadImage(const QString& path)
{
    addFile(path);
    if (!m_images.contains(path) && !hasStopped()) {
        const qint64 pixels = scope().statedPixels({path});
        m_pagePixels += pixels;
        if (m_context.spend(pixels, 0, {path}))
            m_images.insert(path, loadSourceImage(m_source, path, m_context.images, diagnostics()));
    }
    return m_images.value(path);
}

QImage AtlasBuilder::loadPage(const QString& atlasPath, const QString& named)
{
    Diagnostics guesses;
    const QString found = findAtlasPage(atlasPath, named, guesses);
    const QString stated = named.isEmpty() ? found : resolvePath(QFileInfo(atlasPath).absolutePath(), named);
    // One page must not stand in for another that is missing.
    if (!guesses.list().isEmpty() && m_pagesOfAtlases.contains({atlasPath, found}))
        return loadImage(stated);
    m_pagesOfAtlases.insert({atlasPath, found});
    diagnostics().append(guesses);
    QImage page = loadImage(found);
    if (!guesses.list().isEmpty())
        addFile(stated);
    return page;
}

qsizetype AtlasBuilder::addCut(Cut cut, const QImage& page, const AtlasRegion& region)
{
    cut.image.size = region.size;
    m_uncut.append({page, region});
    const QString wanted = cut.origin.entry;
    while (m_entryUses.contains(cut.origin.entry))
        cut.origin.entry = wanted + u'#' + QString::number(++m_entryUses[wanted]);
    m_entryUses.insert(cut.origin.entry, 1);
    m_content.cuts.append(std::move(cut));
    return m_content.cuts.size() - 1;
}

std::optional<qsizetype> AtlasBuilder::addFrame(const QImage& page, const QString& path, const QString& name,
                                                const Json& entry,
                                                const std::function<AtlasFrame(Fields&)>& describe)
{
    if (page.isNull() || hasStopped())
        return std::nullopt;
    Diagnostics faults;
    Fields fields(entry, {path, places::frame(name)}, faults);
    if (name.isEmpty())
        fields.error(entry, Tr::tr("the frame has no name"));
    const AtlasFrame frame = describe(fields);
    diagnostics().append(faults);
    if (faults.hasErrors())
        return std::nullopt;
    const std::optional<AtlasRegion> region = checkRegion(
        page.size(), frame.region, placeAt(path, entry.line).inside(places::frame(name)), diagnostics());
    return region ? std::optional(addCut({name, {.entry = name}, {}, frame.pivot}, page, *region))
                  : std::nullopt;
}

std::optional<qsizetype> AtlasBuilder::addImage(const QString& path)
{
    const QImage image = loadImage(path);
    if (image.isNull())
        return std::nullopt;
    if (!m_wholeImages.contains(path)) {
        const QFileInfo file(path);
        m_wholeImages.insert(path, addCut({file.completeBaseName(), {.entry = file.fileName()}, {}}, image,
                                          AtlasRegion::whole({}, image.size())));
    }
    return m_wholeImages.value(path);
}

qsizetype AtlasBuilder::blankCut()
{
    if (!m_blank)
        m_blank =
            addCut({"blank", {.entry = "(blank)"}, {}}, clearImage({1, 1}), AtlasRegion::whole({}, {1, 1}));
    return *m_blank;
}

std::optional<qsizetype> AtlasBuilder::findFrame(const CutIndex& cuts, const QString& name,
                                                 const Place& place) const
{
    if (cuts.contains(name))
        return cuts.value(name);
    if (!hasStopped())
        diagnostics().warn(place, fill(Tr::tr("the atlas has no frame \"%1\", so it is left out"), name));
    return std::nullopt;
}

void AtlasBuilder::addClip(ClipHint clip, const Place& place)
{
    if (clip.keys.isEmpty() || hasStopped())
        return;
    m_keyCount += clip.keys.size();
    m_hasTooManyClipsOrKeys = m_keyCount > maxKeys || m_content.clips.size() == maxClips;
    if (m_hasTooManyClipsOrKeys) {
        diagnostics().error(place, m_keyCount > maxKeys ? tooManyKeys() : tooManyClips());
        return;
    }
    if (!hasPlayableTiming(clip)) {
        diagnostics().warn(place, Tr::tr("a key must last at least 1 ms and a lap at most a day, so the "
                                         "clip's timing is left out"));
        clip.pace.reset();
        for (KeyHint& key : clip.keys) {
            key.hold = 1;
            key.ms.reset();
        }
    }
    m_content.clips.append(std::move(clip));
}

bool AtlasBuilder::cutAll(const QString& path)
{
    if (scope().isSpent() || m_hasTooManyClipsOrKeys)
        return false;
    qint64 pixels = 0;
    for (const Uncut& uncut : std::as_const(m_uncut))
        pixels += areaOf(uncut.region.trimmed);
    if (!m_context.spend(std::max<qint64>(pixels - m_pagePixels, 0), m_uncut.size(), {path}))
        return false;
    forEachInParallel(m_uncut.size(), [&, cuts = m_content.cuts.data()](qsizetype index) {
        if (!m_context.progress.cancelled())
            cuts[index].image = cutRegion(m_uncut.at(index).page, m_uncut.at(index).region);
    });
    return !m_context.progress.cancelled();
}

SourceContent AtlasBuilder::finish(const QString& path, const QString& ifEmpty)
{
    if (!cutAll(path)) {
        m_content.cuts.clear();
        m_content.clips.clear();
    } else if (m_content.cuts.isEmpty() && diagnostics().count(Severity::Error) == m_errorsBefore) {
        diagnostics().error({path}, ifEmpty);
    }
    return std::move(m_content);
}

} // namespace cel
