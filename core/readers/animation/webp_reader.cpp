// Animated WebP, which libwebp composes.
#include "readers/animation/animation.h"
#include "readers/animation/animation_readers.h"

#include <memory>

#include <webp/demux.h>

namespace cel {
namespace {

/// The start of the VP8X chunk's body: flags, and then the canvas's size.
constexpr qsizetype featuresAt = 20;

WebPData dataOf(const QByteArray& bytes)
{
    return {reinterpret_cast<const uint8_t*>(bytes.constData()), static_cast<size_t>(bytes.size())};
}

/// Read here, since the decoder allocates its canvas before it can be asked.
QSize canvasSize(const QByteArray& bytes)
{
    ByteReader in(bytes);
    in.skip(featuresAt + 4);
    const auto readSide = [&] {
        const int low = in.little<quint16>();
        return 1 + low + (in.byte() << 16);
    };
    const int width = readSide();
    return checkedSize(width, readSide());
}

/// None if the list of frames is damaged.
std::optional<qint64> frameCountOf(const QByteArray& bytes)
{
    const WebPData data = dataOf(bytes);
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> parts(WebPDemux(&data), WebPDemuxDelete);
    if (!parts)
        return std::nullopt;
    return WebPDemuxGetI(parts.get(), WEBP_FF_FRAME_COUNT);
}

void decodeWebp(const QByteArray& bytes, AnimationJob& job)
{
    const QSize size = canvasSize(bytes);
    const qint64 frames = frameCountOf(bytes).value_or(0);
    job.expect(frames, frames * areaOf(size));
    const WebPData data = dataOf(bytes);
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    if (!decoder && frames > 0)
        throw std::bad_alloc();
    WebPAnimInfo info{};
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &info) == 0)
        throw Damage(Tr::tr("the WebP's list of frames is damaged or cut short"));

    int startMs = 0;
    while (!job.cancelled() && WebPAnimDecoderHasMoreFrames(decoder.get()) != 0) {
        job.enterNextFrame();
        uint8_t* pixels = nullptr;
        int endMs = 0;
        if (WebPAnimDecoderGetNext(decoder.get(), &pixels, &endMs) == 0)
            throw Damage(Tr::tr("the pixels are damaged"));
        const QImage canvas(pixels, size.width(), size.height(), QImage::Format_RGBA8888);
        job.addKey(allocated(canvas.convertToFormat(pixelFormat)),
                   endMs > startMs ? std::optional(static_cast<double>(endMs) - startMs) : std::nullopt);
        startMs = endMs;
    }
    job.finishClip(info.loop_count);
}

} // namespace

bool isAnimatedWebp(const FileHead& file)
{
    if (file.bytes.size() <= featuresAt || !file.bytes.startsWith("RIFF") ||
        file.bytes.sliced(8, 8) != "WEBPVP8X" || (file.bytes[featuresAt] & ANIMATION_FLAG) == 0)
        return false;
    return frameCountOf(wholeFile(file.path)) != 1;
}

SourceContent readAnimatedWebp(const Source& source, const QString& path, const ReadContext& context)
{
    return readAnimation(source, path, context, decodeWebp);
}

} // namespace cel
