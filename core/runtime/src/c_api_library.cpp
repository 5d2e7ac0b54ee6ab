#include "c_api.hpp"

#include <algorithm>

namespace celwright::c {
namespace {

celw_library* wrapLibrary(const Library& library)
{
    return new celw_library{std::make_shared<Contents>(library)};
}

template <class Id>
std::int32_t findInLibrary(const celw_library* library, Id (Library::*find)(std::string_view) const,
                           const char* name)
{
    return library != nullptr && name != nullptr ? indexOf((library->contents->library().*find)(name))
                                                 : CELW_NONE;
}

/// Looks in one list of a machine or a character.
template <class Owner, class Info>
std::int32_t findInOwner(const celw_library* library, std::span<const Owner> (Library::*listOwners)() const,
                         std::int32_t owner, std::span<const Info> Owner::*list, const char* name)
{
    if (library == nullptr || name == nullptr)
        return CELW_NONE;
    const std::span<const Owner> owners = (library->contents->library().*listOwners)();
    if (static_cast<std::size_t>(owner) >= owners.size())
        return CELW_NONE;
    const std::span<const Info> all = owners[static_cast<std::size_t>(owner)].*list;
    const auto found =
        std::find_if(all.begin(), all.end(), [name](const Info& info) { return info.name == name; });
    return found != all.end() ? static_cast<std::int32_t>(found - all.begin()) : CELW_NONE;
}

} // namespace

void Listener::send(const Notice& notice, std::int32_t member)
{
    hold();
    const celw_value value = valueOf(notice.value);
    const celw_notice described{.name = textOf(notice.name),
                                .value = &value,
                                .kind = static_cast<std::int32_t>(notice.kind),
                                .event = indexOf(notice.event),
                                .state = indexOf(notice.state),
                                .clip = indexOf(notice.clip),
                                .key = static_cast<std::int32_t>(notice.key),
                                .member = member,
                                .effect = indexOf(notice.effect),
                                .at_x = notice.at.x,
                                .at_y = notice.at.y,
                                .angle = notice.angle,
                                .flip = notice.flip,
                                .part = indexOf(notice.part)};
    m_notify(&described, m_user);
}

std::size_t copyOut(std::span<const std::byte> saved, void* bytes, std::size_t room)
{
    if (bytes != nullptr && room >= saved.size())
        std::copy(saved.begin(), saved.end(), static_cast<std::byte*>(bytes));
    return saved.size();
}

} // namespace celwright::c

using namespace celwright;
using namespace celwright::c;

const char* celw_version()
{
    return CELW_VERSION;
}

celw_library* celw_library_load(const void* bytes, size_t size)
{
    return wrapLibrary(Library::load(bytes, bytes != nullptr ? size : 0));
}

celw_library* celw_library_load_file(const char* path)
{
    return wrapLibrary(Library::loadFile(path != nullptr ? path : ""));
}

celw_library* celw_library_with_skins(const celw_library* library, const celw_library* pack)
{
    if (library == nullptr || pack == nullptr)
        return nullptr;
    return wrapLibrary(library->contents->library().withSkins(pack->contents->library()));
}

void celw_library_destroy(celw_library* library)
{
    delete library;
}

const char* celw_library_error(const celw_library* library)
{
    return library != nullptr && !library->contents->library() ? library->contents->library().error().c_str()
                                                               : nullptr;
}

const celw_library_info* celw_library_contents(const celw_library* library)
{
    return library != nullptr ? &library->contents->info() : nullptr;
}

const celw_pose* celw_library_pose(const celw_library* library, int32_t clip, int32_t key, celw_bool flip)
{
    return celw_library_pose_in_skin(library, CELW_NONE, clip, key, flip);
}

const celw_pose* celw_library_pose_in_skin(const celw_library* library, int32_t skin, int32_t clip,
                                           int32_t key, celw_bool flip)
{
    if (library == nullptr)
        return nullptr;
    const auto id = handle<ClipId>(clip);
    const auto index = static_cast<std::uint32_t>(key);
    return library->contents->find(
        library->contents->library().poseInSkin(handle<SkinId>(skin), id, index, flip != 0));
}

int32_t celw_find_frame(const celw_library* library, const char* name)
{
    return findInLibrary(library, &Library::findFrame, name);
}

int32_t celw_find_clip(const celw_library* library, const char* name)
{
    return findInLibrary(library, &Library::findClip, name);
}

int32_t celw_find_event(const celw_library* library, const char* name)
{
    return findInLibrary(library, &Library::findEvent, name);
}

int32_t celw_find_window(const celw_library* library, const char* name)
{
    return findInLibrary(library, &Library::findWindow, name);
}

int32_t celw_find_machine(const celw_library* library, const char* name)
{
    return findInLibrary(library, &Library::findMachine, name);
}

int32_t celw_find_parameter(const celw_library* library, int32_t machine, const char* name)
{
    return findInOwner(library, &Library::machines, machine, &MachineInfo::parameters, name);
}

int32_t celw_find_state(const celw_library* library, int32_t machine, const char* name)
{
    return findInOwner(library, &Library::machines, machine, &MachineInfo::states, name);
}

int32_t celw_find_variant(const celw_library* library, int32_t machine, const char* name)
{
    return findInOwner(library, &Library::machines, machine, &MachineInfo::variants, name);
}

int32_t celw_find_skin(const celw_library* library, const char* name)
{
    return findInLibrary(library, &Library::findSkin, name);
}

int32_t celw_find_character(const celw_library* library, const char* name)
{
    return findInLibrary(library, &Library::findCharacter, name);
}

int32_t celw_find_part(const celw_library* library, int32_t character, const char* name)
{
    return findInOwner(library, &Library::characters, character, &CharacterInfo::parts, name);
}

int32_t celw_find_character_parameter(const celw_library* library, int32_t character, const char* name)
{
    return findInOwner(library, &Library::characters, character, &CharacterInfo::parameters, name);
}

celw_bool celw_pose_during(const celw_pose* pose, int32_t window)
{
    return pose != nullptr &&
           std::any_of(pose->windows, pose->windows + pose->window_count,
                       [window](const celw_window* open) { return open->index == window; });
}

const celw_value* celw_box_property(const celw_box* box, const char* name)
{
    return box != nullptr ? valueAmong(box->properties, box->property_count, name) : &noValue;
}
