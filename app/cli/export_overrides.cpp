#include "export_overrides.h"

#include "base/text.h"
#include "base/typed_path.h"
#include "celw/export_target_file.h"

#include <QDir>

namespace cel::cli {
namespace {

std::optional<double> parseScale(const QString& text)
{
    const double number = text.toDouble();
    const bool isValid = number >= ExportTarget::smallestScale && number <= ExportTarget::largestScale;
    return isValid ? std::optional(number) : std::nullopt;
}

} // namespace

void ExportOverrides::describe(Command& command)
{
    const ExportTarget usual;
    command.text("-o,--output", "DIR", m_folder, "The folder to write in (export/FORMAT beside the project)")
        .folder();
    command.text("--name", "NAME", m_name, "What the files are named after (the project)");
    const auto choose = [this](const QString& chosen) {
        m_only.append(chosen);
        return QString();
    };
    command.repeated("--only", "FOLDER", choose, "Export only this folder of the project; may be repeated");
    command.value("--scale", "N", m_scale,
                  fill("a number from %1 to %2", ExportTarget::smallestScale, ExportTarget::largestScale),
                  parseScale,
                  fill("Scale the frames, with their anchors, points and boxes (%1)", usual.scale));
    command.word("--filter", "F", m_filter, filterSpelling,
                 "How to scale (auto, which is nearest for a whole number)");
    command.integer("--max-size", m_maxSize, 1, PackOptions::largestPage,
                    fill("The longest side of a page (%1)", usual.packing.maxSize));
    command.integer("--padding", m_padding, 0, PackOptions::widestGap,
                    fill("Pixels between frames (%1)", usual.packing.padding));
    command.integer("--extrude", m_extrude, 0, PackOptions::widestGap,
                    fill("Repeat each frame's edge outwards (%1)", usual.packing.extrude));
    command.integer("--border", m_border, 0, PackOptions::widestGap,
                    fill("Clear pixels round each page (%1)", usual.packing.border));
    addSwitch(command, "unused-frames", "Export the frames that no clip shows too (the default)",
              "Export only the frames that clips show");
    addSwitch(command, "pixel-art", "Have the engine draw it unfiltered (if it looks like pixel art)",
              "Leave filtering to the engine");
    addSwitch(command, "trim", "Leave out each frame's clear border (the default)",
              "Keep each frame's clear border");
    addSwitch(command, "merge", "Store equal frames once (the default)", "Store equal frames apart");
    addSwitch(command, "rotate", "Turn frames where the engine can draw that (the default)", "Turn no frame");
    addSwitch(command, "bleed", "Give clear pixels the colour of drawn ones nearby (if the engine needs it)",
              "Leave clear pixels black");
    addSwitch(command, "premultiply", "Multiply colours by their alpha", "Keep alpha straight (the default)");
    addSwitch(command, "power-of-two", "Make the sides of pages powers of two",
              "Make pages as small as can be (the default)");
}

void ExportOverrides::addSwitch(Command& command, const char* name, const QString& ifOn, const QString& ifOff)
{
    Switch& given = m_switches[name];
    const Option on = command.flag((std::string("--") + name).c_str(), given.on, ifOn);
    command.flag((std::string("--no-") + name).c_str(), given.off, ifOff).excludes(on);
}

template <class Setting>
void ExportOverrides::applySwitch(const char* name, Setting& setting) const
{
    if (const Switch& given = m_switches.at(name); given.on || given.off)
        setting = given.on;
}

void ExportOverrides::applyTo(ExportTarget& target) const
{
    if (!m_folder.isEmpty())
        target.folder =
            namesItsOwnStart(m_folder) ? m_folder : QDir::cleanPath(QDir(m_folder).absolutePath());
    if (!m_name.isEmpty())
        target.name = m_name;
    if (!m_only.isEmpty())
        target.only = m_only;
    target.scale = m_scale.value_or(target.scale);
    target.filter = m_filter.value_or(target.filter);
    target.packing.maxSize = m_maxSize.value_or(target.packing.maxSize);
    target.packing.padding = m_padding.value_or(target.packing.padding);
    target.packing.extrude = m_extrude.value_or(target.packing.extrude);
    target.packing.border = m_border.value_or(target.packing.border);
    applySwitch("unused-frames", target.unusedFrames);
    applySwitch("pixel-art", target.pixelArt);
    applySwitch("trim", target.packing.trim);
    applySwitch("merge", target.packing.merge);
    applySwitch("rotate", target.packing.rotate);
    applySwitch("bleed", target.packing.bleed);
    applySwitch("premultiply", target.packing.premultiply);
    applySwitch("power-of-two", target.packing.powerOfTwo);
}

} // namespace cel::cli
