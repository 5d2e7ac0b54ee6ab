// One game's worth of sprites, played in several ways that must all come to the same checksum.
#pragma once

#include "hand_written_sprite.h"

#include <celwright/celwright.hpp>

#include <random>

namespace cel::bench {

namespace rt = ::celwright;

inline constexpr rt::Flicks tick = rt::toFlicks(1.0 / 60);
inline constexpr std::uint32_t skinCount = 4;
inline constexpr std::uint32_t clipCount = 4 * skinCount;

struct Input {
    std::uint32_t sprite;
    float vx, vy;
    bool onGround;
};

/// New parameters for 2% of the sprites, at random.
inline std::vector<Input> inputsOfOneTick(std::size_t spriteCount, std::mt19937& random)
{
    std::vector<Input> inputs(spriteCount / 50);
    std::uniform_real_distribution<float> speed(-5, 5);
    for (Input& input : inputs) {
        input.sprite = static_cast<std::uint32_t>(random() % spriteCount);
        input.onGround = random() % 4 != 0;
        input.vx = random() % 3 != 0 ? speed(random) : 0;
        input.vy = input.onGround ? 0 : speed(random);
    }
    return inputs;
}

/// The library's clips for the baseline. Clip 4 × skin + state is what that state plays in that skin.
inline std::vector<hand::Skin> skinsOf(const rt::Library& library)
{
    std::vector<hand::Skin> skins(skinCount);
    for (std::uint32_t index = 0; index < clipCount; ++index) {
        const rt::ClipInfo& clip = library.clips()[index];
        hand::Animation& animation = skins[index / 4][index % 4];
        animation.loops = clip.wrap == rt::Wrap::Loop;
        for (const rt::StepInfo& step : clip.steps)
            animation.frames.push_back(
                {step.duration.count(), library.pose({index}, step.key).frame().index});
        const auto noteEvent = [&](const rt::Notice& notice) {
            if (notice.kind == rt::Notice::Kind::Event)
                animation.frames[notice.key].event = static_cast<int>(notice.event.index);
        };
        rt::Player player(library);
        player.play(rt::ClipId{index}, noteEvent);
        player.update(clip.duration, noteEvent);
    }
    return skins;
}

class Contender {
public:
    Contender() = default;
    Contender(const Contender&) = delete;
    Contender& operator=(const Contender&) = delete;
    virtual ~Contender() = default;

    virtual void playTick(std::span<const Input> inputs) = 0;

    /// Of every event so far, and of the frame that each sprite now shows.
    [[nodiscard]] std::uint64_t checksum(std::size_t spriteCount) const
    {
        std::uint64_t sum = m_events;
        for (std::size_t sprite = 0; sprite < spriteCount; ++sprite)
            sum = sum * 31 + frameOf(sprite);
        return sum;
    }

protected:
    [[nodiscard]] virtual std::uint32_t frameOf(std::size_t sprite) const = 0;

    void hear(std::size_t sprite, std::uint32_t event) { m_events = m_events * 33 + 8 * sprite + event; }
    void hear(std::size_t sprite, const rt::Notice& notice)
    {
        if (notice.kind == rt::Notice::Kind::Event)
            hear(sprite, notice.event.index);
    }
    std::function<void(int)> callbackFor(std::size_t sprite)
    {
        return [this, sprite](int event) { hear(sprite, static_cast<std::uint32_t>(event)); };
    }

private:
    std::uint64_t m_events = 0;
};

class HandSprites final : public Contender {
public:
    HandSprites(const rt::Library& library, std::size_t count) : m_skins(skinsOf(library))
    {
        m_sprites.reserve(count);
        for (std::size_t i = 0; i < count; ++i)
            m_sprites.push_back({hand::Animator(callbackFor(i)), &m_skins[i % skinCount]});
        playTick({});
    }

