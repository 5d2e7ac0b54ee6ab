#pragma once

#include "context/editor.h"
#include "widgets/row_pool.h"

#include <QStringListModel>

namespace cel::ui {

/// Edits the events of the selected key or rule, and the sound and effect of each.
class CueList : public QWidget {
    Q_OBJECT

public:
    /// Finds the list within a project, or gives null if nothing suitable is selected.
    using Locate = std::function<QList<Cue>*(Project&, const Selection&)>;

    CueList(Editor& editor, Locate locate);

    void showCues(const QList<Cue>& cues);
    /// Adds an event, and puts the keyboard in its name.
    void addCue();
    void startNaming(qsizetype index);

private:
    struct Row;

    Row* makeRow(qsizetype index);
    void editCue(const QString& text, qsizetype index,
                 const std::function<void(QList<Cue>&, Project&)>& change);
    void rename(qsizetype index, const QString& name);
    void connectEffect(Row& cue, qsizetype index);
    void showEffects();
    void chooseSound(const QString& event);
    void setSound(const QString& event, const QString& path);

    Editor& m_editor;
    Locate m_locate;
    QList<Cue> m_cues;
    RowPool<Row>* m_rows;
    QStringListModel m_knownNames;
};

} // namespace cel::ui
