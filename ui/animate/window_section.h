#pragma once

#include "animate/animate_commands.h"
#include "widgets/panels.h"
#include "widgets/row_pool.h"

#include <QStringListModel>

namespace cel::ui {

/// The inspector's list of the shown clip's windows, and the commands that add and share them. Adding,
/// renaming and deleting reach every selected clip.
class WindowSection : public Section {
    Q_OBJECT

public:
    explicit WindowSection(const AnimateContext& context);

    /// Puts the keyboard in that window's name.
    void startNaming(const QString& window);

private:
    struct Row;

    Row* makeRow(qsizetype index);
    void addWindow();
    void rename(const QString& before, const QString& after);
    void refresh();

    AnimateContext m_context;
    Document& m_document;
    QStringList m_names;
    QStringListModel m_knownNames;
    RowPool<Row>* m_rows;
    QLabel* m_none;
};

} // namespace cel::ui
