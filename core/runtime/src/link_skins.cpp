// Validates the records of skins, and joins packs of them to a library.
#include "loader.hpp"

#include <map>

namespace celwright::detail {
namespace {

/// Where each string begins. The file has been loaded before, so each has its end.
std::vector<std::string_view> stringsIn(const std::vector<char>& bytes)
{
    std::vector<std::string_view> strings;
    for (std::size_t at = 0; at < bytes.size(); at += strings.back().size() + 1)
        strings.emplace_back(&bytes[at]);
    return strings;
}

} // namespace

// Both files have been loaded by themselves, so their indices hold.
bool Loader::addSkinPack(std::span<const std::byte> bytes)
{
    celb::Tables base = std::exchange(m_tables, {});
    if (!readSections(bytes))
        return false;
    const celb::Tables pack = std::exchange(m_tables, std::move(base));
    const std::vector<std::string_view> ownStrings = stringsIn(m_tables.strings);
    const std::vector<std::string_view> packStrings = stringsIn(pack.strings);
    const auto firstString = static_cast<celb::StringIndex>(ownStrings.size());

    std::map<std::string_view, std::uint32_t> ownFrames;
    for (std::uint32_t index = 0; index < m_tables.frames.size(); ++index)
        ownFrames[ownStrings[m_tables.frames[index].name]] = index;
    std::vector<std::uint32_t> frames;
    for (celb::Frame frame : pack.frames) {
        const auto own = ownFrames.find(packStrings[frame.name]);
        frames.push_back(own != ownFrames.end() ? own->second
                                                : static_cast<std::uint32_t>(m_tables.frames.size()));
        frame.name += firstString;
        frame.page += static_cast<std::uint32_t>(m_tables.pages.size());
        if (own == ownFrames.end())
            m_tables.frames.push_back(frame);
    }
    for (celb::Page page : pack.pages) {
        page.file += firstString;
        m_tables.pages.push_back(page);
    }

    // Records that no skin counts would be taken for the pack's.
    std::size_t counted = 0;
    for (const celb::Skin& skin : m_tables.skins)
        counted += skin.counterpartCount;
    m_tables.counterparts.resize(counted);
    const celb::Counterpart* counterpart = pack.counterparts.data();
    for (const celb::Skin& skin : pack.skins) {
        m_tables.skins.push_back({skin.name + firstString, skin.counterpartCount});
        for (std::uint32_t count = 0; count < skin.counterpartCount; ++count, ++counterpart)
            m_tables.counterparts.push_back(
                {counterpart->original + firstString, frames[counterpart->frame]});
    }
    m_tables.strings.insert(m_tables.strings.end(), pack.strings.begin(), pack.strings.end());
    return true;
}

bool Loader::linkSkins()
{
    constexpr std::size_t mostShifts = 1 << 26;
    if (m_tables.skins.size() > celb::maxSkins)
        return damaged("skin", celb::maxSkins, "is one too many");
    std::vector<std::uint32_t> keysOfFrame(m_tables.skins.empty() ? 0 : m_data.frames.size());
    for (std::size_t key = 0; key < m_data.keys.size() && !keysOfFrame.empty(); ++key)
        ++keysOfFrame[m_data.keys[key].frameId.index];

    TableCursor counterparts(m_tables.counterparts);
    std::size_t shifts = 0;
    std::size_t skinnedKeys = 0;
    for (const celb::Skin& record : m_tables.skins) {
        const std::size_t index = m_data.skins.size();
        std::span<const celb::Counterpart> own;
        if (!counterparts.take(record.counterpartCount, own))
            return damaged("skin", index, "counts more counterparts than there are");
        Skin& skin = m_data.skins.emplace_back();
        if (!text(record.name, m_data.skinInfos.emplace_back().name) || !linkSkin(skin, own))
            return false;
        m_data.skinNames.add(m_data.skinInfos.back().name);
        shifts += skin.shifts.size();
        for (std::size_t at = 0; at < skin.shifts.size(); ++at)
            skinnedKeys += skin.shifts[at] != Skin::noCounterpart ? keysOfFrame[skin.firstFrame + at] : 0;
        if (shifts > mostShifts || skinnedKeys > celb::maxSkinnedKeys)
            return damaged("skin", index, "brings the counterparts over their limit");
    }
    return seal(m_data.skinNames, "skins");
}

bool Loader::linkSkin(Skin& skin, std::span<const celb::Counterpart> records)
{
    std::map<std::uint32_t, std::uint32_t> pairs;
    for (const celb::Counterpart& record : records) {
        std::string_view name;
        if (!text(record.original, name))
            return false;
        if (record.frame >= m_data.frames.size())
            return damaged("skin", m_data.skins.size() - 1, "shows a frame that does not exist");
        if (const auto original = m_data.frameNames.find<FrameId>(name))
            pairs[original.index] = record.frame;
    }
    if (pairs.empty())
        return true;
    skin.firstFrame = pairs.begin()->first;
    skin.shifts.assign(pairs.rbegin()->first - skin.firstFrame + 1, Skin::noCounterpart);
    for (const auto& [original, frame] : pairs)
        skin.shifts[original - skin.firstFrame] = static_cast<std::int32_t>(frame - original);
    return true;
}

} // namespace celwright::detail
