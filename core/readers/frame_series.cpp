#include "readers/frame_series.h"

#include "image/image_file.h"

#include <QHash>
#include <QSet>

namespace cel {
namespace {

constexpr qsizetype symbolFrameDigits = 4;

struct NumberedName {
    QString stem;
    QString digits;

    explicit NumberedName(const QString& name)
        : stem(hasImageName(name) ? name.first(name.lastIndexOf(u'.')) : name)
    {
        qsizetype length = stem.size();
        while (length > 0 && stem[length - 1].isDigit())
            --length;
        digits = stem.sliced(length);
        stem.truncate(length);
    }

    /// The digits that may be the symbol's own.
    [[nodiscard]] QString leading() const
    {
        return digits.left(std::max<qsizetype>(digits.size() - symbolFrameDigits, 0));
    }
};

/// Whether names with one stem are of several symbols, or else share one long count such as 00001 or a date.
bool areOfSymbols(const QList<NumberedName>& names)
{
    QHash<QString, int> firstFrames;
    for (const NumberedName& name : names) {
        if (name.digits.isEmpty())
            continue;
        const int frame = name.digits.right(symbolFrameDigits).toInt();
        if (name.digits.size() < symbolFrameDigits || frame == 9999)
            return false;
        firstFrames.insert(name.leading(), std::min(frame, firstFrames.value(name.leading(), frame)));
    }
    const auto beginsAtItsStart = [](int frame) { return frame <= 1; };
    const bool isOnlyPadding = firstFrames.size() == 1 && firstFrames.cbegin().key().toLongLong() == 0;
    return !isOnlyPadding && std::all_of(firstFrames.cbegin(), firstFrames.cend(), beginsAtItsStart);
}

} // namespace

QStringList seriesOf(const QStringList& names)
{
    const QList<NumberedName> parts(names.begin(), names.end());
    QHash<QString, QList<NumberedName>> byStem;
    for (const NumberedName& name : parts)
        byStem[name.stem].append(name);
    QSet<QString> stemsOfSymbols;
    for (const auto& [stem, alike] : byStem.asKeyValueRange()) {
        if (!stem.isEmpty() && areOfSymbols(alike))
            stemsOfSymbols.insert(stem);
    }
    QStringList series;
    for (const NumberedName& name : parts)
        series.append(stemsOfSymbols.contains(name.stem) ? name.stem + name.leading() : name.stem);
    return series;
}

} // namespace cel
