#pragma once

#include "shell/editor.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace cel::ui {

/// Lists the sources, clips and machines. Picking one opens it in its workspace.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProjectPanel(Editor& editor);

    [[nodiscard]] bool listHasFocus() const { return m_tree->hasFocus(); }
    /// These act on what the current workspace shows.
    void renameCurrent() { startNaming(currentId()); }
    void deleteCurrent();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showRows(WorkspaceKind kind, const QList<std::pair<Id, QString>>& rows);
    void showCurrent();
    void applyFilter();
    void open(QTreeWidgetItem* item);
    void addTo(WorkspaceKind kind, QPoint globalPosition);
    void startNaming(Id id);
    void showMenu(QPoint position);
    [[nodiscard]] Id currentId() const;
    [[nodiscard]] QTreeWidgetItem* itemOf(Id id) const;

    Editor& m_editor;
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_tree = new QTreeWidget;
    bool m_following = false;
};

} // namespace cel::ui
