// The calls that list and change frames and clips.
#include "api/project_state.h"

#include "export/exporter.h"
#include "import/importer.h"
#include "model/edits.h"

namespace celwright {
namespace {

using cel::fill;
using cel::toQString;

QStringList frameNamesOf(const cel::Art& art)
{
    QStringList names;
    for (const cel::Frame* frame : art.frames())
        names.append(frame->name);
    return names;
}

std::vector<std::string> toStdStrings(const QStringList& texts)
{
    std::vector<std::string> result;
    result.reserve(texts.size());
    for (const QString& text : texts)
        result.push_back(text.toStdString());
    return result;
}

/// Empty if a clip may take the name.
QString faultOfClipName(const cel::Project& project, const QString& name)
{
    if (name.isEmpty())
        return "a clip needs a name";
    return cel::findNamed(project.clips, name) ? fill("there is already a clip \"%1\"", name) : QString();
}

/// `change` takes the clip, and returns what is wrong with the request, or nothing.
template <class Change>
Report editClip(cel::LoadedProject& loaded, std::string_view clip, const Change& change)
{
    const QString name = toQString(clip);
    const cel::Clip* found = cel::findNamed(loaded.project.clips, name);
    if (found == nullptr) {
        return errorAt({loaded.path}, fill("there is no clip \"%1\"", name) +
                                          cel::suggestion(name, cel::namesOf(loaded.project.clips)));
    }
    const qsizetype index = found - loaded.project.clips.constData();
    const QString fault = change(loaded.project.clips[index]);
    return fault.isEmpty() ? Report() : errorAt({loaded.path, fill("clip \"%1\"", name)}, fault);
}

} // namespace

std::vector<std::string> Project::frames() const
{
    return toStdStrings(frameNamesOf(m_state->loaded.art));
}

std::vector<std::string> Project::clips() const
{
    return toStdStrings(cel::namesOf(m_state->loaded.project.clips));
}

Report Project::importArt(const std::filesystem::path& art)
{
    if (art.empty())
        return errorAt({}, "the path of the art is empty");
    cel::LoadedProject& loaded = m_state->loaded;
    cel::Diagnostics diagnostics;
    cel::Progress unwatched;
    const std::optional<cel::ImportResult> result =
        cel::importInto(loaded.project, {absolutePathOf(art)},
                        {.exportFolders = cel::exportFoldersOf(loaded.project, loaded.path)},
                        {*loaded.images, unwatched, diagnostics});
    if (result) {
        loaded.art = cel::Art::load(result->project, *loaded.images, unwatched, loaded.art);
        loaded.project = result->project;
    }
    return reportOf(diagnostics);
}

Report Project::addClip(std::string_view name, const std::vector<std::string>& frames)
{
    cel::LoadedProject& loaded = m_state->loaded;
    cel::Clip clip{.name = toQString(name)};
    if (const QString fault = faultOfClipName(loaded.project, clip.name); !fault.isEmpty())
        return errorAt({loaded.path}, fault);
    const cel::Place place{loaded.path, fill("clip \"%1\"", clip.name)};
    if (frames.empty())
        return errorAt(place, "a clip needs a frame");
    for (const std::string& given : frames) {
        const QString frame = toQString(given);
        if (loaded.art.frame(frame) == nullptr) {
            return errorAt(place, fill("there is no frame \"%1\"", frame) +
                                      cel::suggestion(frame, frameNamesOf(loaded.art)));
        }
        clip.keys.append({.frame = frame});
    }
    loaded.project.clips.append(clip);
    return {};
}

Report Project::renameClip(std::string_view clip, std::string_view name)
{
    cel::Project& project = m_state->loaded.project;
    return editClip(m_state->loaded, clip, [&](const cel::Clip& found) {
        const QString fault = name == clip ? QString() : faultOfClipName(project, toQString(name));
        if (fault.isEmpty())
            cel::renameClip(project, found.id, toQString(name));
        return fault;
    });
}

Report Project::removeClip(std::string_view clip)
{
    return editClip(m_state->loaded, clip, [this](const cel::Clip& found) {
        cel::removeById(m_state->loaded.project.clips, found.id);
        return QString();
    });
}

Report Project::setFps(std::string_view clip, double fps)
{
    return editClip(m_state->loaded, clip, [fps](cel::Clip& found) {
        const bool isValid = fps >= 0.001 && fps <= 1000;
        if (isValid)
            found.pace = {cel::Pace::Unit::Fps, fps};
        return isValid ? QString() : fill("fps must be from 0.001 to 1000, not %1", fps);
    });
}

Report Project::setWrap(std::string_view clip, Wrap wrap)
{
    return editClip(m_state->loaded, clip, [wrap](cel::Clip& found) {
        if (wrap > Wrap::PingPong)
            return fill("%1 is not a Wrap", static_cast<int>(wrap));
        cel::setWrap(found, wrap);
        return QString();
    });
}

Report Project::addEvent(std::string_view clip, std::size_t key, std::string_view event)
{
    return editClip(m_state->loaded, clip, [&](cel::Clip& found) {
        if (key >= static_cast<std::size_t>(found.keys.size()))
            return fill("there is no key %1, since it has %2", key, cel::countOfKeys(found.keys.size()));
        if (event.empty())
            return QString("an event needs a name");
        found.keys[static_cast<qsizetype>(key)].events.append({toQString(event)});
        return QString();
    });
}

} // namespace celwright
