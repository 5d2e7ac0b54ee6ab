#include "import/clip_proposal.h"

#include "base/text.h"

#include <QRegularExpression>

namespace cel {
namespace {

constexpr qsizetype mostLonePoses = 64;

bool isSeparator(QChar character)
{
    return QStringView(u" _-.").contains(character);
}

QString withoutNumber(QString name)
{
    static const QRegularExpression number(R"([ _\-./#]*\(?\d+\)?$)");
    if (hasImageName(name))
        name.truncate(name.lastIndexOf(u'.'));
    return name.remove(number);
}

/// player/run/player-run becomes player/run, and eagle/eagle-attack becomes eagle/attack.
QString withoutRepeatedFolders(const QString& name)
{
    QStringList folders = name.split(u'/');
    QString last = folders.takeLast();
    for (const QString& folder : std::as_const(folders)) {
        if (last.startsWith(folder, Qt::CaseInsensitive) &&
            (last.size() == folder.size() || isSeparator(last[folder.size()])))
            last = last.mid(folder.size() + 1);
    }
    if (!last.isEmpty())
        folders.append(last);
    return folders.join(u'/');
}

} // namespace

QList<ClipHint> proposeClips(const QStringList& names)
{
    QList<ClipHint> clips;
    QHash<QString, qsizetype> clipNamed;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString base = withoutNumber(names[index]);
        if (!clipNamed.contains(base)) {
            clipNamed.insert(base, clips.size());
            clips.append({withoutRepeatedFolders(base), {}});
        }
        clips[clipNamed.value(base)].keys.append(KeyHint{index});
    }
    for (ClipHint& clip : clips) {
        std::stable_sort(clip.keys.begin(), clip.keys.end(), [&](const KeyHint& a, const KeyHint& b) {
            return naturalLess(names[a.cut], names[b.cut]);
        });
    }
    const auto isLone = [](const ClipHint& clip) { return clip.keys.size() == 1; };
    if (std::count_if(clips.cbegin(), clips.cend(), isLone) > mostLonePoses)
        clips.removeIf(isLone);
    return clips;
}

void dropSharedPrefix(QList<ClipHint>& clips)
{
    if (clips.size() < 2)
        return;
    const QString first = clips.constFirst().name;
    qsizetype shared = 0;
    for (qsizetype length = 1; length < first.size(); ++length) {
        const auto continuesIt = [&](const ClipHint& clip) {
            return clip.name.size() > length && clip.name.startsWith(QStringView(first).first(length));
        };
        if (isSeparator(first[length - 1]) && std::all_of(clips.cbegin(), clips.cend(), continuesIt))
            shared = length;
    }
    for (ClipHint& clip : clips)
        clip.name.remove(0, shared);
}

} // namespace cel
