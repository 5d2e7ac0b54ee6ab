#pragma once

#include "celwright/types.hpp"
#include "celwright/value.hpp"

#include <functional>
#include <string_view>

namespace celwright {

/// Something that happened during an update. Its text belongs to the library.
struct Notice {
    /// Later versions may add kinds: ignore those that you do not know.
    enum class Kind : std::uint8_t {
        Event,    ///< A key was entered, or a rule taken, that has an event.
        Loop,     ///< The clip wrapped to a new lap.
        Finish,   ///< A `once` clip has had its whole time.
        Enter,    ///< A machine came to rest in a state.
        Cycle,    ///< A machine's rules led round in a circle, and were stopped.
        Overflow, ///< The update passed more than 1,000 lap ends; the rest are not reported.
        Exit,     ///< A machine left a state that asks for this notice.
    };

    Kind kind = Kind::Event;
    std::string_view name; ///< The event's name, or that of the state entered or left.
    EventId event;         ///< For Event: an index into Library::events().
    Value value;           ///< For Event.
    StateId state;         ///< For Enter and Exit.
    ClipId clip;           ///< The clip that it came from.
    std::uint32_t key = 0; ///< The key that it came from.

    /// For an Event that spawns one: the clip to play from its first key, at `at` from the sprite's position,
    /// and mirrored if `flip`. `at` and `angle` are those of the event's point, or 0 if the key lacks it.
    ClipId effect;
    Vec2 at;
    float angle = 0;
    bool flip = false;

    PartId part; ///< For a character: the part that it came from. `at` is then from the character's position.
};

/// Receives notices in order, once the player or machine has its final state, so it may start another
/// clip or set parameters. Anything callable with a `const Notice&` will do.
using NoticeSink = Sink<Notice>;

/// A ready-made sink for games that prefer callbacks. Each is optional.
struct Callbacks {
    std::function<void(const Notice&)> onEvent;
    std::function<void(const Notice&)> onFinish;

    void operator()(const Notice& notice) const
    {
        if (notice.kind == Notice::Kind::Event && onEvent)
            onEvent(notice);
        else if (notice.kind == Notice::Kind::Finish && onFinish)
            onFinish(notice);
    }
};

} // namespace celwright
