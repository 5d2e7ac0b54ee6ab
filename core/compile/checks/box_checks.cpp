#include "compile/checks/box_checks.h"

#include "model/places.h"

#include <celwright/hits.hpp>

#include <QHash>
#include <QRegularExpression>

namespace cel {
namespace {

constexpr qsizetype mostBoxNamesCompared = 500;

struct BoxName {
    QString name;
    Place firstUse{};
    qsizetype keyCount = 0;
    QString plain = plainSpelling(name);
    QString tags = tagsIn(name);

    /// `Hit_Box` is `hit`.
    static QString plainSpelling(const QString& name)
    {
        static const QRegularExpression padding(R"([\s_.-]|(?<=.)box(es)?(?=[\s_.\d-]*$))");
        return name.toCaseFolded().remove(padding);
    }

    /// The numbers and lone letters that tell boxes of a kind apart, as in `hit2`, `hand_l` and `footR`.
    static QString tagsIn(const QString& name)
    {
        static const QRegularExpression tag(R"(\d+|((?<!\p{L})\p{L}|(?<=\p{Ll})\p{Lu})(?!\p{L}))");
        QString tags;
        for (const QRegularExpressionMatch& match : tag.globalMatch(name))
            tags += match.captured().toCaseFolded();
        return tags;
    }
};

QList<BoxName> boxNamesIn(const Project& project, const QString& projectPath)
{
    QList<BoxName> names;
    QHash<QString, qsizetype> indices;
    const auto note = [&](const QList<Box>& boxes, qsizetype keyCount, const auto& placeOfHolder) {
        for (const Box& box : boxes) {
            if (!indices.contains(box.name)) {
                indices.insert(box.name, names.size());
                names.append({box.name, placeOfHolder().inside(places::box(box.name))});
            }
            names[indices.value(box.name)].keyCount += keyCount;
        }
    };
    for (const Clip& clip : project.clips) {
        const auto ofClip = [&] { return Place{projectPath, places::clip(clip.name), clip.id}; };
        note(clip.boxes, clip.keys.size(), ofClip);
        for (qsizetype key = 0; key < clip.keys.size(); ++key)
            note(clip.keys[key].boxes, 1,
                 [&] { return ofClip().inside(places::key(key), clip.keys[key].id); });
    }
    return names;
}

enum class Likeness : quint8 { None, OneLetterOff, Respelt };

Likeness likenessOf(const BoxName& a, const BoxName& b)
{
    if (a.plain == b.plain)
        return Likeness::Respelt;
    // Another first letter makes another word, as with `foot` and `boot`.
    if (a.tags != b.tags || a.plain.isEmpty() || !b.plain.startsWith(a.plain.front()))
        return Likeness::None;
    QStringView x = a.plain;
    QStringView y = b.plain;
    for (; !x.isEmpty() && !y.isEmpty() && x.front() == y.front(); y = y.sliced(1))
        x = x.sliced(1);
    for (; !x.isEmpty() && !y.isEmpty() && x.back() == y.back(); y.chop(1))
        x.chop(1);
    if (x.size() == 2 && y.size() == 2 && x[0] == y[1] && x[1] == y[0])
        return Likeness::Respelt;
    const bool isLong = std::max(a.plain.size(), b.plain.size()) > 3;
    return isLong && x.size() <= 1 && y.size() <= 1 ? Likeness::OneLetterOff : Likeness::None;
}

/// `hit` or `hurt` if that was probably meant, or else empty.
QString combatNameLike(const BoxName& box, const QList<BoxName>& all)
{
    for (const QString& name : {toQString(rt::hitBoxName), toQString(rt::hurtBoxName)}) {
        const Likeness likeness = likenessOf(box, {name});
        if (likeness == Likeness::Respelt ||
            (likeness == Likeness::OneLetterOff && findNamed(all, name) != nullptr))
            return name;
    }
    return {};
}

} // namespace

void checkBoxNames(const Project& project, const QString& projectPath, Diagnostics& diagnostics)
{
    // Of two names, the one on fewer keys is the suspect.
    QList<BoxName> names = boxNamesIn(project, projectPath);
    std::ranges::stable_sort(names, std::greater(), &BoxName::keyCount);
    names = names.mid(0, mostBoxNamesCompared);
    for (auto box = names.cbegin(); box != names.cend(); ++box) {
        if (box->name == toQString(rt::hitBoxName) || box->name == toQString(rt::hurtBoxName))
            continue;
        const auto isAlike = [&](const BoxName& other) { return likenessOf(*box, other) != Likeness::None; };
        if (const QString meant = combatNameLike(*box, names); !meant.isEmpty())
            diagnostics.warn(box->firstUse, fill(Tr::tr("hits are found only between boxes named exactly "
                                                        "\"hit\" and \"hurt\"; did you mean \"%1\"?"),
                                                 meant));
        else if (const auto other = std::find_if(names.cbegin(), box, isAlike); other != box)
            diagnostics.warn(
                box->firstUse,
                fill(Tr::tr("its name is nearly another box's; did you mean \"%1\"?"), other->name));
    }
}

} // namespace cel
