// Controls that show a value of the project, and say only when the user changes it.
#pragma once

#include <QComboBox>
#include <QLineEdit>

namespace cel::ui {

template <class Value>
bool differ(const QList<Value>& values)
{
    return values.count(values.value(0)) != values.size();
}

/// Commits on Enter or on losing focus; Esc puts the value back.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    /// `id` is its object name; `description` is read out by screen readers.
    TextField(const QString& id, const QString& description);

    /// Does not disturb the user's typing, unless the value itself has changed.
    void showText(const QString& text);
    /// Shows it as mixed if they differ.
    void showTexts(const QStringList& texts);
    void focusAndSelect();

    /// Commits the focused field, if there is one. Call before acting on the project.
    static void commitFocused();

signals:
    /// If the handler does not accept the text by showing it, the field goes back to its value.
    void committed(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void commit();

private:
    QString m_value;
    bool m_isCommitting = false;
};

struct NumberRange {
    double least;
    double most;
    int decimals = 0;
};

/// Up and Down step it by 1, or by 10 with Shift, as does the wheel once it has focus.
class NumberField : public TextField {
    Q_OBJECT

public:
    /// `prefix` and `unit` are painted inside it, at the left and the right.
    NumberField(const QString& id, const QString& description, NumberRange range, QString prefix = {},
                const QString& unit = {});

    void showValue(double value);
    /// Shows it as mixed if they differ. A step then starts from the first.
    void showValues(const QList<double>& values);
    void setRange(NumberRange range) { m_range = range; }
    void setUnit(const QString& unit);
    [[nodiscard]] double value() const { return m_number; }
    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// `stepped` tells a step, which may merge with the last in the history, from a typed value.
    void edited(double value, bool stepped);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void offer(double value, bool stepped);

    NumberRange m_range;
    QString m_prefix;
    QString m_unit;
    double m_number = 0;
};

/// A combo box that shrinks to fit, and that the wheel leaves alone while a panel scrolls past it.
/// Listen to activated(), which only the user causes.
class ChoiceField : public QComboBox {
    Q_OBJECT

public:
    ChoiceField(const QString& id, const QString& description, const QStringList& choices = {});

    /// A current text that is not among the choices is shown all the same, as a placeholder.
    void showChoices(const QStringList& choices, const QString& current);
    /// Offers `none` before the names, and shows it for an empty `current`.
    void showNames(const QString& none, const QStringList& names, const QString& current);
    /// Shows it as mixed if they differ.
    void showIndices(const QList<int>& indices);
    void showMixed();
    /// Of those given to showNames(); empty for none.
    [[nodiscard]] QString chosenName() const { return currentIndex() > 0 ? currentText() : QString(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QStringList m_choices;
};

} // namespace cel::ui
