#include "slicing/key_color.h"

#include "image/frame_image.h"

#include <QHash>

#include <vector>

namespace cel {
namespace {

class Tally {
public:
    void add(QRgb color)
    {
        const int count = ++m_counts[color];
        ++m_total;
        if (count > m_most) {
            m_most = count;
            m_commonest = color;
        }
    }

    [[nodiscard]] QRgb commonest() const { return m_commonest; }
    [[nodiscard]] double share(QRgb color) const { return m_counts.value(color) / std::max(1.0, m_total); }

private:
    QHash<QRgb, int> m_counts;
    double m_total = 0;
    int m_most = 0;
    QRgb m_commonest = 0;
};

bool hasClearPixels(const QImage& sheet)
{
    for (int y = 0; y < sheet.height(); ++y) {
        const QRgb* end = rowOf(sheet, y) + sheet.width();
        if (std::find(rowOf(sheet, y), end, QRgb{0}) != end)
            return true;
    }
    return false;
}

/// Magenta, green or cyan at nearly full strength.
bool isVivid(QRgb color)
{
    const auto isFull = [](int channel) { return channel >= 248; };
    const auto isNone = [](int channel) { return channel <= 8; };
    if (isNone(qGreen(color)))
        return isFull(qRed(color)) && isFull(qBlue(color));
    return isFull(qGreen(color)) && isNone(qRed(color)) && (isFull(qBlue(color)) || isNone(qBlue(color)));
}

Tally edgeColors(const QImage& sheet)
{
    Tally tally;
    for (int x = 0; x < sheet.width(); ++x) {
        tally.add(rowOf(sheet, 0)[x]);
        tally.add(rowOf(sheet, sheet.height() - 1)[x]);
    }
    for (int y = 0; y < sheet.height(); ++y) {
        tally.add(rowOf(sheet, y)[0]);
        tally.add(rowOf(sheet, y)[sheet.width() - 1]);
    }
    return tally;
}

/// Of the columns that are one colour from top to bottom, as those between cells are.
Tally gutterColors(const QImage& sheet)
{
    std::vector<QRgb> colors(rowOf(sheet, 0), rowOf(sheet, 0) + sheet.width());
    for (int y = 1; y < sheet.height(); ++y) {
        std::transform(colors.begin(), colors.end(), rowOf(sheet, y), colors.begin(),
                       [](QRgb above, QRgb pixel) { return above == pixel ? pixel : 0; });
    }
    std::erase(colors, 0);
    Tally tally;
    for (const QRgb color : colors)
        tally.add(color);
    return tally;
}

} // namespace

QList<KeyCandidate> keyCandidates(const QImage& sheet)
{
    if (sheet.isNull() || hasClearPixels(sheet))
        return {};
    const Tally edge = edgeColors(sheet);
    const Tally gutters = gutterColors(sheet);
    QList<KeyCandidate> candidates;
    const auto offer = [&](QRgb color, double share) {
        const bool isNew = candidates.isEmpty() || candidates.first().color != color;
        if (isNew && qAlpha(color) == 255 && (share >= 0.5 || isVivid(color)))
            candidates.append({color, isVivid(color), edge.share(color) >= 0.9});
    };
    offer(gutters.commonest(), gutters.share(gutters.commonest()));
    offer(edge.commonest(), edge.share(edge.commonest()));
    return candidates;
}

} // namespace cel
