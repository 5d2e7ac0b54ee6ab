#include "export_overrides.h"

#include "base/text.h"
#include "base/typed_path.h"
#include "document/export_target_file.h"

#include <QDir>

namespace cel::cli {
namespace {

struct Switch {
    const char* flag;
    bool PackOptions::*option;
    const char* help;
};

/// Each sets its option to the opposite of the default.
constexpr std::array<Switch, ExportOverrides::switchCount> switches{
    {{"--no-trim", &PackOptions::trim, "Keep each frame's clear border"},
     {"--no-merge", &PackOptions::merge, "Store equal frames apart"},
     {"--no-rotate", &PackOptions::rotate, "Turn no frame, even where the engine can draw that"},
     {"--bleed", &PackOptions::merge, "Give clear pixels the colour of drawn ones nearby"},
     {"--premultiply", &PackOptions::premultiply, "Multiply colours by their alpha"},
     {"--power-of-two", &PackOptions::powerOfTwo, "Make the sides of pages powers of two"}}};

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
    for (std::size_t i = 0; i < switches.size(); ++i)
        command.flag(switches.at(i).flag, m_switched.at(i), switches.at(i).help);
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
    for (std::size_t i = 0; i < switches.size(); ++i) {
        if (m_switched.at(i))
            target.packing.*switches.at(i).option = !(PackOptions().*switches.at(i).option);
    }
}

} // namespace cel::cli
