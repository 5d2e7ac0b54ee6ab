// The canvas of a GIF or an APNG, whose frames are patches on what came before.
#pragma once

#include "image/frame_image.h"
#include "readers/animation/blend.h"

namespace cel {

/// What becomes of a patch's rectangle once its frame has been shown.
enum class Disposal : quint8 { Keep, Clear, Restore };

struct Patch {
    QImage pixels;
    QPoint at;
    Disposal disposal = Disposal::Keep;
    bool blends = true; ///< Or else its clear pixels replace what was there.
};

class PatchCanvas {
public:
    explicit PatchCanvas(QSize size) : m_image(clearImage(size)) {}

    /// The frame that the patch makes.
    QImage show(const Patch& patch)
    {
        const QRect area = QRect(patch.at, patch.pixels.size()) & m_image.rect();
        QImage frame = m_image;
        if (!patch.blends)
            clear(frame, area);
        blendPixels(patch.pixels, frame, patch.at);
        if (patch.disposal != Disposal::Restore)
            m_image = frame;
        if (patch.disposal == Disposal::Clear)
            clear(m_image, area);
        return frame;
    }

private:
    static void clear(QImage& image, QRect area)
    {
        for (int y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(rowOf(image, y) + area.left(), area.width(), 0);
    }

    QImage m_image;
};

} // namespace cel
