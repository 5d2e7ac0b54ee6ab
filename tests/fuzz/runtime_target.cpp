// Loading checks everything so that playing need not, so whatever loads is played.
#include "fuzz/targets.h"

#include <celwright.h>
#include <celwright/celwright.hpp>

#include <QString>

#include <array>
#include <limits>
#include <random>
#include <utility>

namespace cel::fuzz {
namespace {

using namespace celwright;

constexpr int ticks = 16;
constexpr std::size_t mostPlayed = 4;
// Hits take the product of the keys that each side passed, so an update that told of more is not fought over.
constexpr int mostToldInAFight = 30;

class Dice {
public:
    explicit Dice(quint32 seed) : m_engine(seed) {}

    std::uint32_t below(std::size_t count) { return m_engine() % count; }
    /// Now and then one past the end, which must be refused.
    template <class Id, class Info>
    Id idIn(std::span<const Info> list)
    {
        return {below(list.size() + 1)};
    }
    double seconds() { return below(64) == 0 ? 1e9 : pick({0, 1e-9, 1.0 / 60, 0.05, 0.1, 0.1, 0.37, 1.5}); }
    double value()
    {
        using Limits = std::numeric_limits<double>;
        return pick({0, 0, 1, 1, -1, 0.5, -2.5, 90, 3e9, -1e300, Limits::infinity(), Limits::quiet_NaN()});
    }
    Vec2 place() { return {static_cast<float>(pick({0, 0, 1, -3, 40, 1e30})), static_cast<float>(below(2))}; }
    template <class Bytes>
    Bytes withAByteSpoilt(Bytes bytes)
    {
        bytes[below(bytes.size())] = static_cast<std::byte>(below(256));
        return bytes;
    }

private:
    double pick(std::initializer_list<double> values) { return values.begin()[below(values.size())]; }

