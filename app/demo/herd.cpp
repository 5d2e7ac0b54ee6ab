#include "herd.h"

#include "game.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <thread>

namespace demo {
namespace {

constexpr int margin = 40; // Foxes leave the field by this much before they come round again.

/// Calls `work` with each number below `count`, on every core. A game would use its own job system.
template <class Work>
void onEveryCore(std::size_t count, const Work& work)
{
    std::atomic<std::size_t> next = 0;
    const auto takeSome = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t core = 1; core < std::min<std::size_t>(std::thread::hardware_concurrency(), count);
         ++core)
        helpers.push_back(std::async(std::launch::async, takeSome));
    takeSome();
    for (std::future<void>& helper : helpers)
        helper.get();
}

int lapWidthOf(std::size_t count)
{
    return viewsAcross(count) * viewWidth + 2 * margin;
}

} // namespace

int viewsAcross(std::size_t count)
{
    constexpr double foxesInView = 1250;
    constexpr double mostViews = 6;
    return static_cast<int>(
        std::clamp(std::ceil(std::sqrt(static_cast<double>(count) / foxesInView)), 1.0, mostViews));
}

Herd::Herd(const celwright::Library& library, std::size_t count)
    : m_library(library), m_foxes(m_library, "hero", count), m_speeds(count), m_shares(m_foxes.shareCount())
{
    for (std::size_t index = 0; index < m_shares.size(); ++index) {
        m_shares[index].random.seed(static_cast<unsigned>(index + 1));
        m_shares[index].vertices.resize(4 * m_foxes.share(index).size());
    }
    const int lapWidth = lapWidthOf(count);
    const int fieldHeight = viewsAcross(count) * viewHeight;
    // Each keeps to its own row, so the order of the crowd is that of drawing.
    for (std::size_t fox = 0; fox < m_foxes.size(); ++fox) {
        std::minstd_rand& random = m_shares[fox / celwright::Crowd::shareSize].random;
        const std::size_t row = margin + fox * (fieldHeight - margin) / count;
        m_positions.push_back({static_cast<float>(random() % lapWidth) - margin, static_cast<float>(row)});
        steer(fox, random);
        const double phase = static_cast<double>(random() % 100) / 100;
        m_foxes.edit(fox, [phase](celwright::MachineView one) { one.setPhase(phase); });
    }
}

void Herd::update()
{
    m_foxes.beginUpdate(tick);
    onEveryCore(m_shares.size(), [this](std::size_t index) { updateShare(index); });
    m_foxes.endUpdate();
}

void Herd::updateShare(std::size_t index)
{
    Share& share = m_shares[index];
    const celwright::Members members = m_foxes.share(index);
    for (std::size_t turn = 0; turn <= members.size() / 128; ++turn)
        steer(members[share.random() % members.size()], share.random);
    m_foxes.updateShare(index);

    const auto lapWidth = static_cast<float>(lapWidthOf(m_foxes.size()));
    for (std::size_t at = 0; at < members.size(); ++at) {
        float& x = m_positions[members[at]].x;
        x += m_speeds[members[at]];
        if (x < -margin || x >= lapWidth - margin)
            x += x < 0 ? lapWidth : -lapWidth;
    }

    share.meshes.clear();
    std::span<Vertex> room = share.vertices;
    for (std::uint32_t page = 0; page < m_library.pages().size(); ++page) {
        const celwright::Batch batch{.members = members, .positions = m_positions, .page = page};
        const std::size_t count = 4 * m_foxes.writeVertices(batch, std::as_writable_bytes(room));
        if (count > 0)
            share.meshes.push_back({page, room.first(count)});
        room = room.subspan(count);
    }
}

// Has a fox run either way, stand, or stand and strike.
void Herd::steer(std::size_t fox, std::minstd_rand& random)
{
    const float speed = static_cast<float>(random() % 3) - 1;
    m_speeds[fox] = speed;
    m_foxes.set(fox, m_vx, speed);
    if (speed != 0)
        m_foxes.setFlip(fox, speed < 0);
    else if (random() % 2 == 0)
        m_foxes.fire(fox, m_attack);
}

void Herd::reload(const celwright::Library& library)
{
    m_foxes.reload(library);
    m_library = library;
    m_vx = m_foxes.findParameter("vx");
    m_attack = m_foxes.findParameter("attack");
    for (Share& share : m_shares)
        share.meshes.clear();
}

std::vector<Herd::Mesh> Herd::meshes() const
{
    std::vector<Mesh> all;
    for (const Share& share : m_shares)
        all.insert(all.end(), share.meshes.begin(), share.meshes.end());
    return all;
}

} // namespace demo
