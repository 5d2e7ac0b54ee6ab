// Decides which rectangles share a page.
#include "packing/packer.h"

#include "base/parallel.h"
#include "packing/page_search.h"

#include <deque>
#include <map>
#include <numeric>
#include <optional>

namespace cel {
namespace {

using Group = std::vector<int>; ///< Indices of sizes, in order.

/// How many placements the search for smaller pages may try, on all pages together.
constexpr qsizetype work = 200'000;

int attemptsFor(qsizetype onPage, qsizetype inAll)
{
    constexpr qsizetype fewest = 24;
    constexpr qsizetype mostForEachPiece = 100;
    return static_cast<int>(std::clamp(work / inAll, fewest, std::max(fewest, mostForEachPiece * onPage)));
}

/// Sets of groups that are joined by sizes which they share.
std::vector<std::vector<Group>> familiesOf(const std::vector<Group>& groups, qsizetype sizeCount)
{
    std::vector<int> parents(sizeCount);
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](int index) {
        while (parents[index] != index)
            index = parents[index] = parents[parents[index]];
        return index;
    };
    for (const Group& group : groups) {
        for (const int index : group)
            parents[rootOf(index)] = rootOf(group.front());
    }
    std::map<int, std::vector<Group>> byRoot;
    for (const Group& group : groups)
        byRoot[rootOf(group.front())].push_back(group);
    std::vector<std::vector<Group>> families;
    families.reserve(byRoot.size());
    for (auto& [root, family] : byRoot)
        families.push_back(std::move(family));
    return families;
}

template <class List>
List sortedSet(List list)
{
    std::sort(list.begin(), list.end());
    list.erase(std::unique(list.begin(), list.end()), list.end());
    return list;
}

Group joined(const std::vector<Group>& groups)
{
    Group all;
    for (const Group& group : groups)
        all.insert(all.end(), group.begin(), group.end());
    return sortedSet(std::move(all));
}

class Paginator {
public:
    Paginator(const QList<QSize>& sizes, const PageRules& rules, const Progress& progress)
        : m_rules(rules), m_progress(progress), m_placed(sizes.size(), false)
    {
        for (const QSize size : sizes) {
            m_pieces.push_back({static_cast<int>(m_pieces.size()), size.width() + rules.padding,
                                size.height() + rules.padding});
        }
    }

    std::vector<Layout> run(const QList<QList<int>>& groups)
    {
        Group all(m_pieces.size());
        std::iota(all.begin(), all.end(), 0);
        if (const std::optional<Layout> whole = layoutOf(all, thorough()))
            return {*whole};
        queue(groupsThatFit(groups));
        std::vector<Layout> pages;
        for (admit(); !m_candidates.empty() && !m_progress.cancelled(); admit()) {
            const auto isSingle = [](const Group& group) { return group.size() == 1; };
            pages.push_back(std::ranges::all_of(m_candidates, isSingle)
                                ? fullestLayout(piecesOf(joined(m_candidates)), m_rules, 0)
                                : pageOfGroups());
            strikeOut(pages.back());
        }
        return pages;
    }

private:
    /// How many attempts to spend where success would save a page, or keep a group whole.
    [[nodiscard]] int thorough() const
    {
        return static_cast<int>(std::min<qsizetype>(work / 4 / std::ssize(m_pieces), 200));
    }

    [[nodiscard]] qint64 pageArea() const
    {
        const qint64 side = m_rules.maxSize + m_rules.overhang();
        return side * side;
    }

    [[nodiscard]] qint64 areaOf(const Group& group) const
    {
        return std::accumulate(group.begin(), group.end(), qint64{0},
                               [this](qint64 sum, int index) { return sum + m_pieces[index].area(); });
    }

    [[nodiscard]] std::vector<Piece> piecesOf(const Group& group) const
    {
        std::vector<Piece> pieces;
        pieces.reserve(group.size());
        for (const int index : group)
            pieces.push_back(m_pieces[index]);
        return pieces;
    }

    /// None if they do not all fit on a page.
    [[nodiscard]] std::optional<Layout> layoutOf(const Group& group, int attempts) const
    {
        if (areaOf(group) > pageArea() || m_progress.cancelled())
            return std::nullopt;
        Layout layout = fullestLayout(piecesOf(group), m_rules, attempts);
        return layout.placed.size() == group.size() ? std::optional(std::move(layout)) : std::nullopt;
    }

    /// The groups that fit on one page. Groups that share rectangles are joined, if they fit together.
    [[nodiscard]] std::vector<Group> groupsThatFit(const QList<QList<int>>& given) const
    {
        std::vector<Group> groups;
        for (const QList<int>& group : given) {
            if (Group set = sortedSet(Group(group.begin(), group.end())); set.size() > 1)
                groups.push_back(std::move(set));
        }
        const auto fits = [this](const Group& group) { return layoutOf(group, thorough()).has_value(); };
        std::vector<Group> kept;
        for (const std::vector<Group>& family : familiesOf(sortedSet(groups), std::ssize(m_pieces))) {
            if (Group whole = joined(family); family.size() > 1 && fits(whole))
                kept.push_back(std::move(whole));
            else
                std::copy_if(family.begin(), family.end(), std::back_inserter(kept), fits);
        }
        return kept;
    }

