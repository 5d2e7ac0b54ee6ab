#include "packing/page_search.h"

#include "base/parallel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <random>

namespace cel {
namespace {

/// An order in which to offer the pieces to the skyline.
struct Order {
    std::vector<Piece> pieces;
    bool mayTurn = false;
};

int orderCount(const PageRules& rules)
{
    return rules.rotate ? 6 : 3;
}

/// The orders that pack well, upright ones first so that nothing is turned for no gain.
Order nthOrder(std::vector<Piece> pieces, qsizetype nth)
{
    enum class By : quint8 { Height, Area, Width };
    enum class Orientation : quint8 { AsGiven, Standing, Lying };
    constexpr std::array<std::pair<By, Orientation>, 6> orders{{{By::Height, Orientation::AsGiven},
                                                                {By::Area, Orientation::AsGiven},
                                                                {By::Width, Orientation::AsGiven},
                                                                {By::Height, Orientation::Standing},
                                                                {By::Area, Orientation::Standing},
                                                                {By::Area, Orientation::Lying}}};
    const By by = orders.at(nth).first;
    const Orientation orientation = orders.at(nth).second;
    for (Piece& piece : pieces) {
        if ((orientation == Orientation::Standing && piece.width > piece.height) ||
            (orientation == Orientation::Lying && piece.width < piece.height))
            piece = piece.turned();
    }
    const auto rankOf = [by](const Piece& piece) {
        const qint64 side = by == By::Width ? piece.width : piece.height;
        return std::tuple(by == By::Area ? piece.area() : side, piece.height, piece.width, -piece.index);
    };
    std::sort(pieces.begin(), pieces.end(),
              [&](const Piece& a, const Piece& b) { return rankOf(a) > rankOf(b); });
    return {std::move(pieces), orientation != Orientation::AsGiven};
}

qint64 areaOf(const std::vector<Piece>& pieces)
{
    qint64 area = 0;
    for (const Piece& piece : pieces)
        area += piece.area();
    return area;
}

/// Makes small random changes to an order. It avoids std's distributions, which differ between libraries.
class Shuffler {
public:
    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

    void disturb(Order& order)
    {
        Piece& piece = order.pieces[below(order.pieces.size())];
        if (order.mayTurn && piece.width != piece.height && below(3) == 0)
            piece = piece.turned();
        else
            std::swap(piece, order.pieces[below(order.pieces.size())]);
    }

private:
    std::minstd_rand m_random; // NOLINT(bugprone-random-generator-seed)
};

/// Lower is better. Area counts most; then a squarer page wins, as it suits texture limits; then a wider one.
qint64 costOf(QSize page)
{
    const qint64 longer = std::max(page.width(), page.height());
    const qint64 shorter = std::min(page.width(), page.height());
    constexpr qint64 areaWeight = 64;
    return longer * (areaWeight * shorter + longer - shorter) + (page.width() < page.height() ? 1 : 0);
}

/// Searches for a smaller page. Each attempt is on a page just smaller than the best so far, and one that
/// fails is scored by the area that it left out.
class Tightener {
public:
    Tightener(Layout layout, const PageRules& rules) : m_best(std::move(layout)), m_rules(rules)
    {
        std::vector<Piece> pieces;
        pieces.reserve(m_best.placed.size());
        for (const Layout::Placed& placed : m_best.placed)
            pieces.push_back(placed.piece.rotated ? placed.piece.turned() : placed.piece);
        for (int nth = 0; nth < orderCount(rules); ++nth)
            m_orders.push_back(nthOrder(pieces, nth));
    }

    Layout run(int attempts, const Progress& progress)
    {
        std::vector<Lead> leads = survey(attempts / 2, progress);
        // Each round keeps the better half of the leads, and gives each twice the attempts.
        for (std::size_t count = 8; count > 0 && !progress.cancelled(); count /= 2) {
            for (Lead& lead : leads)
                lead.missing =
                    lead.bestBefore == m_improvements ? lead.missing : attempt(lead.order, lead.width);
            std::stable_sort(leads.begin(), leads.end(), isCloser);
            leads.resize(std::min(leads.size(), count));
            for (Lead& lead : leads)
                climb(lead, attempts / 8 / static_cast<int>(leads.size()));
        }
        return std::move(m_best);
    }

private:
    /// A promising order and page width. `missing` is the area that it left out when m_improvements was
    /// `bestBefore`.
    struct Lead {
        Order order;
        int width = 0;
        qint64 missing = 0;
        int bestBefore = 0;
    };
    static bool isCloser(const Lead& a, const Lead& b) { return a.missing < b.missing; }

    /// Page widths, not counting the overhang.
    [[nodiscard]] std::vector<int> widthsToTry(int count) const
    {
        std::vector<int> widths;
        if (m_rules.powerOfTwo) {
            for (int width = m_rules.maxSize; width > 0; width /= 2)
                widths.push_back(width);
            return widths;
        }
        // Many pieces fill any shape, but a few may suit only a long one.
        const int reach = m_best.placed.size() > 100 ? 2 : 4;
        const int side = static_cast<int>(std::sqrt(static_cast<double>(m_best.area)));
        const int most = std::min(side * reach + 2 * m_rules.border, m_rules.maxSize);
        const int least =
            std::clamp(std::max(side / reach, side * side / (m_rules.maxSize + m_rules.overhang())), 1, most);
        for (qint64 step = 0; step < count; ++step)
            widths.push_back(least + static_cast<int>((most - least) * (count - step) / count));
        widths.erase(std::unique(widths.begin(), widths.end()), widths.end());
        return widths;
    }

