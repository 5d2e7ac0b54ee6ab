// Makers of small themed widgets. The layout that one is added to owns it.
#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QToolButton>

namespace cel::ui {

/// Plain text, since names may look like markup. `role` is one of the style sheet's.
QLabel* label(const QString& text = {}, const char* role = nullptr);
/// A muted paragraph that wraps.
QLabel* hintLabel(const QString& text = {});
/// The same for a fault, empty at first.
QLabel* errorLabel();
QCheckBox* checkBox(const QString& id, const QString& text);
/// Shows the box as mixed if the checks differ. A click then ticks it.
void showChecks(QCheckBox& box, const QList<bool>& checks);

QToolButton* iconButton(QAction* action);
QToolButton* iconButton(const QString& id, const QString& iconName, const QString& tip);
/// Shows the action's icon and its short text.
QToolButton* textButton(QAction* action, const char* role = "button");
QToolButton* textButton(const QString& id, const QString& text);

/// Side by side with no margins; each takes its share of the width unless `stretches` says otherwise.
QWidget* row(const QList<QWidget*>& widgets, const QList<int>& stretches = {});
/// A layout for `owner` with no margins and no spacing.
QVBoxLayout* tightColumn(QWidget* owner);
/// A segmented control: exclusive buttons on one background.
QWidget* segments(const QList<QAction*>& actions, const char* role = "segment");

/// An icon and a text with a proper gap between them, which the style does not leave. The text is plain.
class TextButton : public QToolButton {
    Q_OBJECT

public:
    explicit TextButton(Qt::Alignment alignment = Qt::AlignHCenter);

    /// For a user's text: setText() would make a shortcut of the letter after an ampersand.
    void showText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Alignment m_alignment;
};

/// One line that gives up its end when there is no room, instead of widening its panel.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(const char* role = nullptr);
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace cel::ui
