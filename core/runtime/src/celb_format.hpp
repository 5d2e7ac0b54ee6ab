// The layout of a .celb, shared by the runtime's reader and the compiler's writer. Not installed.
//
// A record holds a count of its children and no offset: they are the next so many records of their own table.
// So ranges can neither overlap nor point elsewhere.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace celwright::celb {

static_assert(std::endian::native == std::endian::little, "records are copied as little-endian bytes");

inline constexpr std::string_view magic = "CELB";
inline constexpr std::uint32_t version = 1;

inline constexpr std::int32_t maxImageSide = 1 << 16;
inline constexpr float maxCoordinate = 1e6F;
inline constexpr std::uint32_t maxStates = 4096;
inline constexpr std::uint32_t maxParameters = 256;
inline constexpr std::uint32_t maxVariants = 4096;
inline constexpr std::uint32_t maxConditionStack = 64;
inline constexpr std::int64_t shortestKey = 705'600; // 1 ms, in flicks.
inline constexpr std::int32_t speedUnit = 1000;      // Speeds and positions are kept in thousandths.
inline constexpr std::int32_t moveUnit = 256;        // Motion is in 256ths of a pixel.
inline constexpr std::int32_t maxMove = 1'000'000 * moveUnit;
inline constexpr std::uint32_t maxWindows = 4096;
inline constexpr std::uint32_t maxSkins = 0xFFFF;
inline constexpr std::size_t maxSkinnedKeys = 1 << 22; // Pairs of a key and a skin that has its counterpart.
inline constexpr std::size_t maxCharacterSize = 8192;  // Bytes of one instance.

/// In place of an index.
inline constexpr std::uint32_t none = 0xFFFFFFFF;

inline constexpr std::string_view speedParameterFeature = "speed-parameter";
inline constexpr std::string_view keepPhaseFeature = "keep-phase";
inline constexpr std::string_view directionsFeature = "directions";
inline constexpr std::string_view windowsFeature = "windows";
inline constexpr std::string_view moveFeature = "move";
inline constexpr std::string_view deadBandFeature = "dead-band";
inline constexpr std::string_view exitNoticeFeature = "exit-notice";
inline constexpr std::array knownFeatures{speedParameterFeature, keepPhaseFeature, directionsFeature,
                                          windowsFeature,        moveFeature,      deadBandFeature,
                                          exitNoticeFeature};

using Tag = std::array<char, 4>;
using StringIndex = std::uint32_t; // Counts the NUL-terminated strings of the STRS section.

struct Header {
    Tag magic;
    std::uint32_t version;
    std::uint32_t fileSize;
    std::uint32_t sectionCount;
};

/// Readers skip sections that they do not know, and bytes of a record beyond those that they know.
struct Section {
    Tag tag;
    std::uint32_t offset;
    std::uint32_t count;
    std::uint32_t recordSize;
};

/// Something that a reader must know to play the file rightly.
struct Feature {
    StringIndex name;
};

struct Page {
    StringIndex file;
    std::int32_t width, height;
    std::uint32_t premultiplied = 0;
};

struct Frame {
    StringIndex name;
    std::uint32_t page;
    std::int32_t x, y, w, h;
    std::int32_t offsetX, offsetY, width, height;
};

struct Event {
    StringIndex name;
    StringIndex sound = none;
    float volume = 1;
};

struct Clip {
    StringIndex name;
    std::uint32_t wrap, loopFrom, keyCount;
};

struct Key {
    std::int64_t duration; // Flicks.
    std::uint32_t frame, flip;
    float anchorX, anchorY;
    std::uint32_t cueCount, pointCount, boxCount;
    std::uint32_t reserved;
};

/// One use of an event. Those of all keys come first, then those of all rules.
struct Cue {
    double number;
    std::uint32_t event, valueType;
    StringIndex text;
    std::uint32_t reserved;
};

/// Points and boxes are relative to their key's anchor, before any flip.
struct Point {
    StringIndex name;
    float x, y, angle;
};

struct Box {
    StringIndex name;
    float x, y, w, h;
    std::uint32_t propertyCount = 0;
};

struct Property {
    double number;
    StringIndex name;
    std::uint32_t valueType;
    StringIndex text;
    std::uint32_t reserved;
};

struct Machine {
    StringIndex name;
    std::uint32_t initial, parameterCount, stateCount, ruleCount;
    std::uint32_t variantCount = 0;
};

struct Parameter {
    double initial;
    std::int64_t buffer; // Flicks.
    StringIndex name;
    std::uint32_t type;
};

struct State {
    StringIndex name;
    std::uint32_t clip;
    std::int32_t speed;
    std::uint32_t exitCount;
    double speedFactor = 0; // In place of `speed` if there is a parameter, and not rounded.
    std::uint32_t speedParameter = none;
    std::uint32_t xParameter = none, yParameter = none;
    std::uint32_t facingCount = 0;
};

// Each "extra" goes with the record at the same place in another table. One that is absent has the values
// below.

struct EventExtra {
    std::uint32_t effect = none; // A clip.
    StringIndex point = none;
    bool operator==(const EventExtra&) const = default;
};

struct ClipExtra {
    std::uint32_t stepped = 0, traitCount = 0;
    bool operator==(const ClipExtra&) const = default;
};

struct KeyExtra {
    std::int32_t moveX = 0, moveY = 0;
    std::uint32_t openingCount = 0;
    bool operator==(const KeyExtra&) const = default;
};

struct StateExtra {
    double holdCosine = 1; // Of the angle from its direction within which the state does not turn.
    StringIndex group = none;
    std::uint32_t traitCount = 0, reportsExit = 0, reserved = 0;
    bool operator==(const StateExtra&) const = default;
};

