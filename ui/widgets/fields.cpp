#include "widgets/fields.h"

#include "base/text.h"
#include "theme/painting.h"
#include "widgets/gesture.h"

#include <QApplication>
#include <QKeyEvent>
#include <QListView>
#include <QScopedValueRollback>
#include <QStylePainter>
#include <QStyledItemDelegate>

#include <cmath>

namespace cel::ui {
namespace {

QString shownNumber(double value)
{
    return numberText(std::round(value * 1e4) / 1e4);
}

QMargins marginsFor(const QString& prefix, const QString& unit)
{
    const auto roomFor = [](const QString& text) {
        return text.isEmpty() ? 0 : QFontMetrics(fonts::small()).horizontalAdvance(text) + 5;
    };
    return {roomFor(prefix), 0, roomFor(unit), 0};
}

} // namespace

TextField::TextField(const QString& id, const QString& description)
{
    setObjectName(id);
    setAccessibleName(description);
    connect(this, &QLineEdit::editingFinished, this, &TextField::commit);
}

void TextField::showText(const QString& text)
{
    const bool isNew = m_value != text;
    m_value = text;
    if ((isNew || !isModified()) && this->text() != text) {
        setText(text);
        if (!hasFocus())
            setCursorPosition(0);
    }
}

void TextField::showTexts(const QStringList& texts)
{
    setPlaceholderText(differ(texts) ? tr("mixed") : QString());
    showText(differ(texts) ? QString() : texts.value(0));
}

void TextField::focusAndSelect()
{
    setFocus(Qt::OtherFocusReason);
    selectAll();
}

void TextField::commitFocused()
{
    auto* focused = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    const QWidget* viewport = focused != nullptr ? focused->parentWidget() : nullptr;
    const auto* list = viewport != nullptr ? qobject_cast<QAbstractItemView*>(viewport->parent()) : nullptr;
    if (auto* field = qobject_cast<TextField*>(focused)) {
        field->commit();
    } else if (list != nullptr) {
        // A row's editor commits as it loses the focus, by a queued call.
        focused->clearFocus();
        QCoreApplication::sendPostedEvents(list->itemDelegate(), QEvent::MetaCall);
    }
}

void TextField::commit()
{
    // A completion changes the text without marking it.
    if (m_isCommitting || (!isModified() && text() == m_value))
        return;
    // A slow edit shows its progress, which takes the focus and so would commit again.
    const QScopedValueRollback committing(m_isCommitting, true);
    setModified(false);
    if (text() != m_value)
        emit committed(text().trimmed());
    showText(m_value);
}

bool TextField::event(QEvent* event)
{
    // With nothing being typed, undo belongs to the project.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return true;
    }
    return QLineEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && isModified()) {
        setText(m_value);
        return;
    }
    if (isEnter(*event))
        commit();
    QLineEdit::keyPressEvent(event);
    // Hands the keyboard back, so that Space plays instead of typing. A dialog has its own uses for these
    // keys.
    if ((isEnter(*event) || event->key() == Qt::Key_Escape) && !window()->isModal()) {
        window()->setFocus();
        event->accept();
    }
}

NumberField::NumberField(const QString& id, const QString& description, NumberRange range, QString prefix,
                         const QString& unit)
    : TextField(id, description), m_range(range), m_prefix(std::move(prefix))
{
    setTextMargins(marginsFor(m_prefix, {}));
    setUnit(unit);
    connect(this, &TextField::committed, this, [this](QString text) {
        bool isNumber = false;
        const double value = text.replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
        if (isNumber && std::isfinite(value))
            offer(value, false);
    });
}

void NumberField::showValue(double value)
{
    m_number = value;
    showText(shownNumber(value));
}

void NumberField::showValues(const QList<double>& values)
{
    m_number = values.value(0);
    QStringList texts;
    std::ranges::transform(values, std::back_inserter(texts), shownNumber);
    showTexts(texts);
}

void NumberField::setUnit(const QString& unit)
{
    if (std::exchange(m_unit, unit) != unit)
        setTextMargins(marginsFor(m_prefix, m_unit));
}

QSize NumberField::sizeHint() const
{
    return {56 + textMargins().left() + textMargins().right(), TextField::sizeHint().height()};
}

void NumberField::offer(double value, bool stepped)
{
    const double scale = std::pow(10, m_range.decimals);
    emit edited(std::clamp(std::round(value * scale) / scale, m_range.least, m_range.most), stepped);
}

void NumberField::paintEvent(QPaintEvent* event)
{
    TextField::paintEvent(event);
    QPainter painter(this);
    const QRect inner = rect().adjusted(7, 1, -7, 0);
    const QColor ink = isEnabled() ? colors::muted : colors::disabled;
    paintText(painter, inner, m_prefix, ink, fonts::small());
    paintText(painter, inner, m_unit, ink, fonts::small(), Qt::AlignRight);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        TextField::keyPressEvent(event);
        return;
    }
    commit();
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    offer(m_number + (event->key() == Qt::Key_Up ? step : -step), true);
}

void NumberField::wheelEvent(QWheelEvent* event)
{
    event->setAccepted(hasFocus() && event->angleDelta().y() != 0);
    if (event->isAccepted())
        offer(m_number + (event->angleDelta().y() > 0 ? 1 : -1), true);
}

ChoiceField::ChoiceField(const QString& id, const QString& description, const QStringList& choices)
    : m_choices(choices)
{
    setObjectName(id);
    setAccessibleName(description);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(3);
    setMaxVisibleItems(16);
    setItemDelegate(new QStyledItemDelegate(this)); // The default one ignores the style sheet.
    qobject_cast<QListView*>(view())->setUniformItemSizes(true);
    addItems(choices);
}

void ChoiceField::showChoices(const QStringList& choices, const QString& current)
{
    if (std::exchange(m_choices, choices) != choices) {
        clear();
        addItems(choices);
    }
    const qsizetype index = choices.indexOf(current);
    // A new placeholder has the whole window laid out again.
    if (index < 0)
        setPlaceholderText(current);
    setCurrentIndex(static_cast<int>(index));
}

void ChoiceField::showNames(const QString& none, const QStringList& names, const QString& current)
{
    showChoices(QStringList{none} + names, current);
    // A name may read the same as `none`.
    if (const qsizetype index = names.indexOf(current); index >= 0 || current.isEmpty())
        setCurrentIndex(static_cast<int>(index) + 1);
}

void ChoiceField::showIndices(const QList<int>& indices)
{
    if (differ(indices))
        showMixed();
    else
        setCurrentIndex(indices.value(0));
}

void ChoiceField::showMixed()
{
    setPlaceholderText(TextField::tr("mixed"));
    setCurrentIndex(-1);
}

// QComboBox would cut a long name short with no sign, and frames' names differ at their ends.
void ChoiceField::paintEvent(QPaintEvent* event)
{
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
    if (textWidth(option.currentText, font()) <= room) {
        QComboBox::paintEvent(event);
        return;
    }
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideMiddle, room - 2);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void ChoiceField::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        QComboBox::wheelEvent(event);
    else
        event->ignore();
}

} // namespace cel::ui
