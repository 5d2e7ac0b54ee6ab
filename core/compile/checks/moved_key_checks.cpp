#include "compile/checks/moved_key_checks.h"

#include "model/moved_keys.h"
#include "model/places.h"

namespace cel {
namespace {

QString describeMove(const MovedKey& moved, const Clip& clip)
{
    const qsizetype now = presentNumberOf(moved, clip);
    if (now < 0)
        return fill(Tr::tr("it compares key with %1, but changed art has removed that key of clip \"%2\"; "
                           "mend the number, or use a window"),
                    moved.key, clip.name);
    return fill(Tr::tr("it compares key with %1, but changed art has moved that key of clip "
                       "\"%2\" to %3; mend the number, or use a window"),
                moved.key, clip.name, now);
}

} // namespace

void checkMovedKeys(const Project& project, const QString& projectPath, Diagnostics& diagnostics)
{
    for (const Machine& machine : project.machines) {
        const Place place{projectPath, places::machine(machine.name), machine.id};
        for (qsizetype index = 0; index < machine.rules.size(); ++index) {
            const Rule& rule = machine.rules[index];
            for (const MovedKey& moved : movedKeysOf(rule, project))
                diagnostics.warn(place.inside(places::rule(index), rule.id),
                                 describeMove(moved, *findNamed(project.clips, moved.clip)));
        }
    }
}

} // namespace cel
