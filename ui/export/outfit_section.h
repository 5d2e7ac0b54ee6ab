#pragma once

#include "context/editor.h"
#include "export/target_choice.h"
#include "widgets/fields.h"
#include "widgets/panels.h"

namespace cel::ui {

/// Which skins a target takes or, for a format that has no characters, which character in which outfit.
class OutfitSection : public Section {
    Q_OBJECT

public:
    OutfitSection(Editor& editor, TargetChoice& targets);

private:
    [[nodiscard]] bool flattens() const;
    /// Null unless the target flattens one character, and that is there.
    [[nodiscard]] const Character* dressedCharacter() const;
    [[nodiscard]] QString skinsText(const std::optional<QStringList>& skins) const;
    void chooseCharacter(const QString& name);
    void dress(qsizetype row, int choice);
    void fillSkinMenu();
    void refresh();
    void refreshParts();
    void addPartRow();

    Document& m_document;
    TargetChoice& m_targets;
    ChoiceField* m_character = new ChoiceField("export.character", tr("Character"));
    TextButton* m_skins = new TextButton(Qt::AlignLeft);
    QStringList m_parts; ///< That the first rows are for. The other rows are hidden.
    QList<std::pair<QLabel*, ChoiceField*>> m_partRows;
};

} // namespace cel::ui
