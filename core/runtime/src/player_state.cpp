// Saving a player, putting it back, and moving it onto other data.
#include "celwright/player.hpp"

#include "data.hpp"

#include <cstring>

namespace celwright {
namespace {

struct SavedPlayer {
    std::int64_t position, frozen, spent, lastPosition;
    std::int32_t speed, lastSpeed;
    std::uint32_t clip, lap, lastStep, lastLap;
    detail::SkinNumber skin;
    std::int8_t finished;
    std::uint8_t unannounced, paused, flip, isLastKept;
    std::uint8_t lastFlip : 1, lastBeginsClip : 7;
};
static_assert(sizeof(SavedPlayer) == Player::savedSize);

bool isSpeed(std::int32_t thousandths)
{
    return std::abs(std::int64_t{thousandths}) <= static_cast<std::int64_t>(maxSpeed) * celb::speedUnit;
}

bool isDuration(std::int64_t flicks)
{
    return flicks >= 0 && flicks <= maxDuration.count();
}

bool fitsClip(const SavedPlayer& saved, const detail::Clip& clip)
{
    if (saved.finished == 0)
        return saved.position >= 0 && saved.position < clip.length;
    return !clip.repeats && saved.unannounced == 0 && std::abs(saved.finished) == 1 &&
           saved.position == (saved.finished > 0 ? clip.length : 0);
}

bool fitsLastUpdate(const SavedPlayer& saved, const detail::Data& data)
{
    return saved.lastStep < data.steps.size() && isSpeed(saved.lastSpeed) && saved.lastPosition >= 0 &&
           saved.lastPosition <= data.clips[data.steps[saved.lastStep].key->clip.index].length;
}

bool fits(const SavedPlayer& saved, const detail::Data* data)
{
    if (!isSpeed(saved.speed) || !isDuration(saved.frozen) || !isDuration(saved.spent))
        return false;
    if (saved.skin > (data != nullptr ? data->skins.size() : 0))
        return false;
    if (!ClipId{saved.clip})
        return saved.isLastKept == 0;
    return data != nullptr && saved.clip < data->clips.size() && fitsClip(saved, data->clips[saved.clip]) &&
           (saved.isLastKept == 0 || fitsLastUpdate(saved, *data));
}

} // namespace

std::array<std::byte, Player::savedSize> Player::save() const
{
    const Start last = m_isLastKept ? m_last : Start();
    const SavedPlayer saved{m_position,
                            m_frozen,
                            m_spent,
                            last.position,
                            m_speed,
                            last.speed,
                            clip().index,
                            m_lap,
                            last.step,
                            last.lap,
                            detail::skinNumberOf(skin()),
                            m_finished,
                            m_unannounced,
                            m_paused,
                            m_flip,
                            m_isLastKept,
                            last.flip,
                            last.beginsClip};
    std::array<std::byte, savedSize> bytes{};
    std::memcpy(bytes.data(), &saved, sizeof saved);
    return bytes;
}

bool Player::restore(std::span<const std::byte> saved)
{
    SavedPlayer state{};
    if (saved.size() != sizeof state)
        return false;
    std::memcpy(&state, saved.data(), sizeof state);
    if (!fits(state, m_data))
        return false;
    m_speed = state.speed;
    m_paused = state.paused != 0;
    m_flip = state.flip != 0;
    m_unannounced = state.unannounced != 0;
    m_frozen = state.frozen;
    m_skin = state.skin;
    m_spent = state.spent;
    m_lap = state.lap;
    m_isLastKept = state.isLastKept != 0;
    m_last = {state.lastPosition, state.lastStep,      state.lastLap,
              state.lastSpeed,    state.lastFlip != 0, state.lastBeginsClip != 0};
    place(ClipId{state.clip}, state.position, state.finished);
    return true;
}

bool Player::reload(const Library& library)
{
    const detail::Clip* from = clip() ? &m_data->clips[clip().index] : nullptr;
    const ClipId same = from != nullptr ? library.findClip(clipName()) : ClipId{};
    m_skin = detail::skinNumberOf(skin() ? library.m_data->sameSkin(*m_data, skin()) : SkinId{});
    m_data = library.m_data.get();
    m_spent = 0;
    m_isLastKept = false;
    if (!same) {
        place({}, 0, 0);
        return from == nullptr;
    }
    const detail::Clip& to = m_data->clips[same.index];
    place(same, samePhase(m_position, *from, to), to.repeats ? std::int8_t{0} : m_finished);
    return true;
}

} // namespace celwright
