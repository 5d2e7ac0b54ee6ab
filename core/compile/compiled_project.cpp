#include "compile/compiled_project.h"

#include "base/files.h"
#include "base/text.h"

namespace cel {
namespace {

/// The index of `key`, and whether it has just been given one.
std::pair<std::uint32_t, bool> intern(QHash<QString, std::uint32_t>& indices, const QString& key)
{
    const qsizetype count = indices.size();
    std::uint32_t& index = indices[key];
    if (indices.size() == count)
        return {index, false};
    index = static_cast<std::uint32_t>(count);
    return {index, true};
}

celb::Tag tagOf(std::string_view text)
{
    return {text[0], text[1], text[2], text[3]};
}

template <class Record>
QByteArrayView bytesOf(std::span<const Record> records)
{
    return {reinterpret_cast<const char*>(records.data()), static_cast<qsizetype>(records.size_bytes())};
}

} // namespace

CompiledProject::CompiledProject()
{
    addPage({}, {celb::maxImageSide, celb::maxImageSide});
}

celb::StringIndex CompiledProject::string(const QString& text)
{
    const auto [index, isNew] = intern(m_strings, text);
    if (isNew) {
        // A NUL would end the string early. It is reported as an error; this only keeps previews loadable.
        const QByteArray utf8 = text.toUtf8().replace('\0', "\\0");
        m_tables.strings.insert(m_tables.strings.end(), utf8.begin(), utf8.end());
        m_tables.strings.push_back('\0');
    }
    return index;
}

void CompiledProject::expectKeys(qsizetype count)
{
    m_strings.reserve(m_strings.size() + count);
    m_frames.reserve(m_frames.size() + count);
    m_tables.frames.reserve(m_tables.frames.size() + count);
    m_tables.keys.reserve(m_tables.keys.size() + count);
}

std::uint32_t CompiledProject::frame(const QString& name, const FrameImage& image)
{
    const auto [index, isNew] = intern(m_frames, name);
    if (isNew) {
        m_tables.frames.push_back({string(name), 0, 0, 0, image.pixels.width(), image.pixels.height(),
                                   image.offset.x(), image.offset.y(), image.size.width(),
                                   image.size.height()});
    }
    return index;
}

template <class Record>
Record CompiledProject::withValue(Record record, const Cue::Value& value)
{
    if (const auto* number = std::get_if<double>(&value)) {
        record.valueType = static_cast<std::uint32_t>(rt::Value::Type::Number);
        record.number = *number;
    } else if (const auto* text = std::get_if<QString>(&value)) {
        record.valueType = static_cast<std::uint32_t>(rt::Value::Type::Text);
        record.text = string(*text);
    }
    return record;
}

void CompiledProject::addCue(const Cue& cue)
{
    const auto [event, isNew] = intern(m_events, cue.name);
    if (isNew)
        m_tables.events.push_back({string(cue.name)});
    m_tables.cues.push_back(withValue(celb::Cue{0, event, 0, 0, 0}, cue.value));
}

void CompiledProject::addProperty(const Property& property)
{
    m_tables.properties.push_back(
        withValue(celb::Property{0, string(property.name), 0, 0, 0}, property.value));
}

void CompiledProject::addTrait(const Property& property)
{
    m_tables.traits.push_back(withValue(celb::Property{0, string(property.name), 0, 0, 0}, property.value));
}

std::uint32_t CompiledProject::window(const QString& name)
{
    const auto [index, isNew] = intern(m_windows, name);
    if (isNew) {
        m_tables.windows.push_back({string(name)});
        require(celb::windowsFeature);
    }
    return index;
}

void CompiledProject::describeEvent(const Event& event, std::uint32_t effect)
{
    const auto found = m_events.constFind(event.name);
    if (found == m_events.cend())
        return;
    m_tables.events[*found].volume = static_cast<float>(std::clamp(event.volume, 0.0, 1.0));
    if (!event.sound.isEmpty())
        m_sounds.append({*found, event.sound});
    if (effect != celb::none)
        putExtra(m_tables.eventExtras, *found, {effect, event.at.isEmpty() ? celb::none : string(event.at)});
}

void CompiledProject::replaceSounds(const QHash<QString, QString>& paths)
{
    m_folder.clear();
    m_sounds.clear();
    for (const auto& [name, path] : paths.asKeyValueRange()) {
        if (const auto found = m_events.constFind(name); found != m_events.cend())
            m_sounds.append({*found, path});
    }
    std::sort(m_sounds.begin(), m_sounds.end());
}

void CompiledProject::require(std::string_view feature)
{
    const celb::StringIndex name = string(toQString(feature));
    if (std::ranges::count(m_tables.features, name, &celb::Feature::name) == 0)
        m_tables.features.push_back({name});
}

// Sound paths join the strings last, so that none relative to an earlier folder is left among them.
celb::Tables CompiledProject::tablesWithSounds() const
{
    CompiledProject whole = *this;
    for (const auto& [event, path] : m_sounds)
        whole.m_tables.events[event].sound =
            whole.string(m_folder.isEmpty() ? path : relativePath(m_folder, path));
    return std::move(whole.m_tables);
}

void CompiledProject::addPage(const QString& file, QSize size, bool premultiplied)
{
    m_tables.pages.push_back({string(file), size.width(), size.height(), premultiplied ? 1U : 0U});
}

void CompiledProject::placeFrame(const QString& name, int page, QPoint position)
{
    celb::Frame& record = m_tables.frames.at(m_frames.value(name));
    record.page = page;
    record.x = position.x();
    record.y = position.y();
}

QByteArray CompiledProject::bytes() const
{
    std::vector<celb::Section> sections;
    QByteArray body;
    const celb::Tables tables = tablesWithSounds();
    celb::forEachSection(tables, [&]<class Record>(std::string_view tag, const std::vector<Record>& table) {
        if (table.empty())
            return;
        sections.push_back({tagOf(tag), static_cast<std::uint32_t>(body.size()),
                            static_cast<std::uint32_t>(table.size()), sizeof(Record)});
        body.append(bytesOf<Record>(table));
        body.append(-body.size() & 7, '\0');
    });
    const auto start =
        static_cast<std::uint32_t>(sizeof(celb::Header) + sections.size() * sizeof(celb::Section));
    for (celb::Section& section : sections)
        section.offset += start;
    const celb::Header header{tagOf(celb::magic), celb::version,
                              start + static_cast<std::uint32_t>(body.size()),
                              static_cast<std::uint32_t>(sections.size())};
    return body.prepend(bytesOf<celb::Section>(sections)).prepend(bytesOf<celb::Header>({&header, 1}));
}

rt::Library CompiledProject::library() const
{
    const QByteArray file = bytes();
    return rt::Library::load(file.data(), file.size());
}

} // namespace cel
