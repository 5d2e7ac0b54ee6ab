#include "art/counterparts.h"

namespace cel {
namespace {

/// What is left of a frame's name after the source's own part. Only an atlas has a prefix, and one without
/// may begin its frames' names with its own by chance, so both readings are given.
QStringList stemsOf(const QString& frame, const Source& source)
{
    if (!source.prefix.isEmpty() && frame.startsWith(source.prefix + u'/'))
        return {frame.sliced(source.prefix.size() + 1)};
    if (frame == source.name || frame.startsWith(source.name + u'_') || frame.startsWith(source.name + u'/'))
        return {frame, frame.mid(source.name.size() + 1)};
    return {frame};
}

void pairFrames(const SourceArt& original, const SourceArt& other, QHash<QString, QString>& counterparts)
{
    QHash<QString, QString> byStem;
    for (const QString& frame : other.frameNames()) {
        for (const QString& stem : stemsOf(frame, other.source))
            byStem.insert(stem, frame);
    }
    for (const QString& frame : original.frameNames()) {
        for (const QString& stem : stemsOf(frame, original.source)) {
            if (const auto found = byStem.constFind(stem); found != byStem.cend()) {
                counterparts.insert(frame, *found);
                break;
            }
        }
    }
}

} // namespace

QHash<QString, QString> counterpartsOf(const Skin& skin, const Project& project, const Art& art)
{
    QHash<QString, QString> counterparts;
    for (auto pair = skin.sources.begin(); pair != skin.sources.end(); ++pair) {
        const SourceArt* original = art.source(idOfNamed(project.sources, pair.key()));
        const SourceArt* other = art.source(idOfNamed(project.sources, *pair));
        if (original != nullptr && other != nullptr)
            pairFrames(*original, *other, counterparts);
    }
    for (auto pair = skin.frames.begin(); pair != skin.frames.end(); ++pair) {
        if (art.frame(*pair) != nullptr)
            counterparts.insert(pair.key(), *pair);
        else
            counterparts.remove(pair.key());
    }
    return counterparts;
}

} // namespace cel
