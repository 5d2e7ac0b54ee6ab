#include "simulate/machine_style.h"

#include "context/drag_data.h"
#include "theme/painting.h"

#include <array>
#include <cmath>

namespace cel::ui {
namespace {

constexpr QColor orange{0xf8, 0x9d, 0x55};
constexpr QColor pink{0xee, 0x86, 0xc8};
constexpr QColor slate{0x8f, 0x9b, 0xb0};
constexpr QColor lime{0xb5, 0xd1, 0x5a};

} // namespace

QColor stateColor(qsizetype index)
{
    const std::array palette{slate,       colors::blue, colors::accent, colors::event, orange,
                             colors::hit, colors::body, pink,           colors::point, lime};
    return legible(palette.at(index % palette.size()));
}

QColor parameterColor(qsizetype index)
{
    const std::array palette{colors::body, colors::blue, colors::point, orange, pink, lime};
    return legible(palette.at(index % palette.size()));
}

QString valueText(double value)
{
    return QString::number(std::round(value * 100) / 100 + 0.0, 'g', 6).replace(u'-', u'−');
}

QString iconNameOf(ParameterType type)
{
    return QStringList{"toggle", "number", "number", "trigger"}.at(static_cast<int>(type));
}

QString directionArrow(qsizetype index, qsizetype count)
{
    return QStringLiteral("→↘↓↙←↖↑↗").at(index * 8 / count);
}

QHash<Id, Diagnostic> problemsByPart(const Document& document)
{
    QHash<Id, Diagnostic> worst;
    for (const Diagnostic& problem : document.problems().list()) {
        const Id part = problem.place.part;
        if (part && problem.place.owner == document.selection().machine &&
            (!worst.contains(part) || worst[part].severity < problem.severity))
            worst.insert(part, problem);
    }
    return worst;
}

QStringList draggedClips(const QMimeData& data, const Project& project)
{
    QStringList clips = draggedNames(data, clipsMimeType);
    clips.removeIf([&](const QString& name) { return findNamed(project.clips, name) == nullptr; });
    return clips;
}

} // namespace cel::ui
