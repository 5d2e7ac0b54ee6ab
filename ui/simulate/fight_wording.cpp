#include "simulate/fight_wording.h"

#include "base/text.h"
#include "model/lists.h"

#include <QCoreApplication>

namespace cel::ui {
namespace {

struct FightWording {
    Q_DECLARE_TR_FUNCTIONS(FightWording)
};

QString contactText(const History& history, qsizetype attacker, const Contact& contact)
{
    const QString target = fighterName(history, contact.target);
    if (contact.isDodged())
        return fill(FightWording::tr("%1 misses %2, who is invincible"), fighterName(history, attacker),
                    target);
    QStringList facts;
    for (const rt::Property& property : contact.hit.hit.properties)
        facts.append(namedValueText(property.name, property.value));
    const QString fired = toQString(contact.trigger());
    const Parameter* trigger = findNamed(history.subject(contact.target).parameters, fired);
    if (!fired.isEmpty() && (trigger == nullptr || trigger->type != ParameterType::Trigger))
        facts.append(fill(FightWording::tr("%1 has no trigger “%2”"), target, fired));
    const QString text = fill(FightWording::tr("%1 hits %2"), fighterName(history, attacker), target);
    return facts.isEmpty() ? text : text + ": " + facts.join(", ");
}

} // namespace

QString fighterName(const History& history, qsizetype fighter)
{
    if (fighter == 0 && history.character().id)
        return history.character().name;
    const Machine& machine = history.machine(fighter);
    qsizetype alike = 0;
    qsizetype number = 0;
    for (qsizetype other = 0; other < history.fighterCount(); ++other) {
        alike += history.machine(other).id == machine.id ? 1 : 0;
        number = other == fighter ? alike : number;
    }
    return alike > 1 ? fill("%1 %2", machine.name, number) : machine.name;
}

QStringList contactTextsOf(const History& history, qint64 tick)
{
    QStringList texts;
    for (qsizetype fighter = 0; fighter < history.fighterCount(); ++fighter) {
        for (const Contact& contact : history.at(tick, fighter).contacts)
            texts.append(contactText(history, fighter, contact));
    }
    return texts;
}

QString namedValueText(std::string_view name, const rt::Value& value)
{
    if (value.type == rt::Value::Type::None)
        return toQString(name);
    return toQString(name) + " = " +
           (value.type == rt::Value::Type::Number ? numberText(value.number) : toQString(value.text));
}

} // namespace cel::ui