struct Window {
    StringIndex name;
};

/// A window that a key has. Each key lists its own in order of name.
struct Opening {
    std::uint32_t window;
};

/// What a state plays in one of its directions.
struct Facing {
    std::uint32_t clip, flip;
};

/// Its children are a Binding for each facing of each state of its machine; a state with none counts as one.
struct Variant {
    StringIndex name;
};

struct Binding {
    std::uint32_t clip;
};

/// A rule that covers a state. Each state lists its own in order of priority.
struct Exit {
    std::uint32_t rule;
};

struct Rule {
    std::uint32_t to, restart, instructionCount, cueCount;
    std::uint32_t keepPhase = 0;
};

/// Conditions are postfix programs over 32-bit floats, where a truth value is 1 or 0. An empty one is true.
enum class Op : std::uint32_t { // NOLINT(performance-enum-size): its size in the file
    Constant,
    Parameter,
    AtEnd,
    Key,
    Time,
    Not,
    Negate,
    Abs,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    During,
};

constexpr std::uint32_t operandCount(Op op)
{
    if (op < Op::Not || op == Op::During)
        return 0;
    return op < Op::And ? 1 : 2;
}

struct Instruction {
    Op op;
    std::uint32_t parameter; // For During, a window.
    float constant;
};

struct Skin {
    StringIndex name;
    std::uint32_t counterpartCount;
};

/// The original goes by name, since a pack of skins does not hold it.
struct Counterpart {
    StringIndex original;
    std::uint32_t frame;
};

struct Character {
    StringIndex name;
    std::uint32_t partCount;
};

/// One of `machine`, `clip` and `follows` is set. Parts are numbered within their character.
struct Part {
    StringIndex name;
    std::uint32_t machine = none, clip = none, follows = none;
    std::uint32_t skin = none, variant = none;
    std::uint32_t carrier = none;
    StringIndex point = none;
    std::uint32_t turns = 0, feedCount = 0;
};

/// A bool of a part's machine, which is set to whether a part is in a state or a group.
struct Feed {
    std::uint32_t parameter, part;
    StringIndex state;
};

/// A part that is drawn behind a key's own. These are in order of key, counted over all clips.
struct Behind {
    std::uint32_t key;
    StringIndex part;
};

/// A table of extras may be shorter than the table that it goes with.
template <class Extra>
Extra extraAt(const std::vector<Extra>& extras, std::size_t index)
{
    return index < extras.size() ? extras[index] : Extra{};
}

struct Tables {
    std::vector<char> strings;
    std::vector<Feature> features;
    std::vector<Page> pages;
    std::vector<Frame> frames;
    std::vector<Event> events;
    std::vector<Clip> clips;
    std::vector<Key> keys;
    std::vector<Cue> cues;
    std::vector<Point> points;
    std::vector<Box> boxes;
    std::vector<Property> properties;
    std::vector<Machine> machines;
    std::vector<Parameter> parameters;
    std::vector<State> states;
    std::vector<Facing> facings;
    std::vector<Exit> exits;
    std::vector<Rule> rules;
    std::vector<Instruction> code;
    std::vector<Variant> variants;
    std::vector<Binding> bindings;
    std::vector<Window> windows;
    std::vector<Opening> openings;
    std::vector<Property> traits; // The properties of all clips, and then those of all states.
    std::vector<EventExtra> eventExtras;
    std::vector<ClipExtra> clipExtras;
    std::vector<KeyExtra> keyExtras;
    std::vector<StateExtra> stateExtras;
    std::vector<Skin> skins;
    std::vector<Counterpart> counterparts;
    std::vector<Character> characters;
    std::vector<Part> parts;
    std::vector<Feed> feeds;
    std::vector<Behind> behinds;
};

/// Calls visit(tag, table) for each section, in file order.
template <class AnyTables, class Visitor>
void forEachSection(AnyTables& tables, const Visitor& visit)
{
    visit("STRS", tables.strings);
    visit("NEED", tables.features);
    visit("PAGE", tables.pages);
    visit("FRAM", tables.frames);
    visit("EVNT", tables.events);
    visit("CLIP", tables.clips);
    visit("KEYS", tables.keys);
    visit("CUES", tables.cues);
    visit("PNTS", tables.points);
    visit("BOXS", tables.boxes);
    visit("PROP", tables.properties);
    visit("MACH", tables.machines);
    visit("PARM", tables.parameters);
    visit("STAT", tables.states);
    visit("FACE", tables.facings);
    visit("EXIT", tables.exits);
    visit("RULE", tables.rules);
    visit("CODE", tables.code);
    visit("VARI", tables.variants);
    visit("BIND", tables.bindings);
    visit("WNDW", tables.windows);
    visit("OPEN", tables.openings);
    visit("TRAI", tables.traits);
    visit("EVNX", tables.eventExtras);
    visit("CLPX", tables.clipExtras);
    visit("KEYX", tables.keyExtras);
    visit("STAX", tables.stateExtras);
    visit("SKIN", tables.skins);
    visit("CPRT", tables.counterparts);
    visit("CHAR", tables.characters);
    visit("PART", tables.parts);
    visit("FEED", tables.feeds);
    visit("BHND", tables.behinds);
}

static_assert(sizeof(Key) == 40 && sizeof(Cue) == 24 && sizeof(Property) == 24 && sizeof(Parameter) == 24 &&
                  sizeof(State) == 40 && sizeof(StateExtra) == 24,
              "records have no padding");

} // namespace celwright::celb
