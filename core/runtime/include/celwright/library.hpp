#pragma once

#include "celwright/pose.hpp"
#include "celwright/types.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace celwright {

struct PageInfo {
    std::string_view file; ///< A PNG beside the .celb.
    std::int32_t width = 0;
    std::int32_t height = 0;
    bool premultiplied = false; ///< Whether its colours are already multiplied by alpha.
};

struct FrameInfo {
    std::string_view name;
    std::uint32_t page = 0;   ///< An index into Library::pages().
    Rect source;              ///< The trimmed pixels on the page.
    std::int32_t offsetX = 0; ///< Where they lie in the untrimmed frame.
    std::int32_t offsetY = 0;
    std::int32_t width = 0; ///< Untrimmed.
    std::int32_t height = 0;
};

struct EventInfo {
    std::string_view name;
    std::string_view sound;   ///< A path from the .celb's folder, with forward slashes, or empty.
    float volume = 1;         ///< From 0 to 1.
    ClipId effect{};          ///< A clip that it spawns, or none.
    std::string_view point{}; ///< Where; empty for the anchor.
};

struct StepInfo {
    std::uint32_t key = 0;
    Flicks start{}; ///< From the start of the lap.
    Flicks duration{};
};

struct ClipInfo {
    std::string_view name;
    Wrap wrap = Wrap::Loop;
    std::uint32_t keyCount = 0;
    std::uint32_t loopFrom = 0;      ///< The key that later laps begin with.
    Flicks duration{};               ///< Of one whole lap.
    std::span<const StepInfo> steps; ///< The lap; a ping-pong shows its inner keys twice.
    bool stepped = false;            ///< Each key's motion counts at once, as the key begins.
    std::span<const Property> properties{};

    /// Its type is None if the clip has no such property.
    [[nodiscard]] Value property(std::string_view propertyName) const;
};

struct ParameterInfo {
    std::string_view name;
    ParameterType type = ParameterType::Bool;
    double initial = 0;
    Flicks buffer{}; ///< How long an unused trigger is remembered.
};

struct StateInfo {
    std::string_view name;
    ClipId clip;              ///< With no variant, and in its first direction.
    std::string_view group{}; ///< Empty if it is in none.
    std::span<const Property> properties{};

    /// Its type is None if the state has no such property.
    [[nodiscard]] Value property(std::string_view propertyName) const;
};

/// Where a rule leads, and what its condition reads.
struct RuleInfo {
    StateId to;
    std::span<const ParameterId> parameters; ///< In order of first use.
    bool readsAtEnd = false;
    bool readsKey = false;
    bool readsTime = false;
    std::span<const WindowId> windows{}; ///< Those that it names in `during`, in order of first use.
};

struct VariantInfo {
    std::string_view name;
};

struct MachineInfo {
    std::string_view name;
    std::span<const ParameterInfo> parameters;
    std::span<const StateInfo> states;
    std::span<const RuleInfo> rules;
    std::span<const VariantInfo> variants;
    std::size_t instanceSize = 0; ///< Bytes that one instance takes.
};

struct SkinInfo {
    std::string_view name;
};

struct PartInfo {
    std::string_view name;
    MachineId machine; ///< One of these three is set.
    ClipId clip;
    PartId follows;
    SkinId skin;            ///< That it starts with.
    PartId carrier;         ///< False unless it is carried.
    std::string_view point; ///< The carrier's.
    bool turns = false;     ///< With that point.
};

struct CharacterInfo {
    std::string_view name;
    std::span<const PartInfo> parts;           ///< From back to front.
    std::span<const ParameterInfo> parameters; ///< Those of all its parts, each name once.
    std::size_t instanceSize = 0;              ///< Bytes that one instance takes.
};

enum class LoadError : std::uint8_t {
    None,
    Unreadable,  ///< The file could not be read.
    Malformed,   ///< Not a .celb, cut short, or damaged.
    Unsupported, ///< Needs a newer runtime.
};

/// The contents of a .celb: validated, immutable, and safe to share between threads.
///
/// Copies share the data. Players, machines, poses and all text and spans borrow it, so keep one copy
/// alive while they are in use. Every name is UTF-8 and is followed by a NUL.
class Library {
public:
    /// A library with nothing in it, and no error.
    Library();
    // There is no move, so that a library is never left without data.
    Library(const Library&) = default;
    Library& operator=(const Library&) = default;
    ~Library() = default;

    /// The bytes are copied. On failure the library is false and empty, and error() says why.
    [[nodiscard]] static Library load(const void* bytes, std::size_t size);
    /// The path goes to std::fopen() as it is, so on Windows it is in the program's code page.
    [[nodiscard]] static Library loadFile(const std::string& path);

    /// A new library, with the pages, frames and skins of a pack of skins after this one's own. Its handles
    /// are the same, so reload() moves an instance onto it unchanged. It fails if it has one of those skins
    /// already.
    [[nodiscard]] Library withSkins(const Library& pack) const;

    explicit operator bool() const { return errorCode() == LoadError::None; }
    [[nodiscard]] LoadError errorCode() const;
    /// In English, for people; its wording may change.
    [[nodiscard]] const std::string& error() const;

    /// A handle's `index` is its place in these lists.
    [[nodiscard]] std::span<const PageInfo> pages() const;
    [[nodiscard]] std::span<const FrameInfo> frames() const;
    [[nodiscard]] std::span<const EventInfo> events() const;
    [[nodiscard]] std::span<const Window> windows() const;
    [[nodiscard]] std::span<const ClipInfo> clips() const;
    [[nodiscard]] std::span<const MachineInfo> machines() const;
    [[nodiscard]] std::span<const SkinInfo> skins() const;
    [[nodiscard]] std::span<const CharacterInfo> characters() const;

    [[nodiscard]] FrameId findFrame(std::string_view name) const;
    [[nodiscard]] ClipId findClip(std::string_view name) const;
    [[nodiscard]] EventId findEvent(std::string_view name) const;
    [[nodiscard]] WindowId findWindow(std::string_view name) const;
    [[nodiscard]] MachineId findMachine(std::string_view name) const;
    [[nodiscard]] SkinId findSkin(std::string_view name) const;
    [[nodiscard]] CharacterId findCharacter(std::string_view name) const;

    /// One key of a clip, with no player. Empty if there is no such key.
    [[nodiscard]] Pose pose(ClipId clip, std::uint32_t key, bool flip = false) const;
    /// The same with a skin's counterpart, if it has one.
    [[nodiscard]] Pose poseInSkin(SkinId skin, ClipId clip, std::uint32_t key, bool flip = false) const;
    /// What a skin shows in place of a frame; false if it has nothing for it.
    [[nodiscard]] FrameId counterpart(FrameId frame, SkinId skin) const;

private:
    friend class CharacterView;
    friend class CharacterCrowd;
    friend class Crowd;
    friend class Player;
    friend class MachineView;
    explicit Library(std::shared_ptr<const detail::Data> data);

    std::shared_ptr<const detail::Data> m_data;
};

} // namespace celwright