    std::vector<Lead> survey(int attempts, const Progress& progress)
    {
        constexpr std::size_t mostLeads = 16;
        std::vector<Lead> leads;
        const std::vector<int> widths =
            widthsToTry(std::max(attempts / static_cast<int>(m_orders.size()), 4));
        for (const Order& order : m_orders) {
            for (int width : widths) {
                if (progress.cancelled())
                    break;
                const qint64 missing = attempt(order, width);
                // Later attempts are on smaller pages, so attempts are compared by the room that they wasted.
                const qint64 waste = missing + m_lastRoom - m_best.area;
                if (missing == m_best.area || (leads.size() == mostLeads && waste >= leads.back().missing))
                    continue;
                const Lead lead{order, width, waste, -1};
                leads.insert(std::upper_bound(leads.begin(), leads.end(), lead, isCloser), lead);
                leads.resize(std::min(leads.size(), mostLeads));
            }
        }
        return leads;
    }

    void climb(Lead& lead, int attempts)
    {
        Order order;
        for (int i = 0; i < attempts; ++i) {
            if (std::exchange(lead.bestBefore, m_improvements) != m_improvements)
                lead.missing = attempt(lead.order, lead.width);
            order = lead.order;
            int width = lead.width;
            if (!m_rules.powerOfTwo && m_shuffler.below(4) == 0) {
                const int step = 1 + width / 32;
                width = std::clamp(width - step + m_shuffler.below(2 * step + 1), 1, m_rules.maxSize);
            } else {
                m_shuffler.disturb(order);
            }
            if (const qint64 missing = attempt(order, width); missing <= lead.missing) {
                std::swap(lead.order, order);
                lead.width = width;
                lead.missing = missing;
            }
        }
    }

    /// The tallest page of this width that would be better than the best.
    [[nodiscard]] int heightToBeat(int width) const
    {
        const qint64 best = costOf(pageSizeOf(m_best, m_rules));
        int fits = 0;
        for (int step = static_cast<int>(std::bit_floor(static_cast<unsigned>(m_rules.maxSize))); step > 0;
             step /= 2) {
            if (fits + step <= m_rules.maxSize && costOf({width, fits + step}) < best)
                fits += step;
        }
        return m_rules.powerOfTwo ? static_cast<int>(std::bit_floor(static_cast<unsigned>(fits))) : fits;
    }

    /// Tries one layout, and keeps it if every piece fits. Returns the area of the pieces left out.
    qint64 attempt(const Order& order, int width)
    {
        const QSize room(width + m_rules.overhang(), heightToBeat(width) + m_rules.overhang());
        m_lastRoom = qint64{room.width()} * room.height();
        if (m_lastRoom < m_best.area || std::min(room.width(), room.height()) <= m_rules.padding)
            return m_best.area;
        const Layout& layout = m_skyline.fill(order.pieces, room, order.mayTurn);
        if (layout.area < m_best.area)
            return m_best.area - layout.area;
        m_best = layout;
        m_lastRoom = qint64{layout.extent.width()} * layout.extent.height();
        ++m_improvements;
        return 0;
    }

    Layout m_best;
    const PageRules& m_rules;
    std::vector<Order> m_orders;
    Skyline m_skyline;
    Shuffler m_shuffler;
    int m_improvements = 0;
    qint64 m_lastRoom = 0;
};

} // namespace

QSize pageSizeOf(const Layout& layout, const PageRules& rules)
{
    // Padding may hang over the page's far edges.
    const auto side = [&](int extent) {
        const int drawn = extent - rules.overhang();
        return rules.powerOfTwo ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(drawn))) : drawn;
    };
    return {side(layout.extent.width()), side(layout.extent.height())};
}

Layout fullestLayout(const std::vector<Piece>& pieces, const PageRules& rules, int attempts)
{
    const QSize room(rules.maxSize + rules.overhang(), rules.maxSize + rules.overhang());
    const qint64 area = areaOf(pieces);
    // Orders are tried side by side where there is enough work to share, and the earliest best one wins.
    constexpr std::size_t fewestToShare = 200;
    std::vector<std::pair<Order, Layout>> tried(orderCount(rules));
    std::atomic<qsizetype> firstWhole = std::ssize(tried);
    const auto attempt = [&](qsizetype nth) {
        if (nth > firstWhole)
            return;
        auto& [order, layout] = tried[nth];
        order = nthOrder(pieces, nth);
        layout = Skyline().fill(order.pieces, room, order.mayTurn);
        if (layout.area == area)
            firstWhole = nth;
    };
    if (pieces.size() >= fewestToShare) {
        forEachInParallel(std::ssize(tried), attempt);
    } else {
        for (qsizetype nth = 0; nth < std::ssize(tried); ++nth)
            attempt(nth);
    }
    auto [bestOrder, best] =
        std::move(*std::ranges::max_element(tried, {}, [](const auto& it) { return it.second.area; }));

    Skyline skyline;
    Shuffler shuffler;
    for (int i = 0; i < attempts && best.area < area; ++i) {
        Order order = bestOrder;
        for (int changes = 1 + shuffler.below(3); changes > 0; --changes)
            shuffler.disturb(order);
        if (const Layout& layout = skyline.fill(order.pieces, room, order.mayTurn); layout.area > best.area) {
            best = layout;
            bestOrder = std::move(order);
        }
    }
    return best;
}

Layout tightened(Layout layout, const PageRules& rules, int attempts, const Progress& progress)
{
    return Tightener(std::move(layout), rules).run(attempts, progress);
}

} // namespace cel
