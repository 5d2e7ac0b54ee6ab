#include "base/text.h"

#include <QLocale>

#include <cmath>
#include <numeric>
#include <vector>

namespace cel {
namespace {

bool isDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

/// Takes the leading digits off `text`, and returns them without leading zeros.
QStringView takeNumber(QStringView& text)
{
    const qsizetype length = std::find_if_not(text.begin(), text.end(), isDigit) - text.begin();
    QStringView number = text.first(length);
    text = text.sliced(length);
    while (number.startsWith(u'0'))
        number = number.sliced(1);
    return number;
}

qsizetype editDistance(const QString& from, const QString& to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar character : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const qsizetype replaced = diagonal + (character.toCaseFolded() == to[i].toCaseFolded() ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({replaced, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row.back();
}

int asCount(qsizetype count)
{
    return static_cast<int>(count);
}

} // namespace

QString numberText(double value)
{
    if (value == std::trunc(value) && std::abs(value) < 1e15)
        return QString::number(static_cast<qint64>(value));
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

bool naturalLess(QStringView left, QStringView right)
{
    QStringView a = left;
    QStringView b = right;
    while (!a.isEmpty() && !b.isEmpty()) {
        if (isDigit(a[0]) && isDigit(b[0])) {
            const QStringView first = takeNumber(a);
            const QStringView second = takeNumber(b);
            if (first != second)
                return first.size() != second.size() ? first.size() < second.size() : first < second;
        } else if (a[0].toCaseFolded() != b[0].toCaseFolded()) {
            return a[0].toCaseFolded() < b[0].toCaseFolded();
        } else {
            a = a.sliced(1);
            b = b.sliced(1);
        }
    }
    return a.size() != b.size() ? a.isEmpty() : left < right;
}

QString uniqueName(const QString& wanted, const std::function<bool(const QString&)>& isTaken)
{
    QString name = wanted;
    for (int suffix = 2; isTaken(name); ++suffix)
        name = wanted + u'_' + QString::number(suffix);
    return name;
}

QString suggestion(const QString& misspelt, const QStringList& known)
{
    constexpr qsizetype longestCompared = 64;
    QString closest;
    qsizetype limit = misspelt.size() > 4 ? 3 : 2;
    for (const QString& name : known) {
        if (misspelt.size() > longestCompared || std::abs(name.size() - misspelt.size()) >= limit)
            continue;
        if (const qsizetype distance = editDistance(misspelt, name); distance < limit) {
            limit = distance;
            closest = name;
        }
    }
    return closest.isEmpty() ? QString() : fill(Tr::tr("; did you mean \"%1\"?"), closest);
}

QString firstFew(const QStringList& names)
{
    constexpr qsizetype shown = 5;
    const QString first = names.mid(0, shown).join(", ");
    return names.size() <= shown ? first : fill(Tr::tr("%1 and %2 more"), first, names.size() - shown);
}

QString countOfFrames(qsizetype count)
{
    return count == 1 ? Tr::tr("1 frame") : Tr::tr("%n frames", nullptr, asCount(count));
}

QString countOfClips(qsizetype count)
{
    return count == 1 ? Tr::tr("1 clip") : Tr::tr("%n clips", nullptr, asCount(count));
}

QString countOfKeys(qsizetype count)
{
    return count == 1 ? Tr::tr("1 key") : Tr::tr("%n keys", nullptr, asCount(count));
}

QString countOfStates(qsizetype count)
{
    return count == 1 ? Tr::tr("1 state") : Tr::tr("%n states", nullptr, asCount(count));
}

QString countOfRules(qsizetype count)
{
    return count == 1 ? Tr::tr("1 rule") : Tr::tr("%n rules", nullptr, asCount(count));
}

QString countOfFiles(qsizetype count)
{
    return count == 1 ? Tr::tr("1 file") : Tr::tr("%n files", nullptr, asCount(count));
}

} // namespace cel
