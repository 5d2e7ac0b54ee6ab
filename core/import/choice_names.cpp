#include "import/choice_names.h"

#include "import/slot_words.h"

#include <QRegularExpression>

namespace cel {
namespace {

/// Takes off the folders that all the trails begin with, and returns the first. `hair` is no such folder, and
/// with `keepsLast` nor is one that holds the choices themselves.
QString takeRoot(QList<QStringList>& trails, bool keepsLast)
{
    QString root;
    for (;;) {
        const QString first = trails.first().value(0);
        const auto beginsSo = [&](const QStringList& it) { return it.value(0) == first; };
        const auto goesOn = [](const QStringList& it) { return it.size() > 1; };
        const auto holdsSlot = [](const QStringList& it) { return it.size() > 2 || namesSlot(it.value(1)); };
        const auto holdsBody = [](const QStringList& it) { return namesBody(it.value(1)); };
        const bool isSlot = namesSlot(first) && (namesBody(first) || std::ranges::none_of(trails, holdsBody));
        if (isSlot || !std::ranges::all_of(trails, beginsSo) || std::ranges::none_of(trails, goesOn) ||
            (keepsLast && std::ranges::none_of(trails, holdsSlot)))
            return root;
        root = root.isEmpty() ? first : root;
        const bool isLast = !std::ranges::all_of(trails, goesOn);
        for (QStringList& trail : trails)
            trail = goesOn(trail) ? trail.sliced(1) : trail;
        if (isLast)
            return root;
    }
}

/// `hair_long` alone is `long` in the slot `hair`.
QStringList withSlotApart(const QStringList& trail)
{
    static const QRegularExpression pattern("^([^-_ ]+)[-_ ]+(.+)$");
    const QRegularExpressionMatch match = pattern.match(trail.value(0));
    return trail.size() == 1 && match.hasMatch() && namesSlot(match.captured(1))
               ? QStringList{match.captured(1), match.captured(2)}
               : trail;
}

/// What follows the slot, less the steps that all its choices have.
QString ownNameIn(const QStringList& trail, const QList<QStringList>& trails)
{
    QStringList own = trail.mid(1);
    own.removeDuplicates();
    const QStringList whole = own;
    own.removeIf([&](const QString& step) {
        return std::ranges::all_of(trails, [&](const QStringList& other) {
            return other.value(0) != trail.first() || other.indexOf(step, 1) > 0;
        });
    });
    return (own.isEmpty() ? whole : own).join(u'_');
}

} // namespace

WardrobeNames nameChoices(const LayerPlan& plan, bool isDoll)
{
    QList<QStringList> trails;
    for (const PlannedChoice& choice : plan.choices)
        trails.append(choice.trail.isEmpty() ? QStringList{"skin"} : choice.trail);
    if (!plan.baseTrail.isEmpty())
        trails.append(plan.baseTrail);
    if (trails.isEmpty())
        return {};
    const QString home = plan.art.source(plan.base.sources.first())->source.path.section(u'/', -2, -2);
    WardrobeNames names{
        takeRoot(trails, isDoll && plan.baseTrail.isEmpty() && trails.first().first() != home), {}};
    std::ranges::transform(trails, trails.begin(), withSlotApart);
    for (qsizetype index = 0; index < plan.choices.size(); ++index) {
        ChoiceName named{trails.at(index).first(), ownNameIn(trails.at(index), trails)};
        if (isDoll && named.name.isEmpty())
            named.name = named.slot;
        if (plan.choices[index].isBehind)
            named.slot += behindEnding;
        names.choices.append(named);
    }
    return names;
}

} // namespace cel
