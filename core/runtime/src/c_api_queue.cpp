#include "c_api.hpp"

#include <algorithm>
#include <vector>

namespace celwright::c {

/// A ring of items, oldest first, that grows when it is full.
template <class Item>
class Lane {
public:
    explicit Lane(std::size_t room) : m_ring(room) {}

    void add(const Item& item)
    {
        if (m_count == m_ring.size()) {
            std::rotate(m_ring.begin(), m_ring.begin() + static_cast<std::ptrdiff_t>(m_first), m_ring.end());
            m_first = 0;
            m_ring.resize(2 * m_count + 1);
        }
        m_ring[wrapped(m_first + m_count++)] = item;
    }

    /// A copy, so that adding more does not disturb it. Null if there is none.
    Item* take()
    {
        if (m_count == 0)
            return nullptr;
        m_taken = m_ring[m_first];
        m_first = wrapped(m_first + 1);
        --m_count;
        return &m_taken;
    }

    void clear() { m_count = 0; }

private:
    [[nodiscard]] std::size_t wrapped(std::size_t index) const
    {
        return index < m_ring.size() ? index : index - m_ring.size();
    }

    std::vector<Item> m_ring;
    std::size_t m_first = 0;
    std::size_t m_count = 0;
    Item m_taken{};
};

/// As KeptNotice.
struct KeptHit {
    celw_hit hit;
    celw_box hitBox;
    celw_box hurtBox;
};

} // namespace celwright::c

using namespace celwright::c;

struct celw_queue {
    Lane<KeptNotice> notices;
    Lane<KeptHit> hits;
    Lane<celw_verdict> verdicts;
};

celw_queue* celw_queue_create(int32_t room)
{
    if (room < 0)
        return nullptr;
    const auto size = static_cast<std::size_t>(room);
    return new celw_queue{Lane<KeptNotice>(size), Lane<KeptHit>(size), Lane<celw_verdict>(size)};
}

void celw_queue_destroy(celw_queue* queue)
{
    delete queue;
}

void celw_queue_clear(celw_queue* queue)
{
    if (queue == nullptr)
        return;
    queue->notices.clear();
    queue->hits.clear();
    queue->verdicts.clear();
}

void celw_queue_notice(const celw_notice* notice, void* user)
{
    if (notice != nullptr && user != nullptr)
        static_cast<celw_queue*>(user)->notices.add(KeptNotice::of(*notice));
}

void celw_queue_hit(const celw_hit* hit, void* user)
{
    if (hit != nullptr && user != nullptr)
        static_cast<celw_queue*>(user)->hits.add({*hit, *hit->hit, *hit->hurt});
}

void celw_queue_verdict(const celw_verdict* verdict, void* user)
{
    if (verdict == nullptr || user == nullptr)
        return;
    celw_verdict kept = *verdict;
    kept.machine = nullptr;
    static_cast<celw_queue*>(user)->verdicts.add(kept);
}

const celw_notice* celw_poll_notice(celw_queue* queue)
{
    KeptNotice* taken = queue != nullptr ? queue->notices.take() : nullptr;
    return taken != nullptr ? taken->link() : nullptr;
}

const celw_hit* celw_poll_hit(celw_queue* queue)
{
    KeptHit* taken = queue != nullptr ? queue->hits.take() : nullptr;
    if (taken == nullptr)
        return nullptr;
    taken->hit.hit = &taken->hitBox;
    taken->hit.hurt = &taken->hurtBox;
    return &taken->hit;
}

const celw_verdict* celw_poll_verdict(celw_queue* queue)
{
    return queue != nullptr ? queue->verdicts.take() : nullptr;
}
