#include "formats/source_format.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/readers.h"

#include <QDir>

namespace cel {
namespace {

constexpr SourceFormat folderFormat{"folder", SourceKind::Folder, "", nullptr, readFolder};
constexpr SourceFormat sheetFormat{"sheet", SourceKind::Sheet, "", nullptr, readSheet};

const QList<SourceFormat>& describedFormats()
{
    static const QList<SourceFormat> formats = animationFormats() + atlasFormats();
    return formats;
}

FileHead headOf(const QString& path)
{
    constexpr qint64 headSize = 64 * 1024;
    QFile file(path);
    FileHead head{path, file.open(QIODevice::ReadOnly) ? file.read(headSize) : QByteArray(), {}};
    if (const QByteArray utf8 = toUtf8(head.bytes); !utf8.contains('\0'))
        head.text = QString::fromUtf8(utf8).trimmed();
    return head;
}

SourceFormat formatOf(const QString& path)
{
    if (QFileInfo(path).isDir())
        return folderFormat;
    const FileHead head = headOf(path);
    for (const SourceFormat& format : describedFormats()) {
        if (format.recognizes(head))
            return format;
    }
    return sheetFormat;
}

} // namespace

SourceContent readSource(const Source& source, ReadContext context)
{
    const QString path = matchCaseOnDisk(source.path);
    // The user's own slicing outranks any that a file beside the image, such as Unity's, gives it.
    const bool isSliced = source.slicing.mode != Slicing::Mode::Whole;
    const SourceFormat found = formatOf(path);
    const SourceFormat format =
        isSliced && found.kind == SourceKind::Atlas && hasImageName(path) ? sheetFormat : found;
    SourceContent content = format.read(source, path, context);
    content.kind = format.kind;
    content.format = format.name;
    content.files.prepend(path);
    content.files.removeDuplicates();
    if (format.kind == SourceKind::Atlas && !source.prefix.isEmpty()) {
        for (Cut& cut : content.cuts)
            cut.name.prepend(source.prefix + u'/');
    }
    if (format.kind != SourceKind::Sheet && isSliced)
        context.diagnostics.warn({path},
                                 Tr::tr("only a single image can be sliced, so \"slice\" has no effect"));
    return content;
}

SourceKind kindOfSource(const QString& path)
{
    return formatOf(path).kind;
}

QStringList sourceNamePatterns()
{
    QStringList patterns = imageNamePatterns();
    for (const SourceFormat& format : describedFormats())
        patterns += QString(format.patterns).split(u' ', Qt::SkipEmptyParts);
    patterns.removeDuplicates();
    return patterns;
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
