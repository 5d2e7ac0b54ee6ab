#include "widgets/controls.h"

#include "theme/icons.h"
#include "theme/painting.h"
#include "widgets/paragraph.h"

#include <QAction>
#include <QStyleOption>
#include <QStylePainter>

namespace cel::ui {

namespace {

void bind(QToolButton& button, QAction* action)
{
    button.setDefaultAction(action);
    button.setObjectName(action->objectName());
    button.setPopupMode(QToolButton::InstantPopup);
}

} // namespace

QLabel* label(const QString& text, const char* role)
{
    auto* result = withRole(new QLabel(text), role);
    result->setTextFormat(Qt::PlainText);
    return result;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* result = new Paragraph(text, "small");
    result->setMinimumWidth(1);
    return result;
}

QLabel* errorLabel()
{
    return withRole(hintLabel(), "error");
}

QCheckBox* checkBox(const QString& id, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(id);
    return box;
}

void showChecks(QCheckBox& box, const QList<bool>& checks)
{
    const bool isMixed = checks.contains(true) && checks.contains(false);
    const Qt::CheckState alike = checks.contains(true) ? Qt::Checked : Qt::Unchecked;
    // It would be painted again even if it stayed the same.
    if (const Qt::CheckState state = isMixed ? Qt::PartiallyChecked : alike; state != box.checkState())
        box.setCheckState(state);
    box.setTristate(isMixed);
}

QToolButton* iconButton(QAction* action)
{
    auto* button = new QToolButton;
    bind(*button, action);
    return button;
}

QToolButton* iconButton(const QString& id, const QString& iconName, const QString& tip)
{
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    return button;
}

QToolButton* textButton(QAction* action, const char* role)
{
    auto* button = withRole(new TextButton, role);
    bind(*button, action);
    return button;
}

QToolButton* textButton(const QString& id, const QString& text)
{
    auto* button = withRole(new TextButton, "button");
    button->setObjectName(id);
    button->setText(text);
    return button;
}

QWidget* row(const QList<QWidget*>& widgets, const QList<int>& stretches)
{
    auto* container = new QWidget;
    auto* layout = new QHBoxLayout(container);
    layout->setContentsMargins({});
    layout->setSpacing(metrics::gap);
    for (qsizetype i = 0; i < widgets.size(); ++i)
        layout->addWidget(widgets[i], stretches.value(i, 1));
    return container;
}

QVBoxLayout* tightColumn(QWidget* owner)
{
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

QWidget* segments(const QList<QAction*>& actions, const char* role)
{
    auto* ground = withRole(new QFrame, "segments");
    ground->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(ground);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(2);
    for (QAction* action : actions) {
        QToolButton* button = textButton(action, role);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        layout->addWidget(button);
    }
    return ground;
}

TextButton::TextButton(Qt::Alignment alignment) : m_alignment(alignment)
{
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void TextButton::showText(const QString& text)
{
    setText(text);
    setShortcut({});
}

void TextButton::paintEvent(QPaintEvent* event)
{
    if (toolButtonStyle() == Qt::ToolButtonIconOnly) {
        QToolButton::paintEvent(event);
        return;
    }
    QStylePainter painter(this);
    QStyleOptionToolButton ground;
    initStyleOption(&ground);
    ground.text.clear();
    ground.icon = {};
    painter.drawComplexControl(QStyle::CC_ToolButton, ground);

    const int iconRoom = icon().isNull() ? 0 : metrics::icon + 5;
    const int wanted = iconRoom + fontMetrics().horizontalAdvance(text());
    const int left =
        m_alignment == Qt::AlignLeft ? (icon().isNull() ? 8 : 4) : std::max(4, (width() - wanted) / 2);
    icon().paint(&painter, {left, (height() - metrics::icon) / 2, metrics::icon, metrics::icon},
                 Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled,
                 isChecked() ? QIcon::On : QIcon::Off);
    const QColor resting = isChecked() ? colors::text : palette().color(QPalette::ButtonText);
    paintText(painter, rect().adjusted(left + iconRoom, 0, -2, 0), text(),
              isEnabled() ? resting : colors::disabled, font());
}

ElidedLabel::ElidedLabel(const char* role)
{
    withRole(this, role)->setTextFormat(Qt::PlainText);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintText(painter, contentsRect(), text(), palette().color(foregroundRole()), font(),
              alignment() & Qt::AlignHorizontal_Mask);
}

} // namespace cel::ui
