#include "export/outfit_checks.h"

#include "base/text.h"
#include "export/export_content.h"
#include "export/target_checks.h"

namespace cel {
namespace {

/// Spells it as the project does. `pattern` takes the name and a suggestion.
bool matchKnownName(QString& name, const QStringList& known, const QString& pattern, const Place& place,
                    Diagnostics& diagnostics)
{
    name = matchCase(name, known);
    if (!known.contains(name))
        diagnostics.error(place, fill(pattern, name, suggestion(name, known)));
    return known.contains(name);
}

void matchSkins(QStringList& chosen, const Project& project, const Place& place, Diagnostics& diagnostics)
{
    const QStringList skins = namesOf(project.skins);
    for (QString& skin : chosen) {
        while (skin.endsWith(u'/'))
            skin.chop(1);
        matchKnownName(skin, skins + foldersOf(skins), Tr::tr("unknown skin \"%1\"%2"), place, diagnostics);
    }
}

void matchOutfit(ExportTarget& target, const Project& project, const Place& place, Diagnostics& diagnostics)
{
    if (target.character.isEmpty() && project.characters.size() != 1) {
        diagnostics.error(place, Tr::tr("it has an outfit, but does not say which character wears it"));
        return;
    }
    if (target.character.isEmpty())
        target.character = project.characters.first().name;
    if (!matchKnownName(target.character, namesOf(project.characters), Tr::tr("unknown character \"%1\"%2"),
                        place, diagnostics))
        return;
    const QStringList parts = namesOf(findNamed(project.characters, target.character)->parts);
    const QMap<QString, QString> given = std::exchange(target.outfit, {});
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        QString part = entry.key();
        QString skin = *entry;
        matchKnownName(part, parts, Tr::tr("unknown part \"%1\"%2"), place, diagnostics);
        if (!skin.isEmpty())
            matchKnownName(skin, namesOf(project.skins), Tr::tr("unknown skin \"%1\"%2"), place, diagnostics);
        target.outfit.insert(part, skin);
    }
}

} // namespace

void checkOutfit(ExportTarget& target, const ExportFormat& format, const Project& project, const Place& place,
                 Diagnostics& diagnostics)
{
    if (target.skinsOnly && !format.engine.playsCharacters)
        diagnostics.error(place, Tr::tr("only the formats runtime and json can write a pack of skins"));
    if (target.skins)
        matchSkins(*target.skins, project, place, diagnostics);
    if (target.character.isEmpty() && target.outfit.isEmpty())
        return;
    if (format.flattens()) {
        matchOutfit(target, project, place, diagnostics);
        return;
    }
    diagnostics.warn(
        place, fill(Tr::tr("%1 keeps characters whole, so the chosen character and outfit have no effect"),
                    format.id));
    target.character.clear();
    target.outfit.clear();
}

} // namespace cel
