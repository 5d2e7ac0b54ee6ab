#include "celw/project_limits.h"

#include "base/input_limits.h"
#include "base/text_input.h"

#include <span>

namespace cel {
namespace {

/// Far over what one machine may have, so that a machine a little too large opens and can be mended.
constexpr qint64 maxMachineParts = 100'000;

struct Counts {
    qint64 sources = 0;
    qint64 frames = 0;
    qint64 clips = 0;
    qint64 keys = 0;
    qint64 machineParts = 0;
};

Counts countsOf(const Project& project)
{
    Counts counts{project.sources.size(), 0, project.clips.size(), 0, project.machines.size()};
    for (const Source& source : project.sources)
        counts.frames += source.frames.size();
    for (const Clip& clip : project.clips)
        counts.keys += clip.keys.size();
    for (const Machine& machine : project.machines)
        counts.machineParts += machine.states.size() + machine.rules.size() + machine.parameters.size() +
                               machine.variants.size();
    return counts;
}

std::span<const Json> itemsOf(const Json& owner, QStringView list)
{
    const Json* found = owner.find(list);
    return found != nullptr ? found->items : std::span<const Json>();
}

Counts countsOf(const Json& root)
{
    const auto count = [&](QStringView list) { return std::ssize(itemsOf(root, list)); };
    Counts counts{count(u"sources"), 0, count(u"clips"), 0, count(u"machines")};
    for (const Json& source : itemsOf(root, u"sources"))
        counts.frames += std::ssize(itemsOf(source, u"frames"));
    for (const Json& clip : itemsOf(root, u"clips"))
        counts.keys += std::ssize(itemsOf(clip, u"keys"));
    for (const Json& machine : itemsOf(root, u"machines")) {
        for (const char16_t* list : {u"states", u"rules", u"parameters", u"variants"})
            counts.machineParts += std::ssize(itemsOf(machine, list));
    }
    return counts;
}

QString excessIn(const Counts& counts)
{
    if (counts.sources > maxSources)
        return fill(Tr::tr("there are more sources than the limit of %1"), maxSources);
    if (counts.frames > maxFrames)
        return tooManyFrames();
    if (counts.clips > maxClips)
        return tooManyClips();
    if (counts.keys > maxKeys)
        return tooManyKeys();
    if (counts.machineParts > maxMachineParts)
        return fill(
            Tr::tr(
                "the machines have more states, rules, parameters and variants in all than the limit of %1"),
            maxMachineParts);
    return {};
}

} // namespace

bool isWithinLimits(const Json& root, const QString& path, Diagnostics& diagnostics)
{
    const QString excess = excessIn(countsOf(root));
    if (!excess.isEmpty())
        diagnostics.error({path}, excess);
    return excess.isEmpty();
}

bool canBeReopened(const Project& project, const QByteArray& bytes, const QString& path,
                   Diagnostics& diagnostics)
{
    QString excess = excessIn(countsOf(project));
    if (excess.isEmpty())
        excess = excessOf(bytes, jsonValueMarks);
    if (!excess.isEmpty())
        diagnostics.error({path},
                          fill(Tr::tr("it is not saved, since it could not be opened again: %1"), excess));
    return excess.isEmpty();
}

} // namespace cel