    /// Queues the groups, and then each rectangle that is in none, largest first.
    void queue(std::vector<Group> groups)
    {
        const auto groupCount = std::ssize(groups);
        const Group grouped = joined(groups);
        for (const Piece& piece : m_pieces) {
            if (!std::ranges::binary_search(grouped, piece.index))
                groups.push_back({piece.index});
        }
        const auto isLarger = [this](const Group& a, const Group& b) { return areaOf(a) > areaOf(b); };
        std::stable_sort(groups.begin(), groups.begin() + groupCount, isLarger);
        std::stable_sort(groups.begin() + groupCount, groups.end(), isLarger);
        m_waiting.assign(std::move_iterator(groups.begin()), std::move_iterator(groups.end()));
    }

    /// Moves waiting groups to the candidates until there are enough to fill a page well. The limit keeps the
    /// work for one page from growing with the project.
    void admit()
    {
        constexpr std::size_t enoughPieces = 8192;
        constexpr qint64 enoughPages = 4;
        std::size_t pieces = 0;
        qint64 area = 0;
        for (const Group& group : m_candidates) {
            pieces += group.size();
            area += areaOf(group);
        }
        for (; !m_waiting.empty() && (pieces < enoughPieces || area < enoughPages * pageArea());
             m_waiting.pop_front()) {
            Group& group = m_waiting.front();
            dropPlaced(group);
            pieces += group.size();
            area += areaOf(group);
            if (!group.empty())
                m_candidates.push_back(std::move(group));
        }
    }

    void dropPlaced(Group& group) const
    {
        if (!m_rules.repeatShared)
            std::erase_if(group, [this](int index) { return m_placed[index]; });
    }

    /// The first candidate, and each of the others for which `area` still has room.
    [[nodiscard]] Group firstFit(qint64 area) const
    {
        std::vector<bool> taken(m_pieces.size(), false);
        Group chosen;
        for (const Group& group : m_candidates) {
            qint64 added = 0;
            for (const int index : group)
                added += taken[index] ? 0 : m_pieces[index].area();
            if (added > area && !chosen.empty())
                continue;
            area -= added;
            for (const int index : group) {
                if (!taken[index])
                    chosen.push_back(index);
                taken[index] = true;
            }
        }
        return chosen;
    }

    /// Bisects for the largest area at which firstFit()'s choice still fits on a page.
    [[nodiscard]] Layout fullestFirstFit() const
    {
        constexpr int mostTries = 8;
        Layout best = fullestLayout(piecesOf(m_candidates.front()), m_rules, thorough());
        qint64 fits = best.area;
        qint64 tooMuch = pageArea();
        qint64 area = pageArea();
        for (int i = 0; i < mostTries && tooMuch - fits > pageArea() / 256; ++i) {
            const Group chosen = firstFit(area);
            Layout layout = fullestLayout(piecesOf(chosen), m_rules, 0);
            const bool isWhole = layout.placed.size() == chosen.size();
            (isWhole ? fits : tooMuch) = area;
            // With many pieces, the area that a failed try placed is a better next guess than the midpoint.
            area = std::max((fits + tooMuch) / 2, isWhole ? 0 : layout.area - (area - layout.area) / 2);
            if (isWhole && layout.area > best.area)
                best = std::move(layout);
        }
        return best;
    }

    /// Fills a page with whole groups, and then tries to add a few more, one by one.
    [[nodiscard]] Layout pageOfGroups() const
    {
        Layout best = fullestFirstFit();
        int offers = std::min(thorough() / 4, 12);
        Group held = indicesOf(best);
        for (auto group = m_candidates.begin(); group != m_candidates.end() && offers > 0; ++group) {
            Group more;
            std::set_difference(group->begin(), group->end(), held.begin(), held.end(),
                                std::back_inserter(more));
            if (more.empty() || best.area + areaOf(more) > pageArea())
                continue;
            more.insert(more.end(), held.begin(), held.end());
            if (const std::optional<Layout> layout = layoutOf(more, 0)) {
                best = *layout;
                held = indicesOf(best);
            }
            --offers;
        }
        return best;
    }

    static Group indicesOf(const Layout& layout)
    {
        Group indices;
        for (const Layout::Placed& placed : layout.placed)
            indices.push_back(placed.piece.index);
        return sortedSet(indices);
    }

    void strikeOut(const Layout& page)
    {
        const Group held = indicesOf(page);
        for (const int index : held)
            m_placed[index] = true;
        for (Group& group : m_candidates)
            dropPlaced(group);
        std::erase_if(m_candidates, [&](const Group& group) {
            return std::all_of(group.begin(), group.end(), [&](int index) {
                return std::binary_search(held.begin(), held.end(), index);
            });
        });
    }

    const PageRules& m_rules;
    const Progress& m_progress;
    std::vector<Piece> m_pieces;
    std::vector<bool> m_placed;
    std::vector<Group> m_candidates; ///< For the next page.
    std::deque<Group> m_waiting;     ///< To become candidates.
};

} // namespace

QList<PackedPage> packRectangles(const QList<QSize>& sizes, const QList<QList<int>>& groups,
                                 const PageRules& rules, const Progress& progress)
{
    if (sizes.isEmpty())
        return {};
    const auto finish = [&](const Layout& loose) {
        const Layout layout =
            tightened(loose, rules, attemptsFor(std::ssize(loose.placed), sizes.size()), progress);
        PackedPage page{pageSizeOf(layout, rules), {}};
        for (const auto& [piece, x, y] : layout.placed)
            page.spots.append({piece.index, {x + rules.border, y + rules.border}, piece.rotated});
        return page;
    };
    const std::vector<Layout> pages = Paginator(sizes, rules, progress).run(groups);
    return mappedInParallel(pages, finish);
}

} // namespace cel
