#include "game.h"

#include <algorithm>
#include <cmath>

namespace demo {
namespace {

using celwright::Notice, celwright::Pose, celwright::RectF, celwright::Vec2;

constexpr float runSpeed = 1.5F;
constexpr float jumpSpeed = 5;
constexpr float gravity = 0.25F;
constexpr float slimeSpeed = 0.25F;

RectF placed(RectF rect, Vec2 at)
{
    return {at.x + rect.x, at.y + rect.y, rect.w, rect.h};
}

/// The box named "body", or else the pixels that are drawn.
RectF bodyOf(const Pose& pose, Vec2 at)
{
    const auto body = pose.boxes().find("body");
    return body ? placed(body->rect, at) : pose.destination(at.x, at.y);
}

bool overlap(RectF a, RectF b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/// The first ledge that feet at `x` meet on their way down from `top` to `bottom`.
const celwright::Rect* ledgeUnder(float x, float top, float bottom)
{
    for (const celwright::Rect& ledge : ledges) {
        if (x >= ledge.x && x <= ledge.x + ledge.w && top <= ledge.y && ledge.y <= bottom)
            return &ledge;
    }
    return nullptr;
}

} // namespace

Game::Game(const celwright::Library& library) : m_library(library), m_fox(m_library, "hero") {}

std::vector<celwright::EventId> Game::update(Input input)
{
    if (m_slimes.empty() && m_coins.empty() && m_sparks.empty()) {
        for (const Vec2 at : slimeStarts)
            spawn(m_slimes, "slime", at);
        for (const Vec2 at : coinPlaces)
            spawn(m_coins, "coin", at);
    }
    moveFox(input);
    for (Thing& slime : m_slimes)
        moveSlime(slime);
    collide();

    std::vector<celwright::EventId> events;
    const auto collect = [&](const Notice& notice) {
        if (notice.kind == Notice::Kind::Event)
            events.push_back(notice.event);
    };

    // The game says what is happening, and the machine's rules choose the clip.
    m_fox.set("onGround", m_onGround);
    m_fox.set("vx", m_velocity.x);
    m_fox.set("vy", m_velocity.y);
    if (input.attack)
        m_fox.fire("attack");
    m_fox.update(tick, collect);

    for (std::vector<Thing>* things : {&m_slimes, &m_coins, &m_sparks}) {
        for (Thing& thing : *things) {
            thing.player.update(tick, [&](const Notice& notice) {
                collect(notice);
                // Only a spark's clip plays once, and so finishes.
                thing.gone |= notice.kind == Notice::Kind::Finish;
            });
        }
        std::erase_if(*things, [](const Thing& thing) { return thing.gone || !thing.player.clip(); });
    }
    return events;
}

void Game::reload(const celwright::Library& library)
{
    // Each finds its state or clip again by name. The old library must outlive this.
    m_fox.reload(library);
    for (std::vector<Thing>* things : {&m_slimes, &m_coins, &m_sparks}) {
        for (Thing& thing : *things)
            thing.player.reload(library);
    }
    m_library = library;
}

std::vector<Sprite> Game::sprites() const
{
    std::vector<Sprite> sprites;
    const auto add = [&](const Pose& pose, Vec2 at) {
        if (pose)
            sprites.push_back({pose, {std::round(at.x), std::round(at.y)}});
    };
    for (const std::vector<Thing>* things : {&m_coins, &m_slimes}) {
        for (const Thing& thing : *things)
            add(thing.player.pose(), thing.at);
    }
    add(m_fox.pose(), m_at);
    for (const Thing& spark : m_sparks)
        add(spark.player.pose(), spark.at);
    return sprites;
}

void Game::spawn(std::vector<Thing>& things, std::string_view clip, Vec2 at) const
{
    celwright::Player player(m_library);
    player.play(clip);
    if (clip != "spark")
        player.seekToKey(static_cast<std::uint32_t>(things.size() % 4)); // So that they are out of step.
    things.push_back({player, at});
}

void Game::moveFox(Input input)
{
    if (m_fox.stateName() == "attack" && m_onGround) {
        m_velocity.x = 0;
    } else if (m_fox.stateName() != "hurt") {
        m_velocity.x = runSpeed * static_cast<float>(input.move);
        if (input.move != 0)
            m_fox.setFlip(input.move < 0);
        if (input.jump && m_onGround)
            m_velocity.y = -jumpSpeed;
    }
    m_velocity.y += gravity;
    m_at.x = std::clamp<float>(m_at.x + m_velocity.x, 8, screenWidth - 8);

    const celwright::Rect* ledge = ledgeUnder(m_at.x, m_at.y, m_at.y + m_velocity.y);
    m_onGround = ledge != nullptr;
    m_at.y = m_onGround ? static_cast<float>(ledge->y) : m_at.y + m_velocity.y;
    if (m_onGround)
        m_velocity.y = 0;
}

void Game::moveSlime(Thing& slime)
{
    const float ahead = slime.player.flip() ? 1 : -1;
    if (ledgeUnder(slime.at.x + 10 * ahead, slime.at.y, slime.at.y) != nullptr)
        slime.at.x += slimeSpeed * ahead;
    else
        slime.player.setFlip(!slime.player.flip());
}

void Game::collide()
{
    const auto burst = [&](Thing& thing, RectF body) {
        thing.gone = true;
        spawn(m_sparks, "spark", {body.x + body.w / 2, body.y + body.h / 2});
    };
    const RectF fox = bodyOf(m_fox.pose(), m_at);
    // It is there only on the keys where the sword is out, and is already mirrored with the fox.
    const auto sword = m_fox.pose().boxes().find("hit");

    m_safeTicks = std::max(m_safeTicks - 1, 0);
    for (Thing& slime : m_slimes) {
        const RectF body = bodyOf(slime.player.pose(), slime.at);
        if (sword && overlap(placed(sword->rect, m_at), body)) {
            burst(slime, body);
        } else if (overlap(fox, body) && m_safeTicks == 0) {
            m_fox.fire("hit");
            m_safeTicks = 90;
            m_velocity = {m_at.x < slime.at.x ? -runSpeed : runSpeed, -jumpSpeed / 2};
        }
    }
    for (Thing& coin : m_coins) {
        if (const RectF body = bodyOf(coin.player.pose(), coin.at); overlap(fox, body))
            burst(coin, body);
    }
}

} // namespace demo
