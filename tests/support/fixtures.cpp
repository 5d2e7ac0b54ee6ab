#include "support/fixtures.h"

#include "base/files.h"
#include "base/text.h"
#include "celw/project_file.h"
#include "compile/compile.h"
#include "image/codecs/png_writer.h"
#include "simulate/trace.h"

#include <QDirIterator>

#include <stdexcept>

namespace cel::test {
namespace {

void requireClean(const Diagnostics& diagnostics)
{
    if (diagnostics.hasErrors())
        throw std::runtime_error(diagnostics.text().toStdString());
}

} // namespace

QString repoPath(const QString& relative)
{
    return resolvePath(CELWRIGHT_SOURCE_DIR, relative);
}

QString samplePath(const QString& file)
{
    return repoPath("tests/fixtures/version1/hero/" + file);
}

QString corpusPath(const QString& relative)
{
    if (QFile::exists(repoPath("../shared/corpus")))
        return repoPath("../shared/corpus/" + relative);
    if (qEnvironmentVariableIsSet("CI"))
        throw std::runtime_error(noCorpus);
    return {};
}

QByteArray contentsOf(const QString& path)
{
    Diagnostics diagnostics;
    const std::optional<QByteArray> bytes = readFile(path, diagnostics);
    requireClean(diagnostics);
    return *bytes;
}

QString Sandbox::path(const QString& relative) const
{
    return resolvePath(m_folder.path(), relative);
}

QString Sandbox::write(const QString& relative, const QByteArray& bytes) const
{
    Diagnostics diagnostics;
    writeFileAtomically(path(relative), bytes, diagnostics);
    requireClean(diagnostics);
    return path(relative);
}

QString Sandbox::write(const QString& relative, const QImage& image) const
{
    return write(relative, encodePng(image));
}

QString Sandbox::copySample(const QString& folder) const
{
    const QDir sample(folder);
    for (QDirIterator files(sample.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        write(sample.relativeFilePath(file), contentsOf(file));
    }
    return path("hero.celw");
}

QImage distinctPixels(QSize size, int seed)
{
    QImage image(size, pixelFormat);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, qRgb(x * 7 + seed / 256, y * 7, seed));
    }
    return image;
}

QImage onCanvas(QSize size, QPoint position, const QImage& art)
{
    QImage canvas = clearImage(size);
    copyPixels(art, canvas, position);
    return canvas;
}

QImage stripOf(QSize cell, const QList<int>& seeds)
{
    QImage strip = clearImage(QSize(cell.width() * static_cast<int>(seeds.size()), cell.height()));
    for (int i = 0; i < seeds.size(); ++i) {
        if (seeds[i] >= 0)
            copyPixels(distinctPixels(cell - QSize(4, 4), seeds[i]), strip, {i * cell.width() + 2, 2});
    }
    return strip;
}

QImage loadImage(const QString& path)
{
    Diagnostics diagnostics;
    const QImage image = ImageCache().load(path, diagnostics);
    requireClean(diagnostics);
    return image;
}

LoadedProject open(const QString& path)
{
    Diagnostics diagnostics;
    Progress progress;
    const std::optional<LoadedProject> loaded = Document::read(path, diagnostics, progress);
    requireClean(diagnostics);
    return *loaded;
}

LoadedProject projectWith(const QByteArray& members)
{
    LoadedProject loaded;
    loaded.path = repoPath("tests/conformance/test.celw");
    const QByteArray start =
        R"({"celwright": 1, "sources": [{"name": "f", "path": "f.png", "slice": {"strip": 8}}], )";
    const std::optional<Project> project = parseProject(start + members + '}', loaded.path, loaded.warnings);
    requireClean(loaded.warnings);
    Progress progress;
    loaded.project = *project;
    loaded.art = Art::load(*project, *loaded.images, progress);
    return loaded;
}

rt::Library libraryOf(const LoadedProject& loaded)
{
    Diagnostics diagnostics;
    const CompiledProject compiled = compileProject(loaded.project, loaded.art, loaded.path, diagnostics);
    requireClean(diagnostics);
    return compiled.library();
}

const rt::Library& conformanceLibrary()
{
    static const rt::Library library = libraryOf(open(repoPath("tests/conformance/cases.celw")));
    return library;
}

void Notices::operator()(const rt::Notice& notice)
{
    list.append(noticeText(notice));
}

QString Notices::take()
{
    return std::exchange(list, {}).join(u' ');
}

QImage drawPose(const rt::Library& library, const QString& folder, const rt::Pose& pose, QSize canvas)
{
    const QImage page = loadImage(folder + u'/' + toQString(library.pages()[pose.page()].file));
    const rt::Rect source = pose.source();
    const QPoint middle(canvas.width() / 2, canvas.height() / 2);
    const rt::RectF to = pose.destination(static_cast<float>(middle.x()), static_cast<float>(middle.y()));
    const QImage pixels =
        viewOf(page, {source.x, source.y, source.w, source.h}).mirrored(pose.flipped(), false);
    return onCanvas(canvas, QPointF(to.x, to.y).toPoint(), pixels);
}

} // namespace cel::test
