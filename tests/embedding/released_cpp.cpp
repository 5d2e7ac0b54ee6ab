// Compiles only while the C++ headers keep all that has been released. Add to it; never remove a line.
#include <celwright/celwright.hpp>

#include <concepts>
#include <initializer_list>
#include <ranges>

namespace {

using namespace celwright;
using std::size_t, std::span, std::string_view, std::uint32_t, std::int32_t;

/// Can be called only with a member of exactly that type, which also picks it from among overloads.
template <class Type, class Class>
consteval bool is(Type Class::*member)
{
    return member != nullptr;
}

template <class Enum>
consteval bool countFromZero(std::initializer_list<Enum> values)
{
    int next = 0;
    for (const Enum value : values) {
        if (static_cast<int>(value) != next++)
            return false;
    }
    return true;
}

#define RELEASED(member, ...) static_assert(is<__VA_ARGS__>(&member)) // NOLINT(bugprone-macro-parentheses)

static_assert(std::same_as<Flicks, std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>>);
static_assert(maxDuration == std::chrono::hours(24) && maxSpeed == 100);
static_assert(std::same_as<decltype(toFlicks), Flicks(double)> && toFlicks(1) == std::chrono::seconds(1));
static_assert(std::same_as<decltype(toSeconds), double(Flicks)> && toSeconds(maxDuration) == 86400);

template <class... Id>
constexpr bool areHandles = ((std::same_as<decltype(Id::index), uint32_t> && Id{}.index == Id::none &&
                              !Id{} && Id{0} && Id{1} == Id{1}) &&
                             ...);
static_assert(areHandles<FrameId, ClipId, EventId, MachineId, StateId, ParameterId, VariantId>);

static_assert(countFromZero({Wrap::Once, Wrap::Loop, Wrap::PingPong}));
static_assert(countFromZero({ParameterType::Bool, ParameterType::Int, ParameterType::Float,
                             ParameterType::Trigger}));
static_assert(countFromZero({Value::Type::None, Value::Type::Number, Value::Type::Text}));
static_assert(countFromZero({LoadError::None, LoadError::Unreadable, LoadError::Malformed,
                             LoadError::Unsupported}));
static_assert(countFromZero({Notice::Kind::Event, Notice::Kind::Loop, Notice::Kind::Finish,
                             Notice::Kind::Enter, Notice::Kind::Cycle, Notice::Kind::Overflow}));
static_assert(countFromZero({Verdict::Taken, Verdict::Holds, Verdict::Cycle, Verdict::Outranked,
                             Verdict::False, Verdict::NotForState}));
static_assert(countFromZero({Moment::Start, Moment::BeforeTime, Moment::LapEnd, Moment::AfterTime}));

// These three never grow, so games may unpack them.
static_assert(sizeof(Vec2) == 8 && Vec2{0.5F, 2} == Vec2{.x = 0.5F, .y = 2});
static_assert(sizeof(Rect) == 16 && Rect{1, 2, 3, 4} == Rect{.x = 1, .y = 2, .w = 3, .h = 4});
static_assert(sizeof(RectF) == 16 && RectF{0.5F, 2, 3, 4} == RectF{.x = 0.5F, .y = 2, .w = 3, .h = 4});

RELEASED(Value::type, Value::Type);
RELEASED(Value::number, double);
RELEASED(Value::text, string_view);
RELEASED(Point::name, string_view);
RELEASED(Point::x, float);
RELEASED(Point::y, float);
RELEASED(Point::angle, float);
RELEASED(Property::name, string_view);
RELEASED(Property::value, Value);
RELEASED(Box::name, string_view);
RELEASED(Box::rect, RectF);
RELEASED(Box::properties, span<const Property>);
RELEASED(Box::property, Value(string_view) const);

static_assert(std::ranges::input_range<Shapes<Box>> && std::ranges::input_range<Shapes<Point>>);
RELEASED(Shapes<Box>::size, size_t() const);
RELEASED(Shapes<Box>::empty, bool() const);
RELEASED(Shapes<Box>::operator[], Box(size_t) const);
RELEASED(Shapes<Box>::find, std::optional<Box>(string_view) const);

static_assert(std::is_trivially_copyable_v<Pose> && std::default_initializable<Pose>);
RELEASED(Pose::operator bool, bool() const);
RELEASED(Pose::page, uint32_t() const);
RELEASED(Pose::source, Rect() const);
RELEASED(Pose::destination, RectF(float, float, float) const);
RELEASED(Pose::flipped, bool() const);
RELEASED(Pose::points, Shapes<Point>() const);
RELEASED(Pose::boxes, Shapes<Box>() const);
RELEASED(Pose::clip, ClipId() const);
RELEASED(Pose::key, uint32_t() const);
RELEASED(Pose::frame, FrameId() const);
RELEASED(Pose::frameName, string_view() const);
RELEASED(Pose::anchor, Vec2() const);

RELEASED(PageInfo::file, string_view);
RELEASED(PageInfo::width, int32_t);
RELEASED(PageInfo::height, int32_t);
RELEASED(PageInfo::premultiplied, bool);
RELEASED(FrameInfo::name, string_view);
RELEASED(FrameInfo::page, uint32_t);
RELEASED(FrameInfo::source, Rect);
RELEASED(FrameInfo::offsetX, int32_t);
RELEASED(FrameInfo::offsetY, int32_t);
RELEASED(FrameInfo::width, int32_t);
RELEASED(FrameInfo::height, int32_t);
RELEASED(EventInfo::name, string_view);
RELEASED(EventInfo::sound, string_view);
RELEASED(EventInfo::volume, float);
RELEASED(StepInfo::key, uint32_t);
RELEASED(StepInfo::start, Flicks);
RELEASED(StepInfo::duration, Flicks);
RELEASED(ClipInfo::name, string_view);
RELEASED(ClipInfo::wrap, Wrap);
RELEASED(ClipInfo::keyCount, uint32_t);
RELEASED(ClipInfo::loopFrom, uint32_t);
RELEASED(ClipInfo::duration, Flicks);
RELEASED(ClipInfo::steps, span<const StepInfo>);
RELEASED(ParameterInfo::name, string_view);
RELEASED(ParameterInfo::type, ParameterType);
RELEASED(ParameterInfo::initial, double);
RELEASED(ParameterInfo::buffer, Flicks);
RELEASED(StateInfo::name, string_view);
RELEASED(StateInfo::clip, ClipId);
RELEASED(RuleInfo::to, StateId);
RELEASED(RuleInfo::parameters, span<const ParameterId>);
RELEASED(RuleInfo::readsAtEnd, bool);
RELEASED(RuleInfo::readsKey, bool);
RELEASED(RuleInfo::readsTime, bool);
RELEASED(VariantInfo::name, string_view);
RELEASED(MachineInfo::name, string_view);
RELEASED(MachineInfo::parameters, span<const ParameterInfo>);
RELEASED(MachineInfo::states, span<const StateInfo>);
RELEASED(MachineInfo::rules, span<const RuleInfo>);
RELEASED(MachineInfo::variants, span<const VariantInfo>);
RELEASED(MachineInfo::instanceSize, size_t);

static_assert(std::semiregular<Library>);
static_assert(std::same_as<decltype(Library::load), Library(const void*, size_t)>);
static_assert(std::same_as<decltype(Library::loadFile), Library(const std::string&)>);
RELEASED(Library::operator bool, bool() const);
RELEASED(Library::errorCode, LoadError() const);
RELEASED(Library::error, const std::string&() const);
RELEASED(Library::pages, span<const PageInfo>() const);
RELEASED(Library::frames, span<const FrameInfo>() const);
RELEASED(Library::events, span<const EventInfo>() const);
RELEASED(Library::clips, span<const ClipInfo>() const);
RELEASED(Library::machines, span<const MachineInfo>() const);
RELEASED(Library::findFrame, FrameId(string_view) const);
RELEASED(Library::findClip, ClipId(string_view) const);
RELEASED(Library::findEvent, EventId(string_view) const);
RELEASED(Library::findMachine, MachineId(string_view) const);
RELEASED(Library::pose, Pose(ClipId, uint32_t, bool) const);

RELEASED(Notice::kind, Notice::Kind);
RELEASED(Notice::name, string_view);
RELEASED(Notice::event, EventId);
RELEASED(Notice::value, Value);
RELEASED(Notice::state, StateId);
RELEASED(Notice::clip, ClipId);
RELEASED(Notice::key, uint32_t);
RELEASED(Callbacks::onEvent, std::function<void(const Notice&)>);
RELEASED(Callbacks::onFinish, std::function<void(const Notice&)>);
static_assert(std::convertible_to<Callbacks&, NoticeSink> &&
              std::convertible_to<void (*)(const Notice&), NoticeSink>);
static_assert(std::same_as<NoticeSink, Sink<Notice>>);
RELEASED(NoticeSink::operator bool, bool() const);
RELEASED(NoticeSink::operator(), void(const Notice&) const);

static_assert(std::is_trivially_copyable_v<Player> && std::default_initializable<Player>);
static_assert(std::constructible_from<Player, const Library&>);
RELEASED(Player::play, bool(ClipId, NoticeSink));
RELEASED(Player::play, bool(string_view, NoticeSink));
RELEASED(Player::update, void(double, NoticeSink));
RELEASED(Player::update, void(Flicks, NoticeSink));
RELEASED(Player::seek, void(double));
RELEASED(Player::seek, void(Flicks));
RELEASED(Player::seekToKey, void(uint32_t));
RELEASED(Player::setSpeed, void(double));
RELEASED(Player::speed, double() const);
RELEASED(Player::pause, void());
RELEASED(Player::resume, void());
RELEASED(Player::paused, bool() const);
RELEASED(Player::setFlip, void(bool));
RELEASED(Player::flip, bool() const);
RELEASED(Player::pose, Pose() const);
RELEASED(Player::clip, ClipId() const);
RELEASED(Player::clipName, string_view() const);
RELEASED(Player::key, uint32_t() const);
RELEASED(Player::position, Flicks() const);
RELEASED(Player::finished, bool() const);
RELEASED(Player::save, std::array<std::byte, Player::savedSize>() const);
RELEASED(Player::restore, bool(span<const std::byte>));
RELEASED(Player::reload, bool(const Library&));

static_assert(std::same_as<RuleObserver, Sink<RuleVerdict>>);
static_assert(std::same_as<decltype(RuleVerdict::machine), const MachineView&>);
RELEASED(RuleVerdict::rule, uint32_t);
RELEASED(RuleVerdict::verdict, Verdict);
RELEASED(RuleVerdict::moment, Moment);
RELEASED(RuleVerdict::round, uint32_t);

static_assert(std::is_trivially_copyable_v<MachineView> && std::default_initializable<MachineView>);
static_assert(std::constructible_from<MachineView, const Library&, MachineId, span<std::byte>>);
RELEASED(MachineView::operator bool, bool() const);
RELEASED(MachineView::id, MachineId() const);
RELEASED(MachineView::at, MachineView(std::byte*) const);
RELEASED(MachineView::reset, void());
RELEASED(MachineView::start, void(NoticeSink, RuleObserver));
RELEASED(MachineView::jumpTo, bool(StateId, NoticeSink));
RELEASED(MachineView::jumpTo, bool(string_view, NoticeSink));
RELEASED(MachineView::update, void(double, NoticeSink, RuleObserver));
RELEASED(MachineView::update, void(Flicks, NoticeSink, RuleObserver));
RELEASED(MachineView::set, bool(ParameterId, double));
RELEASED(MachineView::set, bool(string_view, double));
RELEASED(MachineView::fire, bool(ParameterId));
RELEASED(MachineView::fire, bool(string_view));
RELEASED(MachineView::get, double(ParameterId) const);
RELEASED(MachineView::get, double(string_view) const);
RELEASED(MachineView::findParameter, ParameterId(string_view) const);
RELEASED(MachineView::findState, StateId(string_view) const);
RELEASED(MachineView::findVariant, VariantId(string_view) const);
RELEASED(MachineView::setVariant, bool(VariantId));
RELEASED(MachineView::setVariant, bool(string_view));
RELEASED(MachineView::variant, VariantId() const);
RELEASED(MachineView::face, void(double, double));
RELEASED(MachineView::direction, uint32_t() const);
RELEASED(MachineView::setFlip, void(bool));
RELEASED(MachineView::flip, bool() const);
RELEASED(MachineView::pose, Pose() const);
RELEASED(MachineView::state, StateId() const);
RELEASED(MachineView::stateName, string_view() const);
RELEASED(MachineView::clip, ClipId() const);
RELEASED(MachineView::clipName, string_view() const);
RELEASED(MachineView::position, Flicks() const);
RELEASED(MachineView::speed, double() const);
RELEASED(MachineView::key, uint32_t() const);
RELEASED(MachineView::time, Flicks() const);
RELEASED(MachineView::atEnd, bool() const);
RELEASED(MachineView::bytes, span<const std::byte>() const);
RELEASED(MachineView::restore, bool(span<const std::byte>));
RELEASED(MachineView::adopt, bool(const MachineView&));

static_assert(std::semiregular<Machine> && std::derived_from<Machine, MachineView>);
static_assert(std::constructible_from<Machine, const Library&, MachineId>);
static_assert(std::constructible_from<Machine, const Library&, string_view>);
RELEASED(Machine::reload, bool(const Library&));

static_assert(std::same_as<CrowdSink, Sink<CrowdNotice>>);
RELEASED(CrowdNotice::notice, Notice);
RELEASED(CrowdNotice::index, size_t);

static_assert(std::semiregular<Crowd>);
static_assert(std::constructible_from<Crowd, const Library&, MachineId, size_t>);
static_assert(std::constructible_from<Crowd, const Library&, string_view, size_t>);
RELEASED(Crowd::operator bool, bool() const);
RELEASED(Crowd::id, MachineId() const);
RELEASED(Crowd::size, size_t() const);
RELEASED(Crowd::memoryUsed, size_t() const);
RELEASED(Crowd::update, void(double, CrowdSink));
RELEASED(Crowd::update, void(Flicks, CrowdSink));
RELEASED(Crowd::resize, bool(size_t));
RELEASED(Crowd::remove, bool(size_t));
RELEASED(Crowd::reload, bool(const Library&));
RELEASED(Crowd::findParameter, ParameterId(string_view) const);
RELEASED(Crowd::findState, StateId(string_view) const);
RELEASED(Crowd::findVariant, VariantId(string_view) const);
RELEASED(Crowd::set, bool(size_t, ParameterId, double));
RELEASED(Crowd::fire, bool(size_t, ParameterId));
RELEASED(Crowd::setFlip, bool(size_t, bool));
RELEASED(Crowd::setVariant, bool(size_t, VariantId));
RELEASED(Crowd::get, double(size_t, ParameterId) const);
RELEASED(Crowd::pose, Pose(size_t) const);
RELEASED(Crowd::state, StateId(size_t) const);
RELEASED(Crowd::inspect, bool(size_t, Sink<MachineView>) const);
RELEASED(Crowd::edit, bool(size_t, Sink<MachineView>));

// The arguments that may be left out.
static_assert(requires(const Library& library, Player player, Machine machine, Crowd crowd) {
    library.pose(ClipId{}, 0).destination(0, 0);
    player.play(ClipId{});
    player.play("");
    player.update(0.0);
    player.update(Flicks{});
    machine.start();
    machine.jumpTo(StateId{});
    machine.jumpTo("");
    machine.update(0.0);
    machine.update(Flicks{});
    Crowd(library, MachineId{});
    Crowd(library, "");
    crowd.update(0.0);
    crowd.update(Flicks{});
});

} // namespace
