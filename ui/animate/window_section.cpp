#include "animate/window_section.h"

#include "animate/key_chips.h"
#include "animate/window_color.h"
#include "base/text.h"
#include "document/key_for_key.h"
#include "model/window_edits.h"
#include "model/windows.h"
#include "theme/theme.h"
#include "widgets/fields.h"

#include <QCompleter>

namespace cel::ui {

struct WindowSection::Row : QWidget {
    TextField* name = new TextField("window.name", WindowSection::tr("Window name"));
    QCheckBox* wholeClip = checkBox("window.wholeClip", WindowSection::tr("Whole clip"));
    QToolButton* remove = iconButton("window.remove", "trash", WindowSection::tr("Delete this window"));
    KeyChips* keys = new KeyChips;
};

WindowSection::WindowSection(const AnimateContext& context)
    : Section(tr("Windows")), m_context(context), m_document(context.document()),
      m_rows(new RowPool<Row>([this](qsizetype index) { return makeRow(index); }, metrics::padding)),
      m_none(hintLabel(tr("None. A window names a run of keys, such as “cancel”, for rules and the game.")))
{
    addHeaderButton(iconButton(context.add(Commands::Menu::Key,
                                           {"key.addWindow", tr("Add Window"), "plus", {QKeySequence("W")}},
                                           [this] { addWindow(); })));
    addRow(m_rows);
    addRow(m_none);
    context.editor.follow(this, Topic::SelectedClips | Topic::SelectedKeys | Topic::Marks,
                          [this] { refresh(); });
}

WindowSection::Row* WindowSection::makeRow(qsizetype index)
{
    auto* line = new Row;
    line->keys->setObjectName("window.keys");
    line->name->setCompleter(new QCompleter(&m_knownNames, line));
    // Queued, since the completer has yet to fill the field in, and a rename may give the row to another
    // window.
    const auto accept = [this] {
        TextField::commitFocused();
        window()->setFocus();
    };
    connect(line->name->completer(), qOverload<const QString&>(&QCompleter::activated), this, accept,
            Qt::QueuedConnection);
    QVBoxLayout* column = tightColumn(line);
    column->setSpacing(4);
    column->addWidget(row({line->name, line->wholeClip, line->remove}, {1, 0, 0}));
    column->addWidget(line->keys);

    connect(line->name, &TextField::textEdited, this, [this] {
        if (m_knownNames.rowCount() == 0)
            m_knownNames.setStringList(windowsOf(m_document.project()));
    });
    connect(line->name, &TextField::committed, this, [this, line, index](const QString& name) {
        // The rows are in order of name, so this one may be about to show another window.
        const QString before = m_names.value(index);
        line->name->setText(before);
        rename(before, name);
    });
    connect(line->wholeClip, &QCheckBox::clicked, this, [this, index](bool whole) {
        m_document.editClips(whole ? tr("Use for the Whole Clip") : tr("Give to Each Key"),
                             [whole, name = m_names.value(index)](Clip& clip) {
                                 (whole ? giveWindowToClip : giveWindowToKeys)(clip, name);
                             });
    });
    connect(line->remove, &QToolButton::clicked, this, [this, index] {
        m_document.editClips(tr("Delete Window"),
                             [name = m_names.value(index)](Clip& clip) { removeWindow(clip, name); });
    });
    connect(line->keys, &KeyChips::toggled, this, [this, index](qsizetype key, bool on) {
        TextField::commitFocused();
        if (index < m_names.size())
            m_document.editClip(on ? tr("Add to Key") : tr("Remove from Key"),
                                [&](Clip& clip) { setWindowOnKey(clip, m_names.at(index), key, on); });
    });
    return line;
}

// Its name is new to the project, so that naming it changes no other clip and no rule.
void WindowSection::addWindow()
{
    m_context.playback.setPlaying(false);
    const QStringList taken = windowsOf(m_document.project());
    const QString name = uniqueName("window", [&](const QString& any) { return taken.contains(any); });
    m_document.edit(tr("Add Window"), [&](Project& project, Selection& selection) {
        editSameKeys(project, selection,
                     [&](Clip& clip, qsizetype key) { setWindowOnKey(clip, name, key, true); });
    });
    startNaming(name);
}

void WindowSection::startNaming(const QString& window)
{
    if (const qsizetype index = m_names.indexOf(window); index >= 0) {
        m_rows->at(index).name->focusAndSelect();
        reveal(&m_rows->at(index));
    }
}

void WindowSection::rename(const QString& before, const QString& after)
{
    if (before.isEmpty() || !m_context.editor.acceptName(after, {}))
        return;
    bool isRenamed = false;
    m_document.edit(tr("Rename Window"), [&](Project& project, Selection& selection) {
        isRenamed = renameWindow(project, selection.clips, before, after);
    });
    if (!isRenamed)
        emit m_context.editor.told(
            fill(tr("Rules read “%1”, so its name must be letters, digits and _, and begin with a letter."),
                 before));
}

void WindowSection::refresh()
{
    setVisible(m_document.key() != nullptr);
    const Clip clip = m_document.key() != nullptr ? *m_document.clip() : Clip{.id = {}};
    if (const QStringList names = windowsOf(clip); std::exchange(m_names, names) != names)
        m_knownNames.setStringList({});
    setRowVisible(m_rows, !m_names.isEmpty());
    setRowVisible(m_none, m_names.isEmpty());
    m_rows->setCount(m_names.size());
    const QList<const Clip*> clips = selectedClips(m_document.project(), m_document.selection());
    setDetail(clips.size() > 1 && !m_names.isEmpty() ? fill(tr("keys of %1"), clip.name) : QString());
    for (qsizetype index = 0; index < m_names.size(); ++index) {
        const QString& name = m_names.at(index);
        QList<bool> areWhole;
        for (const Clip* each : clips)
            areWhole.append(each->windows.contains(name));
        QList<bool> areOn;
        for (qsizetype key = 0; key < clip.keys.size(); ++key)
            areOn.append(hasWindow(clip, key, name));
        const Row& line = m_rows->at(index);
        line.name->showText(name);
        showChecks(*line.wholeClip, areWhole);
        line.keys->showKeys(areOn, m_context.editedKey(), colorOfWindow(m_document.project(), name));
    }
}

} // namespace cel::ui
