// Aseprite's own files.
#include "base/unique_names.h"
#include "readers/animation/animation_readers.h"
#include "readers/animation/aseprite_drawing.h"

namespace cel {
namespace {

using namespace aseprite;

QStringList pathsOf(const QList<StoredLayer>& layers)
{
    QStringList paths;
    UniqueNames names;
    for (const StoredLayer& layer : layers) {
        const QString wanted = layer.parent < 0 ? layer.name : paths[layer.parent] + u'/' + layer.name;
        paths.append(names.take(wanted));
    }
    return paths;
}

/// The source's choice of layers, by their paths as the file spells them.
QMap<QString, bool> overridesFor(const QStringList& paths, const AnimationJob& job)
{
    QMap<QString, bool> overrides;
    for (const auto& [given, isShown] : job.source().layers.asKeyValueRange()) {
        QStringList alike = paths;
        alike.removeIf(
            [&name = given](const QString& path) { return path.compare(name, Qt::CaseInsensitive) != 0; });
        if (alike.contains(given))
            overrides.insert(given, isShown);
        else if (alike.size() == 1)
            overrides.insert(alike.constFirst(), overrides.value(alike.constFirst(), isShown));
        else if (job.source().layer.isEmpty())
            job.diagnostics().warn(job.file(), fill(Tr::tr("there is no layer \"%1\" to show or hide%2"),
                                                    given, suggestion(given, paths)));
    }
    return overrides;
}

/// Lists the layers in the content, and returns whether each is drawn.
QList<bool> chooseLayers(const QList<StoredLayer>& layers, AnimationJob& job)
{
    const QStringList paths = pathsOf(layers);
    const QMap<QString, bool> overrides = overridesFor(paths, job);
    const QString& only = job.source().layer;
    if (!only.isEmpty() && !paths.contains(only))
        job.diagnostics().error(job.file(),
                                fill(Tr::tr("there is no layer \"%1\"%2"), only, suggestion(only, paths)));
    QList<bool> shown;
    for (const StoredLayer& layer : layers) {
        const QString& path = paths[shown.size()];
        const bool isInShown = layer.parent < 0 ? only.isEmpty() : shown[layer.parent];
        shown.append(!layer.isReference && ((!only.isEmpty() && path == only) ||
                                            (overrides.value(path, layer.visible) && isInShown)));
        if (layer.isReference)
            job.diagnostics().note(job.file(), fill(Tr::tr("the reference layer \"%1\" is left out"), path));
        else
            job.content().layers.append(Layer{path, layer.visible});
    }
    return shown;
}

/// A part is laid over those behind it, in one order, and knows nothing of their pixels.
void warnOfLoneLayer(const File& file, const QList<bool>& shown, AnimationJob& job)
{
    const qsizetype first = shown.indexOf(true);
    if (first < 0)
        return;
    const StoredLayer& layer = file.layers[first];
    if (layer.mode != BlendMode::Normal && (layer.kind != StoredLayer::Kind::Group || file.composesGroups))
        job.diagnostics().warn(
            job.file(),
            fill(Tr::tr("layer \"%1\" is drawn alone, so its blend mode is lost"), job.source().layer));
    if (std::ranges::any_of(file.frames,
                            [&](const StoredFrame& it) { return it.cels.value(first).zIndex != 0; }))
        job.diagnostics().warn(
            job.file(),
            fill(Tr::tr("layer \"%1\" is drawn alone, so its cels' z-index is lost"), job.source().layer));
}

void decodeAseprite(const QByteArray& bytes, AnimationJob& job)
{
    const File file = parseFile(bytes, job);
    const QList<bool> shown = chooseLayers(file.layers, job);
    if (!job.source().layer.isEmpty())
        warnOfLoneLayer(file, shown, job);
    qint64 pixels = 0;
    for (qsizetype index = 0; index < file.frames.size(); ++index) {
        job.enterFrame(index);
        pixels += pixelsToDraw(file, file.frames[index], shown);
    }
    job.expect(file.frames.size(), pixels);
    for (const StoredFrame& frame : file.frames) {
        if (job.cancelled())
            return;
        job.enterNextFrame();
        const Drawing drawing = drawFrame(file, frame, shown);
        job.addFrame(drawing.pixels, drawing.offset, file.size);
    }
    applyTimeline(file.timeline, job.source().edition, job.content(), job.file(), job.diagnostics());
}

} // namespace

bool isAseprite(const FileHead& file)
{
    // A WebP has its length where the magic number is, and so could match by chance.
    return file.bytes.size() >= 6 && qFromLittleEndian<quint16>(file.bytes.constData() + 4) == fileMagic &&
           !file.bytes.startsWith("RIFF");
}

SourceContent readAseprite(const Source& source, const QString& path, const ReadContext& context)
{
    return readAnimation(source, path, context, decodeAseprite);
}

} // namespace cel
