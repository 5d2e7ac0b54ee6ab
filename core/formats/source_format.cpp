#include "formats/source_format.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/readers.h"

#include <QDir>

#include <array>

namespace cel {
namespace {

struct SourceFormat {
    SourceKind kind;
    bool (*recognizes)(const QString& path);
    SourceContent (*read)(const Source& source, const QString& path, ReadContext context);
};

bool isFolder(const QString& path)
{
    return QFileInfo(path).isDir();
}

/// By its first character, in any encoding, so that a damaged atlas is reported as one.
bool looksLikeJson(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() == 0)
        return path.endsWith(".json", Qt::CaseInsensitive);
    const QByteArray head = file.read(256);
    const QByteArrayView padding("\0\t\n\r \xEF\xBB\xBF\xFE\xFF", 10);
    const auto* first =
        std::find_if(head.begin(), head.end(), [&](char byte) { return !padding.contains(byte); });
    return first != head.end() && (*first == '{' || *first == '/');
}

/// The first that recognises a path reads it.
constexpr std::array formats{
    SourceFormat{SourceKind::Folder, isFolder, readFolder},
    SourceFormat{SourceKind::Atlas, looksLikeJson, readTexturePackerJson},
    SourceFormat{SourceKind::Sheet, [](const QString&) { return true; }, readSheet},
};

const SourceFormat& formatOf(const QString& path)
{
    return *std::find_if(formats.begin(), formats.end(),
                         [&](const SourceFormat& it) { return it.recognizes(path); });
}

} // namespace

SourceContent readSource(const Source& source, ReadContext context)
{
    const QString path = matchCaseOnDisk(source.path);
    const SourceFormat& format = formatOf(path);
    SourceContent content = format.read(source, path, context);
    content.kind = format.kind;
    content.files.prepend(path);
    if (format.kind != SourceKind::Sheet && source.slicing.mode != Slicing::Mode::Whole)
        context.diagnostics.warn({path},
                                 Tr::tr("only a single image can be sliced, so \"slice\" has no effect"));
    return content;
}

SourceKind kindOfSource(const QString& path)
{
    return formatOf(path).kind;
}

bool isAtlasFile(const QString& path)
{
    return kindOfSource(path) == SourceKind::Atlas && isTexturePackerJson(path);
}

QStringList sourceNamePatterns()
{
    return imageNamePatterns() << "*.json";
}

QStringList imagesIn(const QString& folder)
{
    const QDir directory(folder);
    QStringList names = directory.entryList(QDir::Files, QDir::Unsorted);
    names.removeIf(std::not_fn(hasImageName));
    // By stem, so that walk.png comes before walk-2.png.
    const auto stem = [](const QString& name) { return QStringView(name).first(name.lastIndexOf(u'.')); };
    std::sort(names.begin(), names.end(), [&](const QString& a, const QString& b) {
        return stem(a) == stem(b) ? a < b : naturalLess(stem(a), stem(b));
    });
    for (QString& name : names)
        name = directory.filePath(name);
    return names;
}

QImage loadSourceImage(const Source& source, const QString& path, ImageCache& images,
                       Diagnostics& diagnostics)
{
    const QImage image = images.load(path, diagnostics);
    return source.keyColor && !image.isNull() ? withoutColor(image, *source.keyColor) : image;
}

} // namespace cel
