#pragma once

#include <chrono>
#include <cstdint>
#include <type_traits>

namespace celwright {

/// The unit of time. A millisecond, and a tick at any common rate, is a whole number of flicks.
using Flicks = std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>;

/// The longest step of time, lap, or buffer of a trigger.
inline constexpr Flicks maxDuration = std::chrono::hours(24);

/// The fastest speed, forwards or backwards.
inline constexpr double maxSpeed = 100;

/// The most by which one instance of a machine may be sped up.
inline constexpr double maxSpeedScale = 50;

/// Rounds to the nearest flick. Negative or NaN gives 0, and over a day gives a day.
constexpr Flicks toFlicks(double seconds)
{
    const double exact = seconds * static_cast<double>(Flicks::period::den);
    if (!(exact > 0))
        return Flicks::zero();
    if (exact >= static_cast<double>(maxDuration.count()))
        return maxDuration;
    const auto whole = static_cast<std::int64_t>(exact);
    return Flicks(exact - static_cast<double>(whole) < 0.5 ? whole : whole + 1);
}

constexpr double toSeconds(Flicks time)
{
    return std::chrono::duration<double>(time).count();
}

namespace detail {

class Path;
struct Data;
struct Leg;
struct FrameTag;
struct ClipTag;
struct EventTag;
struct WindowTag;
struct MachineTag;
struct StateTag;
struct ParameterTag;
struct VariantTag;
struct SkinTag;
struct CharacterTag;
struct PartTag;

constexpr std::int64_t clampStep(Flicks step)
{
    return step < Flicks::zero() ? 0 : (step > maxDuration ? maxDuration : step).count();
}

} // namespace detail

/// An index into one of a library's lists, which another export may change. False when nothing was found.
template <class Tag>
struct Handle {
    static constexpr std::uint32_t none = 0xFFFFFFFF;
    std::uint32_t index = none;

    constexpr explicit operator bool() const { return index != none; }
    constexpr bool operator==(const Handle&) const = default;
};

using FrameId = Handle<detail::FrameTag>;
using ClipId = Handle<detail::ClipTag>;
using EventId = Handle<detail::EventTag>;
using WindowId = Handle<detail::WindowTag>;
using MachineId = Handle<detail::MachineTag>;
using SkinId = Handle<detail::SkinTag>; ///< False stands for no skin.
using CharacterId = Handle<detail::CharacterTag>;
using PartId = Handle<detail::PartTag>; ///< Within one character.
// These three mean something within one machine only, or for parameters one character.
using StateId = Handle<detail::StateTag>;
using ParameterId = Handle<detail::ParameterTag>;
using VariantId = Handle<detail::VariantTag>; ///< False stands for the machine's own clips.

/// The most parts that a character may have.
inline constexpr std::uint32_t maxParts = 64;

enum class Wrap : std::uint8_t { Once, Loop, PingPong };
enum class ParameterType : std::uint8_t { Bool, Int, Float, Trigger };

/// Pixels; y grows downwards.
struct Vec2 {
    float x = 0;
    float y = 0;
    constexpr bool operator==(const Vec2&) const = default;
};

/// Whole pixels of an image, from its top left.
struct Rect {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t w = 0;
    std::int32_t h = 0;
    constexpr bool operator==(const Rect&) const = default;
};

/// Pixels; (x, y) is the top left corner, and w and h are never negative.
struct RectF {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;
    constexpr bool operator==(const RectF&) const = default;
};

/// Borrows a function or a lambda for the length of one call, so use it as a parameter and never keep one.
/// What it calls must not throw. A null pointer or an empty std::function gives no sink. It never allocates.
template <class Argument>
class Sink {
public:
    constexpr Sink() = default;
    constexpr Sink(std::nullptr_t /*none*/) {}

    template <class Function, class Target = std::remove_reference_t<Function>>
    requires(!std::is_same_v<std::remove_cv_t<Target>, Sink> &&
             std::is_invocable_v<Target&, const Argument&>) constexpr Sink(Function&& function)
    {
        if constexpr (std::is_function_v<std::remove_pointer_t<Target>>) {
            using Pointer = std::remove_pointer_t<Target>*;
            m_target.function = reinterpret_cast<void (*)()>(Pointer{function});
            if (m_target.function == nullptr)
                return;
            m_call = [](Callee target, const Argument& argument) {
                reinterpret_cast<Pointer>(target.function)(argument);
            };
        } else {
            if constexpr (requires { function.operator bool() && function == nullptr; }) {
                if (function == nullptr)
                    return;
            }
            m_target.object = const_cast<std::remove_const_t<Target>*>(&function);
            m_call = [](Callee target, const Argument& argument) {
                (*static_cast<Target*>(target.object))(argument);
            };
        }
    }

    constexpr explicit operator bool() const { return m_call != nullptr; }
    void operator()(const Argument& argument) const { m_call(m_target, argument); }

private:
    union Callee {
        void* object;
        void (*function)();
    };
    Callee m_target{nullptr};
    void (*m_call)(Callee, const Argument&) = nullptr;
};

} // namespace celwright
