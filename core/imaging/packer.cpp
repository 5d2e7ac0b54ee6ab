#include "imaging/packer.h"

#include <cmath>
#include <numeric>
#include <optional>
#include <vector>

namespace cel {
namespace {

/// Fills a page from the top, remembering only the lower outline of what is on it.
class Skyline {
public:
    explicit Skyline(QSize room) : m_room(room), m_ledges{{0, 0}} {}

    std::optional<QPoint> place(QSize size)
    {
        std::optional<QPoint> best;
        for (std::size_t i = 0; i < m_ledges.size() && m_ledges[i].x + size.width() <= m_room.width(); ++i) {
            const int ceiling = best ? best->y() : m_room.height() - size.height() + 1;
            int y = 0;
            for (std::size_t j = i;
                 j < m_ledges.size() && m_ledges[j].x < m_ledges[i].x + size.width() && y < ceiling; ++j)
                y = std::max(y, m_ledges[j].y);
            if (y < ceiling)
                best = QPoint(m_ledges[i].x, y);
        }
        if (best)
            cover(best->x(), best->x() + size.width(), best->y() + size.height());
        return best;
    }

private:
    /// Runs from x to the next ledge's.
    struct Ledge {
        int x;
        int y;
    };

    void cover(int left, int right, int y)
    {
        const auto first =
            std::find_if(m_ledges.begin(), m_ledges.end(), [=](Ledge ledge) { return ledge.x >= left; });
        const auto last = std::find_if(first, m_ledges.end(), [=](Ledge ledge) { return ledge.x > right; });
        const Ledge remainder{right, std::prev(last)->y};
        m_ledges.insert(m_ledges.erase(first, last), {Ledge{left, y}, remainder});
        const auto level = [](Ledge a, Ledge b) { return a.y == b.y; };
        m_ledges.erase(std::unique(m_ledges.begin(), m_ledges.end(), level), m_ledges.end());
    }

    QSize m_room;
    std::vector<Ledge> m_ledges;
};

struct Item {
    qsizetype index;
    QSize size; // With padding at its right and bottom.
    QPoint position{};
};

struct Page {
    std::vector<Item> placed;
    std::vector<Item> rest;
    QSize extent{0, 0};

    // Of two pages with nearly the same area, the squarer is kinder to texture limits.
    [[nodiscard]] double cost() const
    {
        const double longer = std::max(extent.width(), extent.height());
        const double shorter = std::min(extent.width(), extent.height());
        return longer * shorter * (1 + 0.02 * (longer / shorter - 1));
    }
};

Page fillPage(const std::vector<Item>& items, QSize room)
{
    Page page;
    Skyline skyline(room);
    for (Item item : items) {
        if (const std::optional<QPoint> position = skyline.place(item.size)) {
            item.position = *position;
            page.placed.push_back(item);
            page.extent = page.extent.expandedTo(item.size + QSize(position->x(), position->y()));
        } else {
            page.rest.push_back(item);
        }
    }
    return page;
}

/// If everything fits, tries a fixed number of narrower widths and keeps the smallest page.
Page bestPage(const std::vector<Item>& items, int side)
{
    Page best = fillPage(items, {side, side});
    if (!best.rest.empty())
        return best;
    double area = 0;
    int widest = 0;
    for (const Item& item : items) {
        area += static_cast<double>(item.size.width()) * item.size.height();
        widest = std::max(widest, item.size.width());
    }
    constexpr int tries = 48;
    for (int i = 0; i < tries; ++i) {
        const auto width = static_cast<int>(std::sqrt(area) * (0.7 + 0.9 * i / tries));
        Page page = fillPage(items, {std::clamp(width, widest, side), side});
        if (page.rest.empty() && page.cost() < best.cost())
            best = std::move(page);
    }
    return best;
}

} // namespace

Packing packRectangles(const QList<QSize>& sizes, int maxSize, int padding)
{
    const QSize pad(padding, padding);
    std::vector<Item> items;
    items.reserve(sizes.size());
    for (qsizetype i = 0; i < sizes.size(); ++i)
        items.push_back({i, sizes[i] + pad});
    std::stable_sort(items.begin(), items.end(), [](const Item& a, const Item& b) {
        return std::pair(a.size.height(), a.size.width()) > std::pair(b.size.height(), b.size.width());
    });

    Packing packing;
    packing.spots.resize(sizes.size());
    while (!items.empty()) {
        // Padding may hang over the page's far edges.
        Page page = bestPage(items, maxSize + padding);
        for (const Item& item : page.placed)
            packing.spots[item.index] = {static_cast<int>(packing.pages.size()), item.position};
        packing.pages.append(page.extent - pad);
        items = std::move(page.rest);
    }
    return packing;
}

} // namespace cel
