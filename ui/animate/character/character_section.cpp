#include "animate/character/character_section.h"

#include "animate/character/part_list.h"
#include "animate/character/problem_note.h"
#include "document/shown_character.h"
#include "model/character_edits.h"
#include "model/edits.h"

namespace cel::ui {

CharacterSection::CharacterSection(const AnimateContext& context)
    : Section(tr("Character")), m_context(context), m_document(context.document()),
      m_parts(new PartList(m_document)), m_problems(new ProblemNote("character.problems", *this))
{
    setObjectName("character");
    addCommands();
    for (const char* id : {"part.forward", "part.back", "part.add"})
        addHeaderButton(iconButton(context.editor.commands.action(id)));
    addRow(m_parts);

    connect(&m_document, &Document::problemsChanged, this, &CharacterSection::refresh);
    context.editor.follow(this,
                          Topic::Characters | Topic::SelectedCharacter | Topic::Skins | Topic::Machines |
                              Topic::SelectedClips | Topic::ClipNames | Topic::Art,
                          [this] { refresh(); });
}

void CharacterSection::addCommands()
{
    constexpr auto clipMenu = Commands::Menu::Clip;
    Commands& commands = m_context.editor.commands;
    commands.add(
        clipMenu, {"character.new", tr("New Character"), "character"},
        [this] {
            m_document.edit(tr("New Character"), addCharacterOfClip);
            m_context.editor.setWorkspace(WorkspaceKind::Animate);
            emit m_context.editor.namingRequested(m_document.selection().character);
        },
        [this] { return m_document.clip() != nullptr; });
    commands.add(
        clipMenu, {"part.add", tr("Add Part"), "plus"}, [this] { addPart(); },
        [this] {
            return m_context.showsClip() &&
                   shownCharacter(m_document.project(), m_document.selection()) != nullptr;
        });
    commands.add(
        clipMenu, {"part.forward", tr("Bring Part Forward"), "up"}, [this] { movePart(1); },
        [this] { return canMovePart(1); });
    commands.add(
        clipMenu, {"part.back", tr("Send Part Back"), "down"}, [this] { movePart(-1); },
        [this] { return canMovePart(-1); });
    commands.add(
        clipMenu, {"part.delete", tr("Delete Part"), "trash"}, [this] { removeSelectedPart(); },
        [this] { return canMovePart(0); });
}

// An empty slot, in front of the selected part.
void CharacterSection::addPart()
{
    m_document.edit(tr("Add Part"), [this](Project& project, Selection& selection) {
        const Id shown = shownCharacter(project, selection)->id;
        CharacterPart part;
        modify(project.characters, shown, [&](Character& character) {
            part.name = freeName(character.parts, "part");
            if (const CharacterPart* leader = firstLeaderOf(character))
                part.follows = leader->name;
            else
                part.clip = m_document.clip()->name;
            const qsizetype selected = indexOfId(character.parts, selection.characterPart);
            character.parts.insert(selected >= 0 ? selected + 1 : character.parts.size(), part);
        });
        selectCharacter(project, selection, shown, part.id);
    });
    emit partAdded();
}

void CharacterSection::removeSelectedPart()
{
    m_document.edit(tr("Delete Part"), [](Project& project, Selection& selection) {
        removePart(project, selection.character, selection.characterPart);
        selectCharacter(project, selection, selection.character);
    });
}

void CharacterSection::movePart(int steps)
{
    m_document.edit(tr("Move Part"), [steps](Project& project, Selection& selection) {
        modify(project.characters, selection.character, [&](Character& character) {
            const qsizetype index = indexOfId(character.parts, selection.characterPart);
            character.parts.move(index, index + steps);
        });
    });
}

bool CharacterSection::canMovePart(int steps) const
{
    const Character* character = m_document.character();
    if (!m_context.showsClip() || character == nullptr || !m_document.selection().characterPart)
        return false;
    const qsizetype to = indexOfId(character->parts, m_document.selection().characterPart) + steps;
    return to >= 0 && to < character->parts.size();
}

void CharacterSection::refresh()
{
    const Character* character =
        m_document.selection().skin ? nullptr : shownCharacter(m_document.project(), m_document.selection());
    // Else the keyboard would go to whichever control is next.
    if (character == nullptr && m_parts->hasFocus())
        window()->setFocus();
    setVisible(character != nullptr);
    if (character == nullptr)
        return;
    setDetail(character->name);
    m_parts->refresh();
    setRowVisible(m_parts, !character->parts.isEmpty());
    m_problems->showProblems(problemsAt(m_document, character->id, {}));
}

} // namespace cel::ui
