#pragma once

#include "animate/animate_commands.h"
#include "widgets/panels.h"

namespace cel::ui {

class PartList;
class ProblemNote;

/// The inspector's list of the shown character's parts, and the commands that make a character and its parts.
class CharacterSection : public Section {
    Q_OBJECT

public:
    explicit CharacterSection(const AnimateContext& context);

signals:
    /// It is selected.
    void partAdded();

private:
    void addCommands();
    void addPart();
    void removeSelectedPart();
    /// Towards the front, if `steps` is positive.
    void movePart(int steps);
    [[nodiscard]] bool canMovePart(int steps) const;
    void refresh();

    AnimateContext m_context;
    Document& m_document;
    PartList* m_parts;
    ProblemNote* m_problems;
};

} // namespace cel::ui
