// Animated PNG. Each patch is wrapped up as a still PNG to be decoded.
#include "readers/animation/animation.h"
#include "readers/animation/animation_readers.h"
#include "readers/animation/patch_canvas.h"
#include "readers/animation/png_chunks.h"

#include <QFile>

namespace cel {
namespace {

using namespace png;

struct PackedPatch {
    QByteArrayView control; ///< The body of its fcTL.
    QByteArray data{};
};

struct Apng {
    QSize size{0, 0};
    QByteArray pixelLayout; ///< The rest of IHDR, after the size.
    QByteArray colorChunks;
    qint64 frameCount = 0;
    qint64 plays = 0;
    QList<PackedPatch> patches;
};

QSize readSize(ByteReader& in)
{
    const auto width = in.big<quint32>();
    return checkedSize(width, in.big<quint32>());
}

bool isAtEndMark(const ByteReader& in)
{
    return in.rest().size() >= 8 && in.rest().sliced(4, 4) == "IEND";
}

Apng parse(const QByteArray& bytes, AnimationJob& job)
{
    Apng file;
    ByteReader in(bytes);
    in.skip(qstrlen(signature));
    while (!isAtEndMark(in)) {
        // A file that has all its frames is whole without its end mark.
        if (in.rest().isEmpty() && file.frameCount > 0 && file.frameCount == file.patches.size())
            break;
        const Chunk chunk = readChunk(in);
        ByteReader body(chunk.body());
        if (chunk.type() == "IHDR") {
            file.size = readSize(body);
            file.pixelLayout = body.take(5).toByteArray();
        } else if (chunk.type() == "PLTE" || chunk.type() == "tRNS") {
            file.colorChunks += spell(chunk.type(), chunk.body());
        } else if (chunk.type() == "acTL") {
            file.frameCount = body.big<quint32>();
            file.plays = body.big<quint32>();
        } else if (chunk.type() == "fcTL") {
            job.enterFrame(file.patches.size());
            file.patches.append(PackedPatch{chunk.body()});
        } else if ((chunk.type() == "IDAT" || chunk.type() == "fdAT") && !file.patches.isEmpty()) {
            // An IDAT before any fcTL is the still for viewers that cannot animate, and not a frame.
            body.skip(chunk.type() == "fdAT" ? 4 : 0);
            file.patches.last().data.append(body.rest());
        }
    }
    return file;
}

QImage unpack(const Apng& file, QSize size, const QByteArray& data)
{
    const QByteArray header = bigEndian(size.width()) + bigEndian(size.height()) + file.pixelLayout;
    const QByteArray still =
        signature + spell("IHDR", header) + file.colorChunks + spell("IDAT", data) + spell("IEND", {});
    QImage image = decodeImage(still, "png");
    if (image.isNull())
        throw Damage(Tr::tr("the pixels are damaged"));
    return image;
}

void addPatch(const Apng& file, const PackedPatch& packed, PatchCanvas& canvas, AnimationJob& job)
{
    ByteReader in(packed.control);
    in.skip(4);
    const QSize size = readSize(in);
    const qint64 x = in.big<quint32>();
    const qint64 y = in.big<quint32>();
    if (x + size.width() > file.size.width() || y + size.height() > file.size.height())
        throw Damage(Tr::tr("the frame reaches outside the canvas"));
    const int delay = in.big<quint16>();
    const int perSecond = in.big<quint16>();
    const quint8 disposal = in.byte();
    const quint8 blending = in.byte();
    if (disposal > 2 || blending > 1)
        throw Damage(Tr::tr("the frame has an unknown kind of disposal or blending"));

    const Patch patch{unpack(file, size, packed.data), QPoint(x, y), Disposal{disposal}, blending == 1};
    const double ms = 1000.0 * delay / (perSecond == 0 ? 100 : perSecond);
    job.addKey(canvas.show(patch), delay > 0 ? std::optional(ms) : std::nullopt);
}

void decodeApng(const QByteArray& bytes, AnimationJob& job)
{
    const Apng file = parse(bytes, job);
    const QSize size = checkedSize(file.size.width(), file.size.height());
    job.expect(file.patches.size(), file.patches.size() * areaOf(size));
    PatchCanvas canvas(size);
    for (const PackedPatch& patch : file.patches) {
        if (job.cancelled())
            return;
        job.enterNextFrame();
        addPatch(file, patch, canvas, job);
    }
    job.finishClip(file.plays);
    if (file.frameCount != file.patches.size())
        job.diagnostics().warn(job.file(), fill(Tr::tr("the file announces %1, but holds %2"),
                                                countOfFrames(file.frameCount), file.patches.size()));
}

} // namespace

bool isAnimatedPng(const FileHead& file)
{
    if (!file.bytes.startsWith(signature))
        return false;
    QFile input(file.path);
    const auto chunkStartAt = [&](qint64 position) {
        if (position + 8 <= file.bytes.size())
            return file.bytes.sliced(position, 8);
        const bool isThere = (input.isOpen() || input.open(QIODevice::ReadOnly)) && input.seek(position);
        return isThere ? input.read(8) : QByteArray();
    };
    // Metadata can push acTL out of the head, but it always comes before the pixels.
    for (qint64 position = qstrlen(signature);;) {
        const QByteArray start = chunkStartAt(position);
        if (start.size() < 8 || start.endsWith("IDAT") || start.endsWith('\0'))
            return false;
        if (start.endsWith("acTL"))
            return true;
        position += qint64{qFromBigEndian<quint32>(start.constData())} + 12;
    }
}

SourceContent readAnimatedPng(const Source& source, const QString& path, const ReadContext& context)
{
    return readAnimation(source, path, context, decodeApng);
}

} // namespace cel
