#pragma once

#include "context/commands.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace cel::ui {

/// Lists every command with its keys, and changes them at once.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(Commands& commands, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons();
    void refresh();
    void listen();
    void stopListening();
    void hear(const QKeyEvent& key);
    void assign(const QList<QKeySequence>& keys);
    /// Null while the search matches nothing.
    [[nodiscard]] const Commands::Entry* current() const;

    Commands& m_commands;
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list;
    QLabel* m_status;
    bool m_isListening = false;
};

} // namespace cel::ui
