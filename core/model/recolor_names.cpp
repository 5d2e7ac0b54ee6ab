#include "model/recolor_names.h"

namespace cel {

QString recoloredName(const QString& frame, const Source& original, const Source& recolor)
{
    if (!original.prefix.isEmpty() && frame.startsWith(original.prefix + u'/'))
        return recolor.name + frame.sliced(original.prefix.size());
    if (frame == original.name || frame.startsWith(original.name + u'_') ||
        frame.startsWith(original.name + u'/'))
        return recolor.name + frame.sliced(original.name.size());
    return recolor.name + u'/' + frame;
}

QHash<QString, QString> withRecoloredNames(const Project& project, QHash<QString, QString> names)
{
    struct Renamed {
        const Source* source;
        QHash<QString, QString> names;
    };
    QList<Renamed> left;
    QMultiHash<QString, const Source*> recolors;
    for (const Source& source : project.sources) {
        if (!source.recolors.isEmpty())
            recolors.insert(source.recolors, &source);
    }
    for (const Source& source : project.sources) {
        if (!source.recolors.isEmpty() || !recolors.contains(source.name))
            continue;
        Renamed& renamed = left.emplace_back(Renamed{&source, {}});
        for (const FrameRecord& record : source.frames) {
            if (names.contains(record.name))
                renamed.names.insert(record.name, names.value(record.name));
        }
    }
    while (!left.isEmpty()) {
        const Renamed original = left.takeLast();
        for (const Source* recolor : recolors.values(original.source->name)) {
            Renamed& renamed = left.emplace_back(Renamed{recolor, {}});
            for (auto pair = original.names.begin(); pair != original.names.end(); ++pair) {
                renamed.names.insert(recoloredName(pair.key(), *original.source, *recolor),
                                     recoloredName(*pair, *original.source, *recolor));
            }
            names.insert(renamed.names);
        }
        recolors.remove(original.source->name);
    }
    return names;
}

} // namespace cel
