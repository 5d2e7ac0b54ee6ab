#pragma once

#include "context/editor.h"
#include "project/project_rows.h"

#include <QLineEdit>

class QTreeWidgetItem;

namespace cel::ui {

class ProjectTree;

/// Lists the sources, clips, machines, events, characters and skins. Picking one opens it in its workspace.
class ProjectPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProjectPanel(Editor& editor);

    [[nodiscard]] bool listHasFocus() const;
    /// These act on what the current workspace shows, or on the row that has the keyboard.
    void renameCurrent();
    void deleteCurrent();

private:
    void showRows();
    void showCurrent();
    void setOpen(const ProjectRow& row, bool open);
    void open(const ProjectRow& row);
    void addTo(Heading heading, QPoint globalPosition);
    void reveal();
    void startNaming(Id id);
    void showUses(const QString& event);
    void showMenu(QPoint position);
    void selectClipsIn(const QString& folder);
    /// Opens the heading and folders that hold an item.
    void uncover(Id id);
    [[nodiscard]] Id currentId() const;
    /// Whether the keyboard is on a row that no workspace shows, which then stays selected.
    [[nodiscard]] bool isBrowsing() const;

    Editor& m_editor;
    QLineEdit* m_search = new QLineEdit;
    ProjectTree* m_tree;
    QSet<QString> m_open;
    Id m_uncovered;
    QString m_shownName;
    bool m_isOpening = false;
};

} // namespace cel::ui