    std::minstd_rand m_engine;
};

void readName(std::string_view name)
{
    require(name.empty() || *std::to_address(name.end()) == '\0', "a name is followed by a NUL");
}

void readNotice(const Library& library, const Notice& notice)
{
    readName(notice.name);
    readName(notice.value.text);
    if (notice.kind == Notice::Kind::Event)
        require(notice.event.index < library.events().size(), "an event is one of the library's");
    require(!notice.effect || notice.effect.index < library.clips().size(),
            "an effect is one of the library's clips");
}

void readPose(const Library& library, const Pose& pose)
{
    if (!pose)
        return;
    require(pose.frame().index < library.frames().size(), "a pose shows one of the library's frames");
    require(pose.key() < library.clips()[pose.clip().index].keyCount, "a pose shows a key of its clip");
    const Rect source = pose.source();
    const PageInfo& page = library.pages()[pose.page()];
    require(source.x >= 0 && source.y >= 0 && source.w >= 0 && source.h >= 0 &&
                source.x + source.w <= page.width && source.y + source.h <= page.height,
            "a pose's pixels lie on its page");
    require(pose.destination(0, 0).w == static_cast<float>(source.w), "a pose is drawn at its own size");
    readName(pose.frameName());
    for (const Window& window : pose.windows()) {
        readName(window.name);
        require(window.id.index < library.windows().size(), "a window is one of the library's");
    }
    for (const Point point : pose.points())
        readName(point.name);
    for (const Box box : pose.boxes()) {
        for (const Property& property : box.properties)
            readName(box.property(property.name).text);
    }
}

/// Every swing that is found is a contact too, and is found only once.
void fight(const Library& library, const Placed& attacker, const Placed& target)
{
    const auto sink = [&](const Hit& hit) {
        require(hit.hit.name == hitBoxName && hit.hurt.name == hurtBoxName,
                "a hit is of a hit box on a hurt box");
        readPose(library, hit.attacker);
        readPose(library, hit.target);
    };
    HitMemory memory;
    const std::size_t swings = findHits(attacker, target, memory, sink);
    require(findHits(attacker, target, memory) == 0, "a swing hits once");
    require(findContacts(attacker, target) >= swings, "a hit is a contact");
}

void playClip(const Library& library, ClipId clip, Dice& dice)
{
    int told = 0;
    const auto sink = [&](const Notice& notice) {
        ++told;
        readNotice(library, notice);
    };
    Player player(library);
    player.play(clip, sink);
    for (int tick = 0; tick < ticks; ++tick) {
        switch (dice.below(12)) {
        case 0:
            player.setSpeed(dice.value());
            break;
        case 1:
            player.seek(dice.seconds());
            break;
        case 2:
            player.seekToKey(dice.below(8));
            break;
        case 3:
            player.setFlip(!player.flip());
            break;
        case 4:
            player.reload(library);
            break;
        case 5:
            player.restore(dice.withAByteSpoilt(player.save()));
            break;
        case 6:
            require(Player(library).restore(player.save()), "a player's own bytes restore");
            break;
        case 7:
            player.freeze(dice.seconds());
            break;
        default:
            break;
        }
        player.update(dice.seconds(), sink);
        readPose(library, player.pose());
        Player copy(library);
        require(!copy.restore(player.save()) || copy.moved() == player.moved(),
                "motion is saved with a player");
        if (std::exchange(told, 0) <= mostToldInAFight)
            fight(library, {player, {}}, {copy, dice.place()});
    }
}

std::vector<std::byte> bytesOf(const MachineView& machine)
{
    return {machine.bytes().begin(), machine.bytes().end()};
}

/// Does the same to a machine and to the first of a crowd.
void steer(Machine& machine, Crowd& crowd, const MachineInfo& info, Dice& dice)
{
    const auto both = [&](const auto& change) {
        change(machine);
        crowd.edit(0, change);
    };
    const auto parameter = dice.idIn<ParameterId>(info.parameters);
    const auto state = dice.idIn<StateId>(info.states);
    const auto variant = dice.idIn<VariantId>(info.variants);
    const double value = dice.value();
    const double seconds = dice.seconds();
    switch (dice.below(20)) {
    case 0:
        both([&](MachineView it) { it.jumpTo(state); });
        break;
    case 1:
        both([&](MachineView it) { it.setVariant(variant); });
        break;
    case 2:
        both([&](MachineView it) { it.face(value, 1); });
        break;
    case 3:
        machine.freeze(seconds);
        crowd.freeze(0, seconds);
        break;
    case 4:
        both([&](MachineView it) { it.setSpeedScale(value); });
        break;
    case 5:
        both([&](MachineView it) { it.setPhase(value); });
        break;
    case 6:
        machine.setFlip(!machine.flip());
        crowd.setFlip(0, machine.flip());
        break;
    case 7:
        both([](MachineView it) { require(it.restore(bytesOf(it)), "a machine's own bytes restore"); });
        break;
    default:
        machine.set(parameter, value);
        crowd.set(0, parameter, value);
    }
}

void fightCrowd(const Library& library, const Machine& machine, const Crowd& crowd, Dice& dice)
{
    const std::array positions{dice.place(), dice.place()};
    std::array<HitMemory, 2> memories{};
    findHits({machine, {}}, {crowd, positions}, memories,
             [&](const Hit& hit) { readPose(library, hit.target); });
    fight(library, {crowd, 0, positions[0]}, {machine, {}});
}

void playMachine(const Library& library, MachineId id, Dice& dice)
{
    const MachineInfo& info = library.machines()[id.index];
    int told = 0;
    const auto sink = [&](const Notice& notice) {
        ++told;
        readNotice(library, notice);
    };
    const auto observer = [&](const RuleVerdict& verdict) {
        require(verdict.rule < info.rules.size(), "a verdict is on one of the machine's rules");
    };
    Machine machine(library, id);
    Crowd crowd(library, id, 2);
    for (int tick = 0; tick < ticks; ++tick) {
        steer(machine, crowd, info, dice);
        const double seconds = dice.seconds();
        machine.update(seconds, sink, dice.below(4) == 0 ? RuleObserver(observer) : RuleObserver());
        if (dice.below(2) == 0)
            crowd.update(seconds);
        else
            crowd.update(seconds, [&](const CrowdNotice& notice) { sink(notice.notice); });
        readPose(library, machine.pose());
        readPose(library, crowd.pose(1));
        require(crowd.state(0) == machine.state() && crowd.pose(0).key() == machine.pose().key(),
                "a crowd plays as a machine does");
        require(crowd.moved(0) == machine.moved(), "a crowd moves as a machine does");
        readName(machine.property("k").text);
        if (std::exchange(told, 0) <= mostToldInAFight)
            fightCrowd(library, machine, crowd, dice);
    }
    // Damaged bytes that are accepted need not play alike in both, but must play safely.
    for (int tick = 0; tick < ticks / 4; ++tick) {
        const std::vector<std::byte> spoilt = dice.withAByteSpoilt(bytesOf(machine));
        machine.restore(spoilt);
        crowd.edit(0, [&](MachineView it) { it.restore(spoilt); });
        fight(library, {machine, {}}, {Machine(library, id), {}});
        machine.update(dice.seconds(), sink);
        crowd.update(dice.seconds());
        readPose(library, machine.pose());
        readPose(library, crowd.pose(0));
    }
    machine.reload(library);
    machine.update(dice.seconds(), sink);
    crowd.reload(library);
    crowd.update(dice.seconds());
}

void playCharacter(const Library& library, CharacterId id, Dice& dice)
{
    const CharacterInfo& info = library.characters()[id.index];
    Character character(library, id);
    CharacterCrowd crowd(library, id, 2);
    for (int tick = 0; tick < ticks; ++tick) {
        const ParameterId parameter{dice.below(info.parameters.size() + 1)};
        const PartId part{dice.below(info.parts.size())};
        const SkinId skin{dice.below(library.skins().size() + 1)};
        character.set(parameter, tick % 3);
        crowd.set(0, parameter, tick % 3);
        character.setSkin(part, skin);
        crowd.setSkin(0, part, skin);
        const double seconds = std::min(dice.seconds(), 0.02);
        character.update(seconds, [&](const Notice& notice) {
            require(notice.part.index < info.parts.size(), "a notice has its part");
        });
        crowd.update(seconds);
        require(character.poses().size() == crowd.poses(0).size(),
                "a crowd shows the parts that a character does");
        for (const PlacedPose& placed : character.poses())
            readPose(library, placed.pose);
        findContacts({character, {}}, {crowd, 1, {}});
    }
    character.restore(
        dice.withAByteSpoilt(std::vector<std::byte>(character.bytes().begin(), character.bytes().end())));
    character.update(dice.seconds());
    character.reload(library);
    crowd.reload(library);
}

} // namespace

void playLibrary(const Library& library, quint32 seed)
{
    Dice dice(seed);
    for (std::size_t played = 0; played < std::min(mostPlayed, library.clips().size()); ++played)
        playClip(library, {dice.below(library.clips().size())}, dice);
    for (std::size_t played = 0; played < std::min(mostPlayed, library.machines().size()); ++played)
        playMachine(library, {dice.below(library.machines().size())}, dice);
    for (std::size_t played = 0; played < std::min(mostPlayed, library.characters().size()); ++played)
        playCharacter(library, {dice.below(library.characters().size())}, dice);
}

void fuzzCelb(const QByteArray& input)
{
    const Library library = Library::load(input.constData(), input.size());
    require(static_cast<bool>(library) == library.error().empty(), "a library loads or says why not");
    if (!library)
        return;
    celw_library_destroy(celw_library_load(input.constData(), input.size()));
    playLibrary(library, qChecksum(input));
}

} // namespace cel::fuzz
