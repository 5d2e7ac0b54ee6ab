#include "export/outfit_section.h"

#include "base/text.h"
#include "context/wording.h"
#include "export/export_content.h"
#include "export/option_controls.h"
#include "theme/painting.h"

#include <QMenu>

namespace cel::ui {
namespace {

// A part's choices, which the skins follow.
constexpr int asItStartsChoice = 0;
constexpr int firstSkinChoice = 2;

} // namespace

OutfitSection::OutfitSection(Editor& editor, TargetChoice& targets)
    : Section(tr("Skins and characters")), m_document(editor.document), m_targets(targets)
{
    withRole(m_skins, "choice")->setObjectName("export.skins");
    m_skins->setAccessibleName(tr("Skins"));
    m_skins->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_skins->setMenu(new QMenu(m_skins));
    m_skins->setPopupMode(QToolButton::InstantPopup);
    m_character->setToolTip(
        tr("This format has no characters, so the parts are drawn together into plain clips"));
    addRow(tr("Character"), m_character);
    addRow(tr("Skins"), m_skins);
    addOptionRows(*this, targets, ExportOption::Group::Skins);

    connect(m_character, &QComboBox::activated, this, [this] { chooseCharacter(m_character->chosenName()); });
    connect(m_skins->menu(), &QMenu::aboutToShow, this, &OutfitSection::fillSkinMenu);
    targets.follow(this, [this] { refresh(); });
    editor.follow(this, Topic::Skins | Topic::Characters, [this] { refresh(); });
}

bool OutfitSection::flattens() const
{
    const std::optional<ExportFormat> format = findExportFormat(m_targets.current().format);
    return format && format->flattens();
}

const Character* OutfitSection::dressedCharacter() const
{
    const ExportTarget& target = m_targets.current();
    const QList<Character>& characters = m_document.project().characters;
    if (!flattens())
        return nullptr;
    if (target.character.isEmpty())
        return !target.outfit.isEmpty() && characters.size() == 1 ? &characters.first() : nullptr;
    return findNamed(characters, target.character);
}

QString OutfitSection::skinsText(const std::optional<QStringList>& skins) const
{
    if (skins)
        return skins->isEmpty() ? tr("No skins") : skins->join(", ");
    if (!flattens())
        return tr("All skins");
    return m_document.project().characters.isEmpty() ? tr("No skins") : tr("As the characters start");
}

void OutfitSection::chooseCharacter(const QString& name)
{
    m_targets.edit(tr("Choose Exported Character"), [&](ExportTarget& target) {
        if (std::exchange(target.character, name) != name || name.isEmpty())
            target.outfit.clear();
    });
}

void OutfitSection::dress(qsizetype row, int choice)
{
    const QString part = m_parts.at(row);
    const QString skin = choice >= firstSkinChoice ? m_partRows.at(row).second->itemText(choice) : QString();
    m_targets.edit(tr("Change Exported Outfit"), [&](ExportTarget& target) {
        if (choice == asItStartsChoice)
            target.outfit.remove(part);
        else
            target.outfit.insert(part, skin);
    });
}

void OutfitSection::fillSkinMenu()
{
    using Skins = std::optional<QStringList>;
    const Skins current = m_targets.current().skins;
    QMenu* menu = m_skins->menu();
    menu->clear();
    const auto offer = [&](const QString& text, bool isChecked, const Skins& skins) {
        QAction* action = menu->addAction(menuText(text));
        action->setCheckable(true);
        action->setChecked(isChecked);
        connect(action, &QAction::triggered, this, [this, skins] {
            m_targets.edit(tr("Choose Exported Skins"), [&](ExportTarget& target) { target.skins = skins; });
        });
    };
    offer(skinsText({}), !current, {});
    if (skinsText({}) != skinsText(QStringList()))
        offer(skinsText(QStringList()), current && current->isEmpty(), QStringList());
    menu->addSeparator();
    // One that is gone stays on offer, so that it can be let go.
    const QStringList chosen = current.value_or(QStringList());
    const QStringList skins = namesOf(m_document.project().skins);
    QStringList names = foldersOf(skins) + skins + chosen;
    names.removeDuplicates();
    std::sort(names.begin(), names.end(), naturalLess);
    for (const QString& name : std::as_const(names)) {
        QStringList toggled = chosen;
        if (toggled.removeAll(name) == 0)
            toggled.append(name);
        offer(name, chosen.contains(name), toggled.isEmpty() ? Skins() : toggled);
    }
}

void OutfitSection::refresh()
{
    const ExportTarget& target = m_targets.current();
    const Project& project = m_document.project();
    const Character* dressed = dressedCharacter();
    const bool hasCharacter = !target.character.isEmpty() || !target.outfit.isEmpty();
    // What is set stays in view even where it is wrong, so that it can be put right.
    const bool isNeeded = !project.skins.isEmpty() || !project.characters.isEmpty() || hasCharacter ||
                          target.skins || target.skinsOnly;
    if (parentWidget() != nullptr || !isNeeded)
        setVisible(isNeeded);
    m_skins->setToolTip(flattens() ? tr("This format has no skins, so the clips are exported as single "
                                        "sprites in those that you choose")
                                   : QString());
    m_character->showNames(flattens() && target.skins ? tr("None") : tr("All characters"),
                           namesOf(project.characters),
                           dressed != nullptr ? dressed->name : target.character);
    setRowVisible(m_character, hasCharacter || (flattens() && !project.characters.isEmpty()));
    m_skins->showText(skinsText(target.skins));
    setRowVisible(m_skins, !flattens() || !hasCharacter);
    setRowVisible(findChild<QCheckBox*>("export.skinsOnly"), !flattens() || target.skinsOnly);
    refreshParts();
}

void OutfitSection::refreshParts()
{
    const QMap<QString, QString> outfit = m_targets.current().outfit;
    const Character* character = dressedCharacter();
    m_parts = character != nullptr ? namesOf(character->parts) + outfit.keys() : QStringList();
    m_parts.removeDuplicates();
    while (m_partRows.size() < m_parts.size())
        addPartRow();
    const QStringList skins = namesOf(m_document.project().skins);
    for (qsizetype row = 0; row < m_partRows.size(); ++row) {
        const auto [caption, field] = m_partRows.at(row);
        setRowVisible(field, row < m_parts.size());
        if (row >= m_parts.size())
            continue;
        const QString& name = m_parts.at(row);
        const CharacterPart* part = findNamed(character->parts, name);
        const QString usual =
            part == nullptr || part->skin.isEmpty() ? tr("Default") : fill(tr("Default: %1"), part->skin);
        caption->setText(
            menuText(caption->fontMetrics().elidedText(name, Qt::ElideRight, metrics::labelColumn)));
        field->setObjectName("export.outfit." + name);
        field->setAccessibleName(name);
        const QString skin = outfit.value(name);
        field->showChoices(QStringList{usual, tr("No skin")} + skins, skin);
        if (skin.isEmpty())
            field->setCurrentIndex(outfit.contains(name) ? asItStartsChoice + 1 : asItStartsChoice);
    }
}

void OutfitSection::addPartRow()
{
    auto* field = new ChoiceField("export.outfit", tr("Skins"));
    addRow({}, field);
    const QList<QLabel*> labels = findChildren<QLabel*>();
    connect(field, &QComboBox::activated, this,
            [this, row = m_partRows.size()](int choice) { dress(row, choice); });
    m_partRows.append({*std::ranges::find(labels, field, &QLabel::buddy), field});
}

} // namespace cel::ui
