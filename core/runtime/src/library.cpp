#include "celwright/library.hpp"

#include "loader.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace celwright {
namespace {

std::shared_ptr<const detail::Data> failure(LoadError code, std::string message)
{
    auto data = std::make_shared<detail::Data>();
    data->errorCode = code;
    data->error = std::move(message);
    return data;
}

bool readWholeFile(const std::string& path, std::vector<char>& bytes)
{
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (file == nullptr)
        return false;
    std::array<char, 16384> block{};
    while (std::feof(file) == 0 && std::ferror(file) == 0) {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file);
        bytes.insert(bytes.end(), block.data(), block.data() + count);
    }
    const bool readAll = std::ferror(file) == 0;
    return std::fclose(file) == 0 && readAll;
}

} // namespace

Library::Library() : m_data(std::make_shared<detail::Data>()) {}

Library::Library(std::shared_ptr<const detail::Data> data) : m_data(std::move(data)) {}

Library Library::load(const void* bytes, std::size_t size)
{
    auto data = std::make_shared<detail::Data>();
    if (!detail::Loader(*data).load({static_cast<const std::byte*>(bytes), size}))
        return Library(failure(data->errorCode, data->error));
    return Library(data);
}

Library Library::loadFile(const std::string& path)
{
    std::vector<char> bytes;
    if (!readWholeFile(path, bytes)) {
        const char* cause = std::strerror(errno);
        return Library(failure(LoadError::Unreadable, path + ": " + cause));
    }
    const Library library = load(bytes.data(), bytes.size());
    return library ? library : Library(failure(library.errorCode(), path + ": " + library.error()));
}

LoadError Library::errorCode() const
{
    return m_data->errorCode;
}

const std::string& Library::error() const
{
    return m_data->error;
}

std::span<const PageInfo> Library::pages() const
{
    return m_data->pages;
}

std::span<const FrameInfo> Library::frames() const
{
    return m_data->frames;
}

std::span<const EventInfo> Library::events() const
{
    return m_data->events;
}

std::span<const Window> Library::windows() const
{
    return m_data->windows;
}

std::span<const ClipInfo> Library::clips() const
{
    return m_data->clipInfos;
}

std::span<const MachineInfo> Library::machines() const
{
    return m_data->machineInfos;
}

FrameId Library::findFrame(std::string_view name) const
{
    return m_data->frameNames.find<FrameId>(name);
}

ClipId Library::findClip(std::string_view name) const
{
    return m_data->clipNames.find<ClipId>(name);
}

EventId Library::findEvent(std::string_view name) const
{
    return m_data->eventNames.find<EventId>(name);
}

WindowId Library::findWindow(std::string_view name) const
{
    return m_data->windowNames.find<WindowId>(name);
}

MachineId Library::findMachine(std::string_view name) const
{
    return m_data->machineNames.find<MachineId>(name);
}

Pose Library::pose(ClipId clip, std::uint32_t key, bool flip) const
{
    if (clip.index >= m_data->clips.size() || key >= m_data->clipInfos[clip.index].keyCount)
        return {};
    return {*m_data->clips[clip.index].steps[key].key, flip};
}

} // namespace celwright
