#include "compile/compiler.h"

#include "base/files.h"
#include "model/places.h"

namespace cel {

Compiler::Compiler(const Project& project, const Art& art, QString projectPath, Diagnostics& diagnostics)
    : m_project(project), m_art(art), m_path(std::move(projectPath)), m_diagnostics(diagnostics)
{
    if (project.tickRate < 1 || project.tickRate > Project::fastestTickRate) {
        error({m_path, "\"tickRate\""},
              fill(Tr::tr("it must be from 1 to %1, not %2"), Project::fastestTickRate, project.tickRate));
    }
}

void Compiler::addAllFrames()
{
    for (const Frame* frame : m_art.frames())
        m_out.frame(frame->name, frame->image);
}

void Compiler::describeEvents()
{
    for (Event event : m_project.events) {
        // The game may run on a file system where letter case matters.
        if (!event.sound.isEmpty())
            event.sound = matchCaseOnDisk(event.sound);
        if (!event.effect.isEmpty() && findNamed(m_project.clips, event.effect) == nullptr)
            checkClipName(event.effect, Place{m_path, places::event(event.name)}.inside("\"effect\""));
        m_out.describeEvent(event, m_clipIndices.value(event.effect, celb::none));
    }
}

bool Compiler::checkName(const QString& name, QSet<QString>& taken, const Place& place)
{
    if (!m_describes)
        return true;
    const qsizetype errorsBefore = m_errorCount;
    if (name.isEmpty())
        error(place, Tr::tr("it has no name"));
    else if (name.contains(QChar::Null))
        error(place, Tr::tr("its name holds a NUL character"));
    else if (taken.contains(name))
        error(place, Tr::tr("another has the same name"));
    taken.insert(name);
    return m_errorCount == errorsBefore;
}

void Compiler::checkCues(const QList<Cue>& cues, const Place& place)
{
    for (const Cue& cue : cues) {
        QSet<QString> none;
        checkName(cue.name, none, inside(place, places::event, cue.name));
        checkValue(cue.value, inside(place, places::event, cue.name));
    }
}

void Compiler::checkValue(const Cue::Value& value, const Place& place)
{
    const auto* text = std::get_if<QString>(&value);
    if (text != nullptr && text->contains(QChar::Null))
        error(place, Tr::tr("its value holds a NUL character"));
}

void Compiler::checkProperties(const QList<Property>& properties, const Place& place)
{
    QSet<QString> names;
    for (const Property& property : properties) {
        const Place here = inside(place, places::property, property.name);
        checkName(property.name, names, here);
        checkValue(property.value, here);
    }
}

void Compiler::error(const Place& place, const QString& cause)
{
    ++m_errorCount;
    m_diagnostics.error(place, cause);
}

} // namespace cel
