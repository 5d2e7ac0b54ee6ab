// The container of a .celb: its header, sections, strings and required features.
#include "loader.hpp"

#include <cstring>

namespace celwright::detail {
namespace {

std::string_view textOf(const celb::Tag& tag)
{
    return {tag.data(), tag.size()};
}

} // namespace

bool Loader::load()
{
    if (!readSections(m_data.files.front()))
        return false;
    for (std::size_t pack = 1; pack < m_data.files.size(); ++pack) {
        if (!addSkinPack(m_data.files[pack]))
            return false;
    }
    return splitStrings() && checkFeatures() && linkFrames() && linkEvents() && linkCues() && linkWindows() &&
           linkProperties(m_tables.properties, m_data.properties) &&
           linkProperties(m_tables.traits, m_data.traits) && linkShapes() && linkKeys() && linkBehinds() &&
           findCarryingPoints() && linkClips() && linkSkins() && linkMachines() && linkCharacters();
}

bool Loader::readSections(std::span<const std::byte> bytes)
{
    celb::Header header{};
    if (!bytes.empty())
        std::memcpy(&header, bytes.data(), std::min(bytes.size(), sizeof header));
    if (textOf(header.magic) != celb::magic)
        return fail(LoadError::Malformed, "not a .celb file: it does not begin with \"CELB\"");
    const std::string cutShort = "cut short at byte " + std::to_string(bytes.size());
    if (bytes.size() < sizeof header)
        return fail(LoadError::Malformed, cutShort + ", inside its header");
    if (header.version != celb::version) {
        return fail(LoadError::Unsupported, "format version " + std::to_string(header.version) +
                                                " is not known to this runtime, which reads version " +
                                                std::to_string(celb::version));
    }
    if (bytes.size() < header.fileSize)
        return fail(LoadError::Malformed, cutShort + " of " + std::to_string(header.fileSize));
    if (sizeof header + std::uint64_t{header.sectionCount} * sizeof(celb::Section) > header.fileSize)
        return fail(LoadError::Malformed, "damaged: its list of sections runs past the end");

    bool good = true;
    for (std::size_t i = 0; i < header.sectionCount && good; ++i) {
        celb::Section section{};
        std::memcpy(&section, &bytes[sizeof header + i * sizeof section], sizeof section);
        celb::forEachSection(m_tables, [&](std::string_view tag, auto& table) {
            if (tag == textOf(section.tag))
                good = readTable(bytes.first(header.fileSize), section, table);
        });
    }
    return good;
}

template <class Record>
bool Loader::readTable(std::span<const std::byte> bytes, const celb::Section& section,
                       std::vector<Record>& table)
{
    const auto refuse = [&](const char* cause) {
        return fail(LoadError::Malformed, "damaged: section " + std::string(textOf(section.tag)) + cause);
    };
    if (!table.empty())
        return refuse(" comes twice");
    if (section.recordSize < sizeof(Record))
        return refuse(" has records that are too short");
    if (section.offset + std::uint64_t{section.count} * section.recordSize > bytes.size())
        return refuse(" runs past the end");
    table.resize(section.count);
    for (std::size_t i = 0; i < table.size(); ++i)
        std::memcpy(static_cast<void*>(&table[i]), &bytes[section.offset + i * section.recordSize],
                    sizeof(Record));
    return true;
}

bool Loader::splitStrings()
{
    m_data.strings = std::move(m_tables.strings);
    std::string_view rest(m_data.strings.data(), m_data.strings.size());
    while (!rest.empty()) {
        const std::size_t end = rest.find('\0');
        if (end == std::string_view::npos)
            return damaged("string", m_strings.size(), "has no end");
        m_strings.push_back(rest.substr(0, end));
        rest.remove_prefix(end + 1);
    }
    return true;
}

bool Loader::checkFeatures()
{
    for (const celb::Feature& feature : m_tables.features) {
        std::string_view name;
        if (!text(feature.name, name))
            return false;
        if (std::count(celb::knownFeatures.begin(), celb::knownFeatures.end(), name) == 0) {
            return fail(LoadError::Unsupported,
                        "needs the feature \"" + std::string(name) + "\", which this runtime lacks");
        }
    }
    return true;
}

bool Loader::text(celb::StringIndex index, std::string_view& result)
{
    if (index >= m_strings.size())
        return damaged("string", index, "is used but missing");
    result = m_strings[index];
    return true;
}

bool Loader::seal(NameIndex& names, std::string_view what)
{
    return names.seal() || fail(LoadError::Malformed, "damaged: two " + std::string(what) + " have one name");
}

bool Loader::fail(LoadError code, std::string message)
{
    m_data.errorCode = code;
    m_data.error = std::move(message);
    return false;
}

bool Loader::damaged(std::string_view what, std::size_t index, std::string_view cause)
{
    return fail(LoadError::Malformed,
                "damaged: " + std::string(what) + " " + std::to_string(index) + " " + std::string(cause));
}

} // namespace celwright::detail
