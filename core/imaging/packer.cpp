// Decides which rectangles share a page.
#include "imaging/packer.h"

#include "imaging/page_search.h"
#include "imaging/parallel.h"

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
        if (const std::optional<Layout> whole = layoutOf(unplaced(), thorough()))
            return {*whole};
        gather(groups);
        std::vector<Layout> pages;
        for (Group rest = unplaced(); !rest.empty() || !m_groups.empty(); rest = unplaced()) {
            if (m_progress.cancelled())
                break;
            pages.push_back(m_groups.empty() ? fullestLayout(piecesOf(rest), m_rules, 0) : pageOfGroups());
            strikeOut(pages.back());
        }
        return pages;
    }

private:
    /// Attempts for a fit that saves a page, or keeps a group whole.
    [[nodiscard]] int thorough() const
    {
        return static_cast<int>(std::min<qsizetype>(work / 4 / std::ssize(m_pieces), 200));
    }

    [[nodiscard]] qint64 pageArea() const
    {
        const qint64 side = m_rules.maxSize + m_rules.padding;
        return side * side;
    }

    [[nodiscard]] qint64 areaOf(const Group& group) const
    {
        return std::accumulate(group.begin(), group.end(), qint64{0},
                               [this](qint64 sum, int index) { return sum + m_pieces[index].area(); });
    }

    [[nodiscard]] Group unplaced() const
    {
        Group rest;
        for (const Piece& piece : m_pieces) {
            if (!m_placed[piece.index])
                rest.push_back(piece.index);
        }
        return rest;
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

    /// Keeps the groups that fit on a page, largest first, joining those that share sizes where that fits
    /// too.
    void gather(const QList<QList<int>>& given)
    {
        std::vector<Group> groups;
        for (const QList<int>& group : given) {
            if (Group set = sortedSet(Group(group.begin(), group.end())); set.size() > 1)
                groups.push_back(std::move(set));
        }
        for (const std::vector<Group>& family : familiesOf(sortedSet(groups), std::ssize(m_pieces))) {
            Group joined;
            for (const Group& group : family)
                joined.insert(joined.end(), group.begin(), group.end());
            if (joined = sortedSet(joined); family.size() > 1 && layoutOf(joined, thorough()))
                m_groups.push_back(joined);
            else
                std::copy_if(family.begin(), family.end(), std::back_inserter(m_groups),
                             [this](const Group& group) { return layoutOf(group, thorough()).has_value(); });
        }
        std::stable_sort(m_groups.begin(), m_groups.end(),
                         [this](const Group& a, const Group& b) { return areaOf(a) > areaOf(b); });
    }

    /// The groups, and then each size that is in none, largest first.
    [[nodiscard]] std::vector<Group> candidates() const
    {
        std::vector<bool> taken = m_placed;
        for (const Group& group : m_groups) {
            for (const int index : group)
                taken[index] = true;
        }
        Group loose = unplaced();
        std::erase_if(loose, [&](int index) { return taken[index]; });
        std::stable_sort(loose.begin(), loose.end(),
                         [this](int a, int b) { return m_pieces[a].area() > m_pieces[b].area(); });
        std::vector<Group> all = m_groups;
        for (const int index : loose)
            all.push_back({index});
        return all;
    }

    /// The first candidate, and each of the others for which `area` still has room.
    [[nodiscard]] Group firstFit(const std::vector<Group>& candidates, qint64 area) const
    {
        std::vector<bool> taken(m_pieces.size(), false);
        Group chosen;
        for (const Group& group : candidates) {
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

    /// Finds by halving how much area a page will take, and then offers it a few more candidates one by one.
    [[nodiscard]] Layout pageOfGroups() const
    {
        constexpr int halvings = 8;
        constexpr int mostOffers = 12;
        const std::vector<Group> all = candidates();
        Layout best = fullestLayout(piecesOf(all.front()), m_rules, thorough());
        qint64 fits = best.area;
        qint64 tooMuch = 2 * pageArea() - fits;
        for (int i = 0; i < halvings && fits < pageArea(); ++i) {
            const qint64 area = (fits + tooMuch) / 2;
            const std::optional<Layout> layout = layoutOf(firstFit(all, area), 0);
            (layout ? fits : tooMuch) = area;
            if (layout && layout->area > best.area)
                best = *layout;
        }

        int offers = 0;
        Group held = indicesOf(best);
        for (auto group = all.begin(); group != all.end() && offers < mostOffers; ++group) {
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
            ++offers;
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
        std::erase_if(m_groups, [&](Group& group) {
            if (!m_rules.repeatShared)
                std::erase_if(group, [this](int index) { return m_placed[index]; });
            return std::all_of(group.begin(), group.end(), [&](int index) {
                return std::binary_search(held.begin(), held.end(), index);
            });
        });
    }

    const PageRules& m_rules;
    const Progress& m_progress;
    std::vector<Piece> m_pieces;
    std::vector<bool> m_placed;
    std::vector<Group> m_groups; ///< Those that have no page yet.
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
            page.spots.append({piece.index, {x, y}, piece.rotated});
        return page;
    };
    const std::vector<Layout> pages = Paginator(sizes, rules, progress).run(groups);
    return mappedInParallel(pages, finish);
}

} // namespace cel
