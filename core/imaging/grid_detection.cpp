#include "imaging/grid_detection.h"

#include "imaging/frame_image.h"

#include <QRegularExpression>

#include <numeric>
#include <vector>

namespace cel {
namespace {

constexpr int smallestCell = 8;
// A right cut may graze a figure, but meets far less art than a line at random does.
constexpr double toleratedCrossing = 0.15;
// Cutting small figures' cells in halves or thirds crosses nothing, but leaves many of them empty.
constexpr double toleratedEmptyShare = 0.3;

const QRegularExpression& sizeHint()
{
    static const QRegularExpression pattern(
        R"([ _-]*[(\[]?(?:(\d{1,4}) ?[x×] ?(\d{1,4})(?: ?px)?|strip(\d{1,4}))[)\]]?)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// For each column, or each row: its visible pixels, and how many of them touch one in the line before.
struct Profile {
    std::vector<int> visible;
    std::vector<int> joined;

    explicit Profile(int length) : visible(length), joined(length) {}
};

std::pair<Profile, Profile> profilesOf(const QImage& sheet)
{
    Profile columns(sheet.width());
    Profile rows(sheet.height());
    for (int y = 0; y < sheet.height(); ++y) {
        const QRgb* row = rowOf(sheet, y);
        const QRgb* above = y > 0 ? rowOf(sheet, y - 1) : nullptr;
        for (int x = 0; x < sheet.width(); ++x) {
            if (row[x] == 0)
                continue;
            ++columns.visible[x];
            ++rows.visible[y];
            columns.joined[x] += x > 0 && row[x - 1] != 0 ? 1 : 0;
            rows.joined[y] += above != nullptr && above[x] != 0 ? 1 : 0;
        }
    }
    return {columns, rows};
}

bool cutsBetweenFigures(const Profile& profile, int cell, double meanJoined)
{
    const auto length = static_cast<int>(profile.visible.size());
    double crossing = 0;
    int filled = 0;
    int used = 0; // Up to the last filled cell: sheets often end in empty ones.
    for (int start = 0; start < length; start += cell) {
        crossing += profile.joined[start];
        const auto first = profile.visible.begin() + start;
        if (std::any_of(first, first + cell, [](int count) { return count > 0; })) {
            ++filled;
            used = start / cell + 1;
        }
    }
    return filled >= 2 && filled >= (1 - toleratedEmptyShare) * used &&
           crossing / (used - 1) <= toleratedCrossing * meanJoined;
}

int cellLengthOf(const Profile& profile)
{
    const auto length = static_cast<int>(profile.visible.size());
    const double meanJoined = std::accumulate(profile.joined.begin(), profile.joined.end(), 0.0) / length;
    for (int cell = smallestCell; cell <= length / 2; ++cell) {
        if (length % cell == 0 && cutsBetweenFigures(profile, cell, meanJoined))
            return cell;
    }
    return length;
}

QSize namedCell(QSize sheet, const QString& fileStem)
{
    const QRegularExpressionMatch hint = sizeHint().match(fileStem);
    const int count = hint.captured(3).toInt();
    const QSize cell = count > 0 && sheet.width() % count == 0
                           ? QSize(sheet.width() / count, sheet.height())
                           : QSize(hint.captured(1).toInt(), hint.captured(2).toInt());
    const bool divides =
        !cell.isEmpty() && sheet.width() % cell.width() == 0 && sheet.height() % cell.height() == 0;
    // "4x2" is a count of cells, not their size.
    return divides && std::max(cell.width(), cell.height()) >= smallestCell ? cell : QSize();
}

} // namespace

GridGuess guessGrid(const QImage& sheet, const QString& fileStem)
{
    const QSize named = namedCell(sheet.size(), fileStem);
    if (named.isValid() && named != sheet.size())
        return {named, true};
    const auto [columns, rows] = profilesOf(sheet);
    return {QSize(cellLengthOf(columns), cellLengthOf(rows))};
}

QString withoutSizeHint(const QString& fileStem)
{
    const QString name = QString(fileStem).remove(sizeHint()).trimmed();
    return name.isEmpty() ? fileStem : name;
}

} // namespace cel
