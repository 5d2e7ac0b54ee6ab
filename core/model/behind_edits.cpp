#include "model/behind_edits.h"

#include "base/text.h"
#include "model/character_edits.h"
#include "model/runs.h"

#include <algorithm>

namespace cel {
namespace {

QStringList withPart(QStringList parts, const QString& part, bool on)
{
    if (!on)
        parts.removeAll(part);
    else if (!parts.contains(part))
        parts.append(part);
    return parts;
}

void putBehind(Key& key, const QStringList& parts, const QStringList& ofClip)
{
    const bool isAlike = std::ranges::is_permutation(parts, ofClip);
    key.behind = isAlike ? std::nullopt : std::optional(parts);
}

void setBehindEverywhere(Clip& clip, const QString& part, bool on)
{
    clip.behind = withPart(clip.behind, part, on);
    for (Key& key : clip.keys) {
        if (key.behind)
            putBehind(key, withPart(*key.behind, part, on), clip.behind);
    }
}

} // namespace

QStringList partsBehind(const Clip& clip)
{
    QStringList parts = clip.behind;
    for (const Key& key : clip.keys) {
        if (key.behind)
            parts += *key.behind;
    }
    parts.removeDuplicates();
    std::ranges::sort(parts, naturalLess);
    return parts;
}

bool isBehind(const Clip& clip, qsizetype key, const QString& part)
{
    return key >= 0 && key < clip.keys.size() && behindOf(clip, clip.keys[key]).contains(part);
}

std::pair<qsizetype, qsizetype> runBehind(const Clip& clip, qsizetype key, const QString& part)
{
    return runAround(clip, key, [&](qsizetype each) { return isBehind(clip, each, part); });
}

void setBehindOnKey(Clip& clip, const QString& part, qsizetype key, bool on)
{
    if (key < 0 || key >= clip.keys.size() || isBehind(clip, key, part) == on)
        return;
    const QStringList parts = withPart(behindOf(clip, clip.keys.at(key)), part, on);
    putBehind(clip.keys[key], parts, clip.behind);
}

void giveBehindToClip(Clip& clip, const QString& part)
{
    setBehindEverywhere(clip, part, true);
}

void giveBehindToKeys(Clip& clip, const QString& part)
{
    const QStringList before = clip.behind;
    clip.behind.removeAll(part);
    for (Key& key : clip.keys)
        putBehind(key, key.behind.value_or(before), clip.behind);
}

void removeBehind(Clip& clip, const QString& part)
{
    setBehindEverywhere(clip, part, false);
}

} // namespace cel
