#include "widgets/panels.h"

#include "theme/icons.h"
#include "widgets/paragraph.h"

#include <QTimer>

namespace cel::ui {

HeaderBar::HeaderBar(const QString& title)
{
    withRole(this, "bar")->setFixedHeight(metrics::bar);
    m_layout->setContentsMargins(metrics::padding, 0, metrics::gap, 1);
    m_layout->setSpacing(metrics::gap);
    m_layout->addWidget(m_icon);
    m_layout->addWidget(m_title);
    m_layout->addWidget(m_detail);
    m_layout->addStretch(1);
    m_icon->hide();
    setTitle(title);
}

void HeaderBar::setIcon(const QString& name)
{
    m_icon->setPixmap(icon(name).pixmap({metrics::icon, metrics::icon}, devicePixelRatioF()));
    m_icon->show();
}

void HeaderBar::setTitle(const QString& title, const QString& detail)
{
    // The detail and the controls give way before a short title does.
    constexpr int widestKept = 110;
    if (title != m_title->text()) {
        m_title->setText(title);
        m_title->setMinimumWidth(
            std::min(QFontMetrics(fonts::strong()).horizontalAdvance(title), widestKept));
    }
    m_detail->setText(detail);
}

void HeaderBar::addLeft(QWidget* widget)
{
    m_layout->insertWidget(m_leftCount++, widget);
}

void HeaderBar::addRight(QWidget* widget)
{
    m_layout->addWidget(widget);
}

Section::Section(const QString& title)
{
    withRole(this, "section")->setAttribute(Qt::WA_StyledBackground);
    auto* toggle = withRole(m_toggle, "heading");
    toggle->setObjectName("section.fold");
    toggle->setText(title);
    toggle->setIcon(icon("down"));
    m_header->setContentsMargins(metrics::gap + 1, 4, metrics::gap, 4);
    m_header->setSpacing(2);
    m_header->addWidget(toggle);
    m_header->addWidget(m_detail, 1);

    m_body->setLayout(m_form);
    m_form->setContentsMargins(metrics::padding, 0, metrics::padding, metrics::padding);
    m_form->setHorizontalSpacing(metrics::gap);
    m_form->setVerticalSpacing(5);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    QVBoxLayout* column = tightColumn(this);
    column->setContentsMargins(0, 0, 0, 1);
    column->addLayout(m_header);
    column->addWidget(m_body);
    connect(toggle, &QToolButton::clicked, this, [this] { setFolded(!isFolded()); });
}

void Section::setFolded(bool folded)
{
    if (folded == isFolded())
        return;
    m_body->setHidden(folded);
    m_toggle->setIcon(icon(folded ? "right" : "down"));
    emit foldedChanged(folded);
}

void Section::addRow(const QString& name, QWidget* field)
{
    QLabel* caption = label(name, "muted");
    caption->setMinimumWidth(metrics::labelColumn);
    caption->setMaximumHeight(24); // Beside the first line of a tall field.
    caption->setBuddy(field);
    m_form->addRow(caption, field);
}

// The form lays itself out again on every call, changed or not.
void Section::setRowVisible(QWidget* field, bool visible)
{
    if (m_form->isRowVisible(field) != visible)
        m_form->setRowVisible(field, visible);
}

InspectorPage::InspectorPage(const QList<QWidget*>& sections)
{
    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* column = tightColumn(content);
    for (QWidget* section : sections)
        column->addWidget(section);
    column->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

EmptyState::EmptyState(const QString& headline, const QString& advice, const QList<QWidget*>& buttons)
{
    withRole(this, "empty");
    QLabel* paragraph = new Paragraph(advice, "muted");
    paragraph->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(metrics::padding);
    column->addStretch(2);
    column->addWidget(label(headline, "headline"), 0, Qt::AlignHCenter);
    column->addWidget(paragraph);
    column->addWidget(row(buttons), 0, Qt::AlignHCenter);
    column->addStretch(3);
}

void reveal(QWidget* widget)
{
    for (QWidget* outer = widget->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* section = qobject_cast<Section*>(outer))
            section->setFolded(false);
    }
    constexpr int settleMs = 20;
    QTimer::singleShot(settleMs, widget, [widget] {
        for (QWidget* outer = widget->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                const QPoint middle = widget->mapTo(area->widget(), widget->rect().center());
                area->ensureVisible(0, middle.y(), 0, widget->height() / 2 + metrics::gap);
            }
        }
    });
}

} // namespace cel::ui
