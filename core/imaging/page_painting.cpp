#include "imaging/page_painting.h"

#include <vector>

namespace cel {
namespace {

template <class Visit>
void forEachNeighbour(QPoint point, QSize size, const Visit& visit)
{
    for (int y = std::max(point.y() - 1, 0); y <= std::min(point.y() + 1, size.height() - 1); ++y) {
        for (int x = std::max(point.x() - 1, 0); x <= std::min(point.x() + 1, size.width() - 1); ++x)
            visit(x, y);
    }
}

/// Spreads colour outwards, a ring of pixels at a time.
class Bleeder {
public:
    explicit Bleeder(QImage& image)
        : m_size(image.size()), m_pixels(rowOf(image, 0)),
          m_states(static_cast<std::size_t>(m_size.width()) * m_size.height(), State::Clear)
    {
        std::transform(m_pixels, m_pixels + m_states.size(), m_states.begin(),
                       [](QRgb pixel) { return pixel != 0 ? State::Colored : State::Clear; });
    }

    void run()
    {
        std::vector<QPoint> ring;
        for (int y = 0; y < m_size.height(); ++y) {
            for (int x = 0; x < m_size.width(); ++x) {
                if (m_states[at(x, y)] == State::Colored)
                    queueNeighbours({x, y}, ring);
            }
        }
        for (int distance = 1; distance <= bleedReach; ++distance) {
            for (const QPoint point : ring)
                m_pixels[at(point.x(), point.y())] = meanAround(point);
            std::vector<QPoint> next;
            for (const QPoint point : ring) {
                m_states[at(point.x(), point.y())] = State::Colored;
                queueNeighbours(point, next);
            }
            ring = std::move(next);
        }
    }

private:
    enum class State : quint8 { Clear, Queued, Colored };

    [[nodiscard]] qsizetype at(int x, int y) const { return qsizetype{y} * m_size.width() + x; }

    void queueNeighbours(QPoint point, std::vector<QPoint>& ring)
    {
        forEachNeighbour(point, m_size, [&](int x, int y) {
            if (m_states[at(x, y)] == State::Clear) {
                m_states[at(x, y)] = State::Queued;
                ring.emplace_back(x, y);
            }
        });
    }

    [[nodiscard]] QRgb meanAround(QPoint point) const
    {
        int red = 0;
        int green = 0;
        int blue = 0;
        int count = 0;
        forEachNeighbour(point, m_size, [&](int x, int y) {
            if (m_states[at(x, y)] != State::Colored)
                return;
            red += qRed(m_pixels[at(x, y)]);
            green += qGreen(m_pixels[at(x, y)]);
            blue += qBlue(m_pixels[at(x, y)]);
            ++count;
        });
        return qRgba(red / count, green / count, blue / count, 0);
    }

    QSize m_size;
    QRgb* m_pixels;
    std::vector<State> m_states;
};

/// Pixels as they lie once turned.
struct TurnedView {
    const QRgb* corner; ///< The top left.
    qsizetype across;   ///< From a pixel to the one on its right.
    qsizetype down;

    static TurnedView of(const QImage& pixels, bool turned)
    {
        const qsizetype stride = pixels.bytesPerLine() / qsizetype{sizeof(QRgb)};
        if (turned)
            return {rowOf(pixels, pixels.height() - 1), -stride, 1};
        return {rowOf(pixels, 0), 1, stride};
    }
};

} // namespace

void stamp(const QImage& pixels, bool turned, int extrude, QImage& target, QPoint position)
{
    const QRect rect(position, turned ? pixels.size().transposed() : pixels.size());
    const int top = std::max(rect.top() - extrude, 0);
    const int bottom = std::min(rect.bottom() + extrude, target.height() - 1);
    const TurnedView view = TurnedView::of(pixels, turned);
    QRgb* const column = rowOf(target, 0) + rect.left();
    const qsizetype stride = target.bytesPerLine() / qsizetype{sizeof(QRgb)};
    // Turned pixels go in strips, so that only a few rows of the source are being read at once.
    const int strip = turned ? 16 : rect.width();
    for (int left = 0; left < rect.width(); left += strip) {
        const int width = std::min(strip, rect.width() - left);
        for (int y = top; y <= bottom; ++y) {
            const QRgb* in = view.corner + std::clamp(y - rect.top(), 0, rect.height() - 1) * view.down +
                             left * view.across;
            QRgb* out = column + y * stride + left;
            if (!turned) {
                std::copy_n(in, width, out);
                continue;
            }
            for (int x = 0; x < width; ++x)
                out[x] = in[x * view.across];
        }
    }
    for (int y = top; extrude > 0 && y <= bottom; ++y) {
        QRgb* out = column + y * stride;
        std::fill_n(out - extrude, extrude, out[0]);
        std::fill_n(out + rect.width(), extrude, out[rect.width() - 1]);
    }
}

void bleedColors(QImage& image)
{
    Bleeder(image).run();
}

void premultiply(QImage& image)
{
    for (int y = 0; y < image.height(); ++y) {
        QRgb* row = rowOf(image, y);
        std::transform(row, row + image.width(), row, [](QRgb pixel) { return qPremultiply(pixel); });
    }
}

} // namespace cel
