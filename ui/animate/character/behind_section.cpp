#include "animate/character/behind_section.h"

#include "animate/key_chips.h"
#include "document/key_for_key.h"
#include "document/shown_character.h"
#include "model/behind_edits.h"
#include "theme/theme.h"

#include <QCheckBox>

namespace cel::ui {

struct BehindSection::Row : QWidget {
    ElidedLabel* name = new ElidedLabel;
    QCheckBox* wholeClip = checkBox("behind.wholeClip", BehindSection::tr("Whole clip"));
    QToolButton* remove = iconButton("behind.remove", "trash", BehindSection::tr("Put it behind on no key"));
    KeyChips* keys = new KeyChips;
};

BehindSection::BehindSection(const AnimateContext& context)
    : Section(tr("Behind")), m_context(context), m_document(context.document()),
      m_rows(new RowPool<Row>([this](qsizetype index) { return makeRow(index); }, metrics::padding))
{
    m_add->setToolTip(m_add->accessibleName());
    addRow(m_rows);
    addRow(m_add);
    connect(m_add, &QComboBox::textActivated, this, [this](const QString& chosen) {
        m_context.playback.setPlaying(false);
        m_document.edit(tr("Put Behind"), [&](Project& project, Selection& selection) {
            editSameKeys(project, selection,
                         [&](Clip& clip, qsizetype key) { setBehindOnKey(clip, chosen, key, true); });
        });
        refresh();
    });
    context.editor.follow(this,
                          Topic::SelectedClips | Topic::SelectedKeys | Topic::Characters |
                              Topic::SelectedCharacter | Topic::Machines,
                          [this] { refresh(); });
}

BehindSection::Row* BehindSection::makeRow(qsizetype index)
{
    auto* line = new Row;
    line->keys->setObjectName("behind.keys");
    QVBoxLayout* column = tightColumn(line);
    column->setSpacing(4);
    column->addWidget(row({line->name, line->wholeClip, line->remove}, {1, 0, 0}));
    column->addWidget(line->keys);
    connect(line->wholeClip, &QCheckBox::clicked, this, [this, index](bool whole) {
        m_document.editClips(whole ? tr("Use for the Whole Clip") : tr("Give to Each Key"),
                             [whole, part = m_parts.value(index)](Clip& clip) {
                                 (whole ? giveBehindToClip : giveBehindToKeys)(clip, part);
                             });
    });
    connect(line->remove, &QToolButton::clicked, this, [this, index] {
        m_document.editClips(tr("Put in Front"),
                             [part = m_parts.value(index)](Clip& clip) { removeBehind(clip, part); });
    });
    connect(line->keys, &KeyChips::toggled, this, [this, index](qsizetype key, bool on) {
        m_document.editClip(on ? tr("Put Behind") : tr("Put in Front"),
                            [&](Clip& clip) { setBehindOnKey(clip, m_parts.value(index), key, on); });
    });
    return line;
}

void BehindSection::refresh()
{
    const Project& project = m_document.project();
    const bool hasKeys = m_document.key() != nullptr;
    m_parts = hasKeys ? partsBehind(*m_document.clip()) : QStringList();
    const CharacterPart* edited = hasKeys ? editedPart(project, m_document.selection()) : nullptr;
    QStringList others;
    if (edited != nullptr) {
        const QList<CharacterPart>& parts = shownCharacter(project, m_document.selection())->parts;
        others = namesOf(parts.mid(indexOfId(parts, edited->id) + 1));
        others.removeIf([this](const QString& part) { return m_parts.contains(part); });
    }
    setVisible(!m_parts.isEmpty() || !others.isEmpty());
    if (m_parts.isEmpty() && others.isEmpty())
        return;
    setDetail(edited != nullptr ? edited->name : QString());
    m_add->showChoices(others, tr("Put a part behind…"));
    setRowVisible(m_add, !others.isEmpty());
    setRowVisible(m_rows, !m_parts.isEmpty());
    m_rows->setCount(m_parts.size());
    for (qsizetype index = 0; index < m_parts.size(); ++index) {
        const QString& part = m_parts.at(index);
        QList<bool> areWhole;
        for (const Clip* clip : selectedClips(project, m_document.selection()))
            areWhole.append(clip->behind.contains(part));
        QList<bool> areOn;
        for (qsizetype key = 0; key < m_document.clip()->keys.size(); ++key)
            areOn.append(isBehind(*m_document.clip(), key, part));
        // Keys' own lists may leave it out.
        if (areWhole.contains(true) && areOn.contains(false))
            areWhole.append(false);
        Row& line = m_rows->at(index);
        line.setObjectName("behind:" + part);
        line.name->setText(part);
        showChecks(*line.wholeClip, areWhole);
        line.keys->showKeys(areOn, m_context.editedKey(), colors::blue);
    }
}

} // namespace cel::ui
