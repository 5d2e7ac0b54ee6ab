#include "imaging/image_cache.h"

#include "base/files.h"
#include "base/text.h"
#include "imaging/frame_image.h"
#include "imaging/png_reader.h"
#include "imaging/tga_decoder.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <array>

namespace cel {
namespace {

const QStringList imageSuffixes{"png", "jpg", "jpeg", "bmp", "tga", "webp", "gif"};

QImage normalized(QImage image)
{
    image.convertTo(pixelFormat);
    image.setColorSpace({});
    image.setDevicePixelRatio(1);
    for (int y = 0; y < image.height(); ++y) {
        QRgb* row = rowOf(image, y);
        std::transform(row, row + image.width(), row,
                       [](QRgb pixel) { return qAlpha(pixel) == 0 ? 0 : pixel; });
    }
    return image;
}

/// The content decides, since files get renamed; only TGA has no signature to go by.
QByteArray formatOf(const QByteArray& bytes, const QString& path)
{
    const std::array<std::pair<QByteArrayView, const char*>, 5> signatures{
        {{"\x89PNG", "png"}, {"\xFF\xD8\xFF", "jpeg"}, {"GIF8", "gif"}, {"RIFF", "webp"}, {"BM", "bmp"}}};
    for (const auto& [signature, format] : signatures) {
        if (bytes.startsWith(signature))
            return format;
    }
    return path.endsWith(".tga", Qt::CaseInsensitive) ? "tga" : "";
}

/// Left to the decoders, half a JPEG would load with a grey remainder, and half a PNG would print noise.
bool hasItsEnd(const QByteArray& bytes, const QByteArray& format)
{
    if (format == "jpeg")
        return bytes.indexOf("\xFF\xD9", bytes.lastIndexOf("\xFF\xDA")) >= 0;
    // Both state their length near their start.
    if (format == "bmp" || format == "webp")
        return bytes.size() >= 8 &&
               qFromLittleEndian<quint32>(bytes.data() + (format == "bmp" ? 2 : 4)) <= bytes.size();
    return format != "png" || bytes.lastIndexOf("IEND") >= 0;
}

QImage decode(const QString& path, Diagnostics& diagnostics)
{
    // Our own limit, below, takes the place of Qt's, which refuses an 8192² sheet.
    [[maybe_unused]] static const bool limitLifted = (QImageReader::setAllocationLimit(0), true);

    std::optional<QByteArray> bytes = readFile(path, diagnostics);
    if (!bytes)
        return {};
    const QByteArray format = formatOf(*bytes, path);
    if (format.isEmpty()) {
        diagnostics.error({path}, Tr::tr("this is not an image or an atlas in a known format"));
        return {};
    }
    if (const QImage image = decodePlainPng(*bytes); !image.isNull())
        return image;
    QBuffer buffer(&*bytes);
    buffer.open(QIODevice::ReadOnly);
    QImageReader reader(&buffer, format);
    const QSize size = format == "tga" ? sizeOfTga(*bytes) : reader.size();
    if (std::max(size.width(), size.height()) > maxImageSide ||
        qint64{size.width()} * size.height() > maxImagePixels) {
        diagnostics.error(
            {path}, fill(Tr::tr("the image is %1 × %2 px, over the limit of 16384² pixels or %3 a side"),
                         size.width(), size.height(), maxImageSide));
        return {};
    }
    QImage image;
    if (hasItsEnd(*bytes, format))
        image = format == "tga" ? decodeTga(*bytes) : reader.read();
    if (!image.isNull())
        return normalized(std::move(image));
    diagnostics.error({path},
                      fill(Tr::tr("the %1 image is damaged or cut short"), QString(format.toUpper())));
    return {};
}

} // namespace

bool hasImageName(const QString& fileName)
{
    const QFileInfo info(fileName);
    return !info.fileName().startsWith(u'.') && imageSuffixes.contains(info.suffix(), Qt::CaseInsensitive);
}

QStringList imageNamePatterns()
{
    QStringList patterns;
    for (const QString& suffix : imageSuffixes)
        patterns.append("*." + suffix);
    return patterns;
}

QImage ImageCache::load(const QString& path, Diagnostics& diagnostics)
{
    const QFileInfo info(path);
    Entry entry{info.lastModified(), info.size(), {}};
    {
        const QMutexLocker lock(&m_mutex);
        const Entry known = m_entries.value(path);
        if (!known.image.isNull() && known.modified == entry.modified && known.fileSize == entry.fileSize)
            return known.image;
    }
    entry.image = decode(path, diagnostics);
    const QMutexLocker lock(&m_mutex);
    m_entries.insert(path, entry);
    return entry.image;
}

} // namespace cel
