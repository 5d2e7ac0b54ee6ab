#include "c_api.hpp"

namespace celwright::c {
namespace {

/// Null gives an empty view, whose functions do nothing.
CharacterView characterViewOf(const celw_character* character)
{
    return character != nullptr ? character->view : CharacterView();
}

} // namespace
} // namespace celwright::c

using namespace celwright;
using namespace celwright::c;

celw_character* celw_character_create(const celw_library* library, int32_t character)
{
    if (library == nullptr || character < 0 || character >= library->contents->info().character_count)
        return nullptr;
    const Library& data = library->contents->library();
    const auto id = handle<CharacterId>(character);
    auto* made = new celw_character{{},
                                    library->contents,
                                    PlacedList(*library->contents, id),
                                    std::vector<std::byte>(data.characters()[id.index].instanceSize)};
    made->view = CharacterView(data, id, made->storage);
    made->view.reset();
    return made;
}

void celw_character_destroy(celw_character* character)
{
    delete character;
}

void celw_character_reset(celw_character* character)
{
    characterViewOf(character).reset();
}

void celw_character_start(celw_character* character, celw_notice_fn notify, void* user)
{
    runObserved(character, notify, user, [](CharacterView view, NoticeSink sink, RuleObserver observer) {
        view.start(sink, observer);
    });
}

void celw_character_update(celw_character* character, double seconds, celw_notice_fn notify, void* user)
{
    runObserved(character, notify, user,
                [seconds](CharacterView view, NoticeSink sink, RuleObserver observer) {
                    view.update(seconds, sink, observer);
                });
}

void celw_character_observe(celw_character* character, celw_verdict_fn observe, void* user)
{
    if (character == nullptr)
        return;
    character->observe = observe;
    character->observerUser = user;
}

const celw_placed_poses* celw_character_poses(celw_character* character)
{
    return character != nullptr ? character->placed.fill(*character->contents, character->view.poses())
                                : &noPoses;
}

void celw_character_moved(const celw_character* character, celw_vec2* moved)
{
    writeOut(characterViewOf(character).moved(), moved);
}

celw_bool celw_character_set(celw_character* character, int32_t parameter, double value)
{
    return characterViewOf(character).set(handle<ParameterId>(parameter), value);
}

double celw_character_get(const celw_character* character, int32_t parameter)
{
    return characterViewOf(character).get(handle<ParameterId>(parameter));
}

void celw_character_set_flip(celw_character* character, celw_bool flip)
{
    characterViewOf(character).setFlip(flip != 0);
}

celw_bool celw_character_flip(const celw_character* character)
{
    return characterViewOf(character).flip();
}

void celw_character_face(celw_character* character, double x, double y)
{
    characterViewOf(character).face(x, y);
}

void celw_character_freeze(celw_character* character, double seconds)
{
    characterViewOf(character).freeze(seconds);
}

double celw_character_frozen(const celw_character* character)
{
    return toSeconds(characterViewOf(character).frozen());
}

void celw_character_set_speed_scale(celw_character* character, double scale)
{
    characterViewOf(character).setSpeedScale(scale);
}

void celw_character_set_phase(celw_character* character, double phase)
{
    characterViewOf(character).setPhase(phase);
}

celw_bool celw_character_set_skin(celw_character* character, int32_t part, int32_t skin)
{
    return characterViewOf(character).setSkin(handle<PartId>(part), handle<SkinId>(skin));
}

int32_t celw_character_skin(const celw_character* character, int32_t part)
{
    return indexOf(characterViewOf(character).skin(handle<PartId>(part)));
}

int32_t celw_character_state(const celw_character* character, int32_t part)
{
    return indexOf(machineOfPart(characterViewOf(character), part).state());
}

celw_bool celw_character_is_in(const celw_character* character, int32_t part, const char* name)
{
    return name != nullptr && machineOfPart(characterViewOf(character), part).isIn(name);
}

celw_bool celw_character_jump_to(celw_character* character, int32_t part, int32_t state)
{
    return machineOfPart(characterViewOf(character), part).jumpTo(handle<StateId>(state));
}

celw_bool celw_character_set_variant(celw_character* character, int32_t part, int32_t variant)
{
    return machineOfPart(characterViewOf(character), part).setVariant(handle<VariantId>(variant));
}

int32_t celw_character_variant(const celw_character* character, int32_t part)
{
    return indexOf(machineOfPart(characterViewOf(character), part).variant());
}

const celw_pose* celw_character_part_pose(const celw_character* character, int32_t part)
{
    return character != nullptr ? character->contents->find(character->view.part(handle<PartId>(part)).pose())
                                : nullptr;
}

const celw_value* celw_character_property(const celw_character* character, int32_t part, const char* name)
{
    const MachineView playing = characterViewOf(character).part(handle<PartId>(part));
    return character != nullptr && playing ? character->contents->propertyOf(playing, name) : &noValue;
}

size_t celw_character_save(const celw_character* character, void* bytes, size_t room)
{
    return copyOut(characterViewOf(character).bytes(), bytes, room);
}

celw_bool celw_character_restore(celw_character* character, const void* bytes, size_t size)
{
    return characterViewOf(character).restore(bytesOf(bytes, size));
}

celw_bool celw_character_reload(celw_character* character, const celw_library* library)
{
    if (character == nullptr)
        return false;
    const char* name = character->contents->info().characters[character->view.id().index]->name;
    const std::unique_ptr<celw_character> fresh(
        celw_character_create(library, celw_find_character(library, name)));
    if (!fresh)
        return false;
    const bool kept = fresh->view.adopt(character->view);
    celw_character_observe(fresh.get(), character->observe, character->observerUser);
    *character = std::move(*fresh);
    return kept;
}
