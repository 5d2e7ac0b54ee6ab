#include "slicing/feet.h"

#include "image/frame_image.h"

#include <numeric>
#include <vector>

namespace cel {
namespace {

/// Calls `visit` for each visible pixel, with its x and the side of the largest solid square that has it
/// as its bottom right corner.
template <class Visit>
void visitSquares(const QImage& figure, Visit visit)
{
    std::vector<int> sides(figure.width());
    for (int y = 0; y < figure.height(); ++y) {
        const QRgb* row = rowOf(figure, y);
        int left = 0;
        int aboveLeft = 0;
        for (int x = 0; x < figure.width(); ++x) {
            const int above = sides[x];
            left = sides[x] = row[x] == 0 ? 0 : 1 + std::min({left, above, aboveLeft});
            aboveLeft = above;
            if (left > 0)
                visit(x, left);
        }
    }
}

int floorUnder(const QImage& figure, int left, int end)
{
    const auto isClear = [&](int y) {
        return std::all_of(rowOf(figure, y) + left, rowOf(figure, y) + end, [](QRgb it) { return it == 0; });
    };
    int floor = figure.height();
    while (floor > 0 && isClear(floor - 1))
        --floor;
    return floor;
}

} // namespace

QPoint feetPosition(const QImage& figure)
{
    // The body is wherever a square of over half the thickest part fits.
    int thickest = 0;
    visitSquares(figure, [&](int /*x*/, int side) { thickest = std::max(thickest, side); });
    if (thickest == 0)
        return {figure.width() / 2, figure.height()};
    const int probe = thickest / 2 + 1;
    std::vector<qint64> fits(figure.width());
    visitSquares(figure, [&](int x, int side) { fits[x] += side >= probe ? 1 : 0; });

    std::partial_sum(fits.begin(), fits.end(), fits.begin());
    const auto endOfFit = [&](qint64 rank) {
        return static_cast<int>(std::lower_bound(fits.begin(), fits.end(), rank) - fits.begin()) + 1;
    };
    const int middle = (endOfFit((fits.back() + 1) / 2) + endOfFit(fits.back() / 2 + 1) - probe) / 2;
    // Feet may stride a little beyond the body.
    const int left = std::max(0, endOfFit(1) - 2 * probe);
    const int end = std::min(figure.width(), endOfFit(fits.back()) + probe);
    return {middle, floorUnder(figure, left, end)};
}

} // namespace cel
