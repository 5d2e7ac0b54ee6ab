// Scores are in the units of DivisionFit::evenness: separating twice as many figures adds log 2, about 0.7.
#include "slicing/grid_search.h"

#include "slicing/size_hint.h"

#include <cmath>
#include <map>

namespace cel {
namespace {

constexpr int widestGap = 32;
constexpr size_t choicesPerSide = 5;

constexpr double crossingPenalty = 4;
constexpr double driftPenalty = 4;
constexpr double oneWayGapPenalty = 0.1;
constexpr double squareBonus = 0.2;
constexpr double roundSizeBonus = 0.06;
constexpr double inStepBonus = 0.2;
constexpr double snugBonus = 0.08;

/// What lies beyond the last cell.
enum class Ending : quint8 { Margin, OtherGap, UnusedSpace };

struct Choice {
    Division division;
    DivisionFit fit;
    Ending ending;
    double score;
};

Ending endingOf(int side, Division division)
{
    const auto [cell, margin, spacing] = division;
    const int rest = (side - margin - cell) % (cell + spacing);
    if (rest == margin)
        return Ending::Margin;
    return rest == 0 || rest == spacing ? Ending::OtherGap : Ending::UnusedSpace;
}

std::optional<Choice> choiceOf(const LineProfile& profile, Division division)
{
    const std::optional<DivisionFit> fit = profile.fit(division);
    if (!fit)
        return std::nullopt;
    const Ending ending = endingOf(profile.length(), division);
    // Any two figures line up at some cell size, so drift counts for less with only two.
    const double driftWeight = fit->filled <= 2 ? driftPenalty / 2 : driftPenalty;
    double score = fit->evenness - crossingPenalty * fit->crossing - driftWeight * fit->drift;
    score += fit->filled >= 4 && fit->drift * division.cell < 0.5 ? inStepBonus : 0;
    score += division.cell % 8 == 0 ? roundSizeBonus : 0;
    score += division.spacing > 0 ? snugBonus * fit->snugness : 0;
    if (ending != Ending::Margin)
        score -= ending == Ending::OtherGap ? 0.15 : 0.35;
    // With only one filled band, there is no evidence for cutting along this axis.
    if (fit->filled == 1 && 2 * division.cell <= profile.length())
        score -= 0.1;
    return Choice{division, *fit, ending, score};
}

bool isPlausible(const Choice& choice)
{
    const DivisionFit& fit = choice.fit;
    if (choice.ending == Ending::UnusedSpace)
        return fit.crossing == 0 && fit.drift < 0.08;
    // With many cuts, a few may graze a figure. A single cut through art may be through one figure's neck.
    return fit.crossing <= std::min(0.3, 0.04 * (fit.filled - 1));
}

std::vector<Choice> bestChoices(const LineProfile& profile, int margin, int spacing)
{
    std::vector<Choice> choices;
    const int room = profile.length() - margin;
    for (int cell = std::min(smallestCell, profile.length()); cell <= room; ++cell) {
        const Division division{cell, margin, spacing};
        if (margin + spacing > 0 && endingOf(profile.length(), division) == Ending::UnusedSpace)
            continue;
        if (const auto choice = choiceOf(profile, division); choice && isPlausible(*choice))
            choices.push_back(*choice);
    }
    std::stable_sort(choices.begin(), choices.end(),
                     [](const Choice& a, const Choice& b) { return a.score > b.score; });
    choices.resize(std::min(choices.size(), choicesPerSide));
    return choices;
}

/// Clear space round figures could always be taken for margin and spacing, so a grid with none wins a tie.
double gapPenalty(int margin, int spacing)
{
    if (margin + spacing == 0)
        return 0;
    const bool isUsual = margin == 0 || spacing == 0 || margin == spacing;
    return (isUsual ? 0.24 : 0.36) + 0.005 * std::max(margin, spacing);
}

GridFit gridOf(const Choice& across, const Choice& down)
{
    const int width = across.division.cell;
    Slicing slicing = Slicing::grid({width, down.division.cell});
    slicing.margin = {across.division.margin, down.division.margin};
    slicing.spacing = {across.division.spacing, down.division.spacing};
    slicing.skipEmpty = true;
    const int margin = std::max(across.division.margin, down.division.margin);
    const int spacing = std::max(across.division.spacing, down.division.spacing);
    const bool differsByAxis =
        slicing.margin != slicing.margin.transposed() || slicing.spacing != slicing.spacing.transposed();
    // Any two figures fit some margin and spacing, so they are weak evidence for one.
    const bool isUnproven =
        margin + spacing > 0 && std::max(across.fit.filled, down.fit.filled) <= 2 && across.fit.snugness == 0;
    const double penalty =
        gapPenalty(margin, spacing) * (isUnproven ? 1.5 : 1) + (differsByAxis ? oneWayGapPenalty : 0);
    const double shape = width == down.division.cell ? squareBonus : 0;
    return {slicing, across.fit, down.fit, across.ending == Ending::Margin && down.ending == Ending::Margin,
            across.score + down.score + shape - penalty};
}

using BestByCounts = std::map<std::pair<int, int>, GridFit>;

void keepBest(BestByCounts& best, const std::vector<Choice>& columns, const std::vector<Choice>& rows)
{
    for (const Choice& across : columns) {
        for (const Choice& down : rows) {
            const GridFit grid = gridOf(across, down);
            GridFit& kept = best.try_emplace({across.fit.filled, down.fit.filled}, grid).first->second;
            if (grid.score > kept.score)
                kept = grid;
        }
    }
}

/// Keeps the choices that span the sheet exactly and have several filled bands. Spacing along only one axis
/// is believed only if the art touches the edges of its cells, hence `leastSnugness`.
std::vector<Choice> fillingTheSide(std::vector<Choice> choices, double leastSnugness)
{
    std::erase_if(choices, [&](const Choice& it) {
        return it.fit.filled < 2 || it.fit.snugness < leastSnugness || it.ending != Ending::Margin;
    });
    return choices;
}

/// The margin and spacing with which cells of this length best fill one side.
std::optional<Choice> bestWithCell(const LineProfile& profile, int cell)
{
    std::optional<Choice> best;
    const auto worth = [](const Choice& it) {
        return it.score - gapPenalty(it.division.margin, it.division.spacing);
    };
    for (int margin = 0; margin <= widestGap; ++margin) {
        for (int spacing = 0; spacing <= widestGap; ++spacing) {
            const std::optional<Choice> choice = choiceOf(profile, {cell, margin, spacing});
            if (choice && choice->ending == Ending::Margin && choice->fit.crossing == 0 &&
                (!best || worth(*choice) > worth(*best)))
                best = choice;
        }
    }
    return best;
}

} // namespace

GridSearch::GridSearch(const Labelling& labelling)
    : m_columns(LineProfile::ofColumns(labelling)), m_rows(LineProfile::ofRows(labelling))
{
}

int GridSearch::widestMargin() const
{
    const int limit = std::min({widestGap, m_columns.length(), m_rows.length()});
    int margin = 0;
    while (margin < limit && m_columns.isClear(0, margin + 1) && m_rows.isClear(0, margin + 1))
        ++margin;
    return margin;
}

QList<GridFit> GridSearch::best() const
{
    BestByCounts best;
    for (int margin = 0, widest = widestMargin(); margin <= widest; ++margin) {
        const std::vector<Choice> closeColumns = bestChoices(m_columns, margin, 0);
        const std::vector<Choice> closeRows = bestChoices(m_rows, margin, 0);
        keepBest(best, closeColumns, closeRows);
        for (int spacing = 1; spacing <= widestGap; ++spacing) {
            const std::vector<Choice> columns = bestChoices(m_columns, margin, spacing);
            const std::vector<Choice> rows = bestChoices(m_rows, margin, spacing);
            keepBest(best, columns, rows);
            keepBest(best, fillingTheSide(columns, 0.5), fillingTheSide(closeRows, 0));
            keepBest(best, fillingTheSide(closeColumns, 0), fillingTheSide(rows, 0.5));
        }
    }
    QList<GridFit> grids;
    for (const auto& [counts, grid] : best)
        grids.append(grid);
    std::stable_sort(grids.begin(), grids.end(),
                     [](const GridFit& a, const GridFit& b) { return a.score > b.score; });
    return grids;
}

std::optional<GridFit> GridSearch::gapless() const
{
    const std::vector<Choice> columns = bestChoices(m_columns, 0, 0);
    const std::vector<Choice> rows = bestChoices(m_rows, 0, 0);
    return columns.empty() || rows.empty() ? std::nullopt
                                           : std::optional(gridOf(columns.front(), rows.front()));
}

std::optional<GridFit> GridSearch::withCell(QSize cell) const
{
    std::optional<GridFit> best;
    for (int margin = 0, widest = widestMargin(); margin <= widest; ++margin) {
        for (int spacing = 0; spacing <= widestGap; ++spacing) {
            const auto across = choiceOf(m_columns, {cell.width(), margin, spacing});
            const auto down = choiceOf(m_rows, {cell.height(), margin, spacing});
            if (!across || !down || std::max(across->ending, down->ending) == Ending::UnusedSpace)
                continue;
            if (const GridFit grid = gridOf(*across, *down); !best || grid.score > best->score)
                best = grid;
        }
    }
    if (best)
        return best;
    const std::optional<Choice> across = bestWithCell(m_columns, cell.width());
    const std::optional<Choice> down = bestWithCell(m_rows, cell.height());
    return across && down ? std::optional(gridOf(*across, *down)) : std::nullopt;
}

} // namespace cel
