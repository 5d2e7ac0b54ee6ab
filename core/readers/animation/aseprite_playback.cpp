#include "readers/animation/aseprite_playback.h"

#include "base/text.h"

#include <exception>

namespace cel::aseprite {
namespace {

constexpr qint64 maxUnrolledKeys = 4096;
// Each tag is searched for within every other, and a ping-pong goes through what is inside it twice.
constexpr qsizetype maxShapingTags = 1000;
constexpr int maxTagDepth = 6;

/// Repeats multiply, so a small file could ask for any number of keys.
struct TooManyRepeats : std::exception {};

template <class Item>
QList<Item> joined(const QList<QList<Item>>& parts)
{
    QList<Item> all;
    for (const QList<Item>& part : parts)
        all += part;
    return all;
}

} // namespace

Playback::Playback(QList<KeyHint> frames, QList<Tag> tags)
    : m_frames(std::move(frames)), m_shaping(std::move(tags))
{
    m_shaping.removeIf([](const Tag& tag) {
        return tag.from > tag.to || (tag.repeat <= 1 && !tag.reverse && !tag.pingPong);
    });
    m_shaping = m_shaping.mid(0, maxShapingTags);
}

ClipHint Playback::clipOf(const Tag& tag, const Place& place, Diagnostics& diagnostics) const
{
    try {
        if (tag.repeat <= 0)
            return endless(tag);
        return {.name = {}, .keys = keysOf(played(tag, tag.repeat, tag.reverse, 0)), .wrap = Wrap::Once};
    } catch (const TooManyRepeats&) {
        diagnostics.warn(place,
                         fill(Tr::tr("its repeats would take over %1 keys, so it plays its frames for ever"),
                              maxUnrolledKeys));
    }
    ClipHint plain = Playback(m_frames, {}).endless(tag);
    plain.wrap = plain.wrap.value_or(Wrap::Loop);
    return plain;
}

/// The outermost, in the order in which they are met. One of the same range is another clip of those frames.
QList<const Tag*> Playback::tagsInside(const Tag& tag, bool backwards) const
{
    QList<const Tag*> inside;
    for (const Tag& other : m_shaping) {
        if (other.from >= tag.from && other.to <= tag.to && (other.from != tag.from || other.to != tag.to))
            inside.append(&other);
    }
    const auto span = [backwards](const Tag* it) {
        return backwards ? std::pair(-it->to, -it->from) : std::pair(it->from, it->to);
    };
    std::ranges::stable_sort(inside, {},
                             [&](const Tag* it) { return std::pair(span(it).first, -span(it).second); });
    QList<const Tag*> outermost;
    for (const Tag* other : std::as_const(inside)) {
        if (outermost.isEmpty() || span(other).second > span(outermost.constLast()).second)
            outermost.append(other);
    }
    return outermost;
}

Playback::Pass Playback::passOf(const Tag& tag, bool backwards, int depth) const
{
    const int step = backwards ? -1 : 1;
    Pass pass;
    int frame = backwards ? tag.to : tag.from;
    const auto showUntil = [&](int stop) {
        for (; (stop - frame) * step > 0; frame += step) {
            if (m_frames[frame].cut >= 0)
                pass.append(Order{frame});
        }
    };
    qint64 innerKeys = 0;
    for (const Tag* inner : depth < maxTagDepth ? tagsInside(tag, backwards) : QList<const Tag*>()) {
        showUntil(backwards ? inner->to : inner->from);
        // With no count it plays once, and a ping-pong once each way.
        const int passes = inner->repeat > 0 ? inner->repeat : 1 + int{inner->pingPong};
        const Order order = played(*inner, passes, backwards != inner->reverse, depth + 1);
        innerKeys += order.size();
        if (innerKeys > maxUnrolledKeys)
            throw TooManyRepeats();
        if (!order.isEmpty())
            pass.append(order);
        frame = (backwards ? inner->from : inner->to) + step;
    }
    showUntil((backwards ? tag.from : tag.to) + step);
    return pass;
}

Playback::Order Playback::played(const Tag& tag, int passes, bool backwards, int depth) const
{
    const Pass there = passOf(tag, backwards, depth);
    Order order = joined(there);
    if (passes <= 1 || order.isEmpty())
        return order;
    if (passes * order.size() > maxUnrolledKeys)
        throw TooManyRepeats();
    // What is at a turn is shown once.
    const bool turns = tag.pingPong && there.size() > 1;
    const Order again = turns ? joined(there.mid(1)) : order;
    const Order back = turns ? joined(passOf(tag, !backwards, depth).mid(1)) : order;
    for (int pass = 1; pass < passes; ++pass)
        order += pass % 2 == 1 ? back : again;
    return order;
}

ClipHint Playback::endless(const Tag& tag) const
{
    const Pass there = passOf(tag, tag.reverse, 0);
    const Order order = joined(there);
    if (!tag.pingPong || order.isEmpty())
        return {.name = {}, .keys = keysOf(order)};
    const Pass back = passOf(tag, !tag.reverse, 0);
    const Order between = joined(back.mid(1, std::max<qsizetype>(back.size() - 2, 0)));
    const Order inner = order.mid(1, std::max<qsizetype>(order.size() - 2, 0));
    // Tags inside it may make the way back more than the way there in reverse.
    if (std::equal(between.begin(), between.end(), inner.rbegin(), inner.rend()))
        return {.name = {}, .keys = keysOf(order), .wrap = Wrap::PingPong};
    return {.name = {}, .keys = keysOf(order + between), .wrap = Wrap::Loop};
}

QList<KeyHint> Playback::keysOf(const Order& order) const
{
    QList<KeyHint> keys;
    for (const qsizetype frame : order)
        keys.append(m_frames[frame]);
    return keys;
}

} // namespace cel::aseprite
