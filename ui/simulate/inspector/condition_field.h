#pragma once

#include "compile/condition.h"
#include "widgets/fields.h"

#include <QCompleter>
#include <QStringListModel>

namespace cel::ui {

/// A rule's condition. It completes names as they are typed, or on Ctrl+Space, and underlines an error.
class ConditionField : public TextField {
    Q_OBJECT

public:
    ConditionField();

    void setNames(const QList<Parameter>& parameters, const QStringList& windows);

signals:
    /// Empty if the text is right.
    void checked(const QString& error);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void check();
    /// The part of a name that lies before the cursor.
    [[nodiscard]] QString typedName() const;
    /// Whether the cursor is where the name in `during(NAME)` goes.
    [[nodiscard]] bool isAtWindow() const;
    [[nodiscard]] QStringList namesAtCursor() const;
    void offerNames(bool evenWithNothingTyped);
    void complete(const QString& name);

    QList<Parameter> m_parameters;
    QStringList m_windows;
    CompiledCondition m_condition;
    QStringListModel m_names;
    QCompleter m_completer{&m_names};
};

} // namespace cel::ui
