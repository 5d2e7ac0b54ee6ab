#include "image/codecs/webp_decoder.h"

#include "image/frame_image.h"

#include <memory>

#include <webp/decode.h>
#include <webp/demux.h>

namespace cel {

QSize sizeOfWebp(QByteArrayView bytes)
{
    QSize size;
    WebPGetInfo(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size(), &size.rwidth(),
                &size.rheight());
    return size;
}

QImage decodeStillWebp(QByteArrayView bytes)
{
    const QSize size = sizeOfWebp(bytes);
    if (size.isEmpty() || !isWithinImageLimits(size.width(), size.height()))
        return {};
    const WebPData data{reinterpret_cast<const uint8_t*>(bytes.data()), static_cast<size_t>(bytes.size())};
    if (!std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)>(WebPDemux(&data), WebPDemuxDelete))
        return {};
    // The decoder of animations reads stills too, but not the other way round.
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    if (!decoder)
        throw std::bad_alloc();
    WebPAnimInfo info{};
    uint8_t* pixels = nullptr;
    int endMs = 0;
    if (WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 ||
        WebPAnimDecoderGetNext(decoder.get(), &pixels, &endMs) == 0)
        return {};
    const QImage canvas(pixels, static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height),
                        QImage::Format_RGBA8888);
    return allocated(canvas.convertToFormat(pixelFormat));
}

} // namespace cel
