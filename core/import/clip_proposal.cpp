#include "import/clip_proposal.h"

#include "base/text.h"
#include "model/clip_words.h"
#include "readers/frame_series.h"

#include <QRegularExpression>

#include <cmath>

namespace cel {
namespace {

constexpr qsizetype mostLonePoses = 64;

bool isSeparator(QChar character)
{
    return QStringView(u" _-.").contains(character);
}

/// A frame's name, taken apart.
struct FrameName {
    QString clip;
    std::optional<double> ms{};
};

QString withoutImageSuffix(const QString& name)
{
    return hasImageName(name) ? name.first(name.lastIndexOf(u'.')) : name;
}

QString withoutLastNumber(QString stem)
{
    static const QRegularExpression number(R"([ _\-./#]*\(?\d+\)?$)");
    return stem.remove(number);
}

/// Removes a delay from the end of `stem` and returns it in ms. GIF splitters and GIMP's layer names have
/// them.
std::optional<double> takeDelay(QString& stem)
{
    static const QRegularExpression delay(
        R"([ _-]*(?:delay[ _-]?(\d{1,5}(?:\.\d+)?) ?(m?s)|(?<=[ _(-])\(?(\d{1,5}) ?ms\)?|\((\d{1,5}) ?ms\)))"
        R"((?: ?\((?:replace|combine)\))?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = delay.match(stem);
    if (!match.hasMatch())
        return std::nullopt;
    const double number = (match.captured(1) + match.captured(3) + match.captured(4)).toDouble();
    const double ms = match.capturedLength(2) == 1 ? std::round(number * 1000) : number;
    stem.truncate(match.capturedStart());
    // Browsers show a GIF frame of 10 ms or less for 100 ms.
    return ms > 10 ? ms : 100;
}

struct NumberedStem {
    QStringList texts; ///< Around the numbers, so there is one more.
    QStringList numbers;

    /// Sizes (32x32), scales (@2x) and digits in a folder's name do not count as numbers.
    explicit NumberedStem(const QString& stem)
    {
        static const QRegularExpression number(R"(@\d+(?:\.\d+)?x|\d+x\d+|(\d+))");
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : number.globalMatch(stem, stem.lastIndexOf(u'/') + 1)) {
            if (match.capturedLength(1) == 0)
                continue;
            texts.append(stem.sliced(done, match.capturedStart() - done));
            numbers.append(match.captured());
            done = match.capturedEnd();
        }
        texts.append(stem.sliced(done));
    }

    /// The text on either side of a number.
    [[nodiscard]] std::pair<QString, QString> around(qsizetype number) const
    {
        QString before = texts[0];
        QString after = texts[number + 1];
        for (qsizetype at = 0; at < number; ++at)
            before += numbers[at] + texts[at + 1];
        for (qsizetype at = number + 1; at < numbers.size(); ++at)
            after += numbers[at] + texts[at + 1];
        return {before, after};
    }

    /// Whether the number is part of a character's name, as in p1_jump.
    [[nodiscard]] bool namesSubject(qsizetype number) const
    {
        const auto [before, after] = around(number);
        return !before.isEmpty() && before.back().isLetter() &&
               !before.endsWith(u"frame", Qt::CaseInsensitive) && indexOfMove(wordsInName(before)) < 0 &&
               indexOfMove(wordsInName(after)) >= 0;
    }

    [[nodiscard]] QString without(qsizetype number) const
    {
        static const QRegularExpression opening(R"([ _\-.#(]+$)");
        static const QRegularExpression closing(R"(^\)?[ _\-.]*)");
        auto [before, after] = around(number);
        before.remove(opening);
        if (before.isEmpty() || before.endsWith(u'/'))
            after.remove(closing);
        return before + (after.startsWith(u')') ? after.sliced(1) : after);
    }
};

/// For names that differ only in their numbers: the index of the number that counts frames, which is the last
/// that differs. -1 if that number ends the name, or if none counts frames.
qsizetype innerFrameNumberOf(const QList<NumberedStem>& stems)
{
    static const QRegularExpression variantWord("^[ _.-](dir|direction|angle|view|layer|v)[ _-]?$",
                                                QRegularExpression::CaseInsensitiveOption);
    const NumberedStem& first = stems.first();
    for (qsizetype at = first.numbers.size() - 1; at >= 0; --at) {
        if (at > 0 && variantWord.match(first.texts[at]).hasMatch())
            continue;
        const bool differs = std::ranges::any_of(
            stems, [&](const NumberedStem& it) { return it.numbers[at] != first.numbers[at]; });
        const bool isAtEnd =
            at == first.numbers.size() - 1 && (first.texts.last().isEmpty() || first.texts.last() == u")");
        // attack1_0 and attack2_0 are the first frames of two clips.
        const bool standsApart = first.texts[at].isEmpty() || !first.texts[at].back().isLetter();
        if (isAtEnd && (differs || (standsApart && first.numbers[at].toInt() <= 1)))
            return -1;
        if (differs)
            return first.namesSubject(at) ? -1 : at;
    }
    return -1;
}

QList<FrameName> frameNamesOf(const QStringList& names, int edition)
{
    QList<FrameName> parsed;
    QHash<QStringList, std::pair<QList<qsizetype>, QList<NumberedStem>>> alike;
    for (const QString& name : names) {
        QString stem = withoutImageSuffix(name);
        const std::optional<double> ms = edition > 1 ? takeDelay(stem) : std::nullopt;
        if (edition > 1) {
            const NumberedStem numbered(stem);
            auto& [indices, stems] = alike[numbered.texts];
            indices.append(parsed.size());
            stems.append(numbered);
        }
        parsed.append({withoutLastNumber(stem), ms});
    }
    for (const auto& [indices, stems] : std::as_const(alike)) {
        const qsizetype number = innerFrameNumberOf(stems);
        for (qsizetype i = 0; number >= 0 && i < indices.size(); ++i)
            parsed[indices[i]].clip = stems[i].without(number);
    }
    const QStringList series = edition > 1 ? seriesOf(names) : QStringList();
    for (qsizetype index = 0; index < series.size(); ++index) {
        if (!series[index].isEmpty() && series[index].back().isDigit())
            parsed[index].clip = series[index];
    }
    return parsed;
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

QList<ClipHint> proposeClips(const QStringList& names, int edition)
{
    const QList<FrameName> parsed = frameNamesOf(names, edition);
    QList<ClipHint> clips;
    QHash<QString, qsizetype> clipNamed;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString& base = parsed[index].clip;
        if (!clipNamed.contains(base)) {
            clipNamed.insert(base, clips.size());
            clips.append({withoutRepeatedFolders(base), {}});
        }
        clips[clipNamed.value(base)].keys.append(KeyHint{.cut = index, .ms = parsed[index].ms});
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

void dropSharedPrefix(QList<ClipHint>& clips, int edition)
{
    if (clips.size() < 2)
        return;
    const QString first = clips.constFirst().name;
    qsizetype shared = 0;
    for (qsizetype length = 1; length < first.size(); ++length) {
        const auto continuesIt = [&](const ClipHint& clip) {
            return clip.name.size() > length && clip.name.startsWith(QStringView(first).first(length));
        };
        if (!isSeparator(first[length - 1]) || !std::all_of(clips.cbegin(), clips.cend(), continuesIt))
            continue;
        const auto losesItsMove = [&](const ClipHint& clip) {
            return indexOfMove(wordsInName(clip.name.sliced(length))) < 0;
        };
        if (edition == 1 || indexOfMove(wordsInName(first.first(length))) < 0 ||
            std::none_of(clips.cbegin(), clips.cend(), losesItsMove))
            shared = length;
    }
    for (ClipHint& clip : clips)
        clip.name.remove(0, shared);
}

} // namespace cel
