#pragma once

#include "art/frame_matching.h"
#include "model/project.h"
#include "runtime/src/celb_format.hpp"

#include <celwright/library.hpp>

#include <QHash>

namespace cel {

namespace celb = rt::celb;

/// Stores the extra of the record at `index`. One with only defaults takes no room unless others follow it.
template <class Extra>
void putExtra(std::vector<Extra>& extras, std::size_t index, const Extra& extra)
{
    if (extra != Extra{}) {
        extras.resize(std::max(extras.size(), index + 1));
        extras[index] = extra;
    }
}

/// The tables of a .celb as they are filled. Until an export places them, all frames lie at the corner
/// of one imaginary page, which is all that a preview or a trace needs.
class CompiledProject {
public:
    CompiledProject();

    celb::Tables& tables() { return m_tables; }
    celb::StringIndex string(const QString& text);
    /// Only saves time: makes room for that many more keys, each with a frame of its own.
    void expectKeys(qsizetype count);
    /// The frame's index, adding it if it is new.
    std::uint32_t frame(const QString& name, const FrameImage& image);
    /// Keys' events must all be added before any rule's.
    void addCue(const Cue& cue);
    void addProperty(const Property& property);
    /// A property of a clip or a state. Clips' must all be added before any state's.
    void addTrait(const Property& property);
    /// The window's index, adding it if it is new.
    std::uint32_t window(const QString& name);
    [[nodiscard]] bool hasRoomFor(const QString& window) const
    {
        return m_windows.size() < celb::maxWindows || m_windows.contains(window);
    }
    /// Whether any cue has used it.
    [[nodiscard]] bool hasEvent(const QString& name) const { return m_events.contains(name); }
    /// Gives an event its sound, volume and effect, if any cue has used it. `effect` is a clip, or
    /// celb::none.
    void describeEvent(const Event& event, std::uint32_t effect);
    /// Marks the file as needing a feature, so that runtimes without it refuse the file.
    void require(std::string_view feature);

    /// The folder that the file is for, to which sounds' paths are relative. With none they are absolute.
    void setFolder(const QString& folder) { m_folder = folder; }
    /// Sets each named event's sound to the given path, unchanged, and clears the sounds of all other events.
    void replaceSounds(const QHash<QString, QString>& paths);

    void clearPages() { m_tables.pages.clear(); }
    void addPage(const QString& file, QSize size, bool premultiplied = false);
    void placeFrame(const QString& name, int page, QPoint position);

    [[nodiscard]] QByteArray bytes() const;
    /// Through bytes(), so that a preview plays exactly what a game would load.
    [[nodiscard]] rt::Library library() const;

private:
    template <class Record>
    Record withValue(Record record, const Cue::Value& value);
    [[nodiscard]] celb::Tables tablesWithSounds() const;

    celb::Tables m_tables;
    QHash<QString, celb::StringIndex> m_strings;
    QHash<QString, std::uint32_t> m_frames;
    QHash<QString, std::uint32_t> m_events;
    QHash<QString, std::uint32_t> m_windows;
    QList<std::pair<std::uint32_t, QString>> m_sounds; // An event, and a path.
    QString m_folder;
};

} // namespace cel
