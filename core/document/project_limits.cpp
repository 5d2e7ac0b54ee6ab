#include "document/project_limits.h"

#include "base/input_limits.h"
#include "base/text_input.h"

namespace cel {
namespace {

/// Far over what one machine may have, so that a machine a little too large opens and can be mended.
constexpr qint64 maxMachineParts = 100'000;

qint64 framesOf(const Project& project)
{
    qint64 count = 0;
    for (const Source& source : project.sources)
        count += source.frames.size();
    return count;
}

qint64 keysOf(const Project& project)
{
    qint64 count = 0;
    for (const Clip& clip : project.clips)
        count += clip.keys.size();
    return count;
}

qint64 machinePartsOf(const Project& project)
{
    qint64 count = project.machines.size();
    for (const Machine& machine : project.machines)
        count += machine.states.size() + machine.rules.size() + machine.parameters.size() +
                 machine.variants.size();
    return count;
}

QString excessIn(const Project& project)
{
    if (project.sources.size() > maxSources)
        return fill(Tr::tr("there are more sources than the limit of %1"), maxSources);
    if (framesOf(project) > maxFrames)
        return tooManyFrames();
    if (project.clips.size() > maxClips)
        return tooManyClips();
    if (keysOf(project) > maxKeys)
        return tooManyKeys();
    if (machinePartsOf(project) > maxMachineParts)
        return fill(
            Tr::tr(
                "the machines have more states, rules, parameters and variants in all than the limit of %1"),
            maxMachineParts);
    return {};
}

} // namespace

bool isWithinLimits(const Project& project, const QString& path, Diagnostics& diagnostics)
{
    const QString excess = excessIn(project);
    if (!excess.isEmpty())
        diagnostics.error({path}, excess);
    return excess.isEmpty();
}

bool canBeReopened(const Project& project, const QByteArray& bytes, const QString& path,
                   Diagnostics& diagnostics)
{
    QString excess = excessIn(project);
    if (excess.isEmpty())
        excess = excessOf(bytes, jsonValueMarks);
    if (!excess.isEmpty())
        diagnostics.error({path},
                          fill(Tr::tr("it is not saved, since it could not be opened again: %1"), excess));
    return excess.isEmpty();
}

} // namespace cel