    void playTick(std::span<const Input> inputs) override
    {
        for (const Input& input : inputs) {
            hand::Sprite& sprite = m_sprites[input.sprite];
            sprite.onGround = input.onGround;
            sprite.vx = input.vx;
            sprite.vy = input.vy;
        }
        for (hand::Sprite& sprite : m_sprites)
            sprite.update(tick.count());
    }

private:
    [[nodiscard]] std::uint32_t frameOf(std::size_t i) const override
    {
        return m_sprites[i].animator.image();
    }

    std::vector<hand::Skin> m_skins;
    std::vector<hand::Sprite> m_sprites;
};

class CrowdSprites final : public Contender {
public:
    CrowdSprites(const rt::Library& library, std::size_t count) : m_crowd(library, "platformer", count)
    {
        for (std::size_t i = 0; i < count; ++i)
            m_crowd.setVariant(i, {static_cast<std::uint32_t>(i % skinCount)});
        update({});
    }

    void playTick(std::span<const Input> inputs) override
    {
        for (const Input& input : inputs) {
            m_crowd.set(input.sprite, m_onGround, input.onGround);
            m_crowd.set(input.sprite, m_vx, input.vx);
            m_crowd.set(input.sprite, m_vy, input.vy);
        }
        update(tick);
    }

    [[nodiscard]] std::size_t memoryUsed() const { return m_crowd.memoryUsed(); }

private:
    void update(rt::Flicks step)
    {
        m_crowd.update(step, [this](const rt::CrowdNotice& it) { hear(it.index, it.notice); });
    }
    [[nodiscard]] std::uint32_t frameOf(std::size_t i) const override
    {
        return m_crowd.pose(i).frame().index;
    }

    rt::Crowd m_crowd;
    rt::ParameterId m_onGround = m_crowd.findParameter("onGround");
    rt::ParameterId m_vx = m_crowd.findParameter("vx");
    rt::ParameterId m_vy = m_crowd.findParameter("vy");
};

/// Calls start(clip, time) for each sprite, with a clip at random and a time to have played of it.
template <class Start>
void scatter(std::size_t count, const Start& start)
{
    std::mt19937 random(2);
    for (std::size_t i = 0; i < count; ++i) {
        const auto clip = static_cast<std::uint32_t>(random() % clipCount);
        start(clip, tick * static_cast<int>(random() % 60));
    }
}

/// The baseline's playback alone.
class HandAnimators final : public Contender {
public:
    HandAnimators(const rt::Library& library, std::size_t count) : m_skins(skinsOf(library))
    {
        m_animators.reserve(count);
        scatter(count, [&](std::uint32_t clip, rt::Flicks time) {
            hand::Animator& animator = m_animators.emplace_back(callbackFor(m_animators.size()));
            animator.play(m_skins[clip / 4][clip % 4]);
            animator.update(time.count());
        });
    }

    void playTick(std::span<const Input> /*inputs*/) override
    {
        for (hand::Animator& animator : m_animators)
            animator.update(tick.count());
    }

private:
    [[nodiscard]] std::uint32_t frameOf(std::size_t i) const override { return m_animators[i].image(); }

    std::vector<hand::Skin> m_skins;
    std::vector<hand::Animator> m_animators;
};

class Players final : public Contender {
public:
    Players(const rt::Library& library, std::size_t count)
    {
        m_players.reserve(count);
        scatter(count, [&](std::uint32_t clip, rt::Flicks time) {
            rt::Player& player = m_players.emplace_back(library);
            player.play(rt::ClipId{clip});
            player.update(time, [&](const rt::Notice& notice) { hear(m_players.size() - 1, notice); });
        });
    }

    void playTick(std::span<const Input> /*inputs*/) override
    {
        rt::Player* player = m_players.data();
        for (rt::Player& each : m_players)
            each.update(tick, [&](const rt::Notice& notice) { hear(&each - player, notice); });
    }

private:
    [[nodiscard]] std::uint32_t frameOf(std::size_t i) const override
    {
        return m_players[i].pose().frame().index;
    }

    std::vector<rt::Player> m_players;
};

} // namespace cel::bench
