#include "simulate/inspector/condition_field.h"

#include "base/text.h"
#include "model/condition_tokens.h"
#include "theme/painting.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace cel::ui {
namespace {

bool asksForNames(const QKeyEvent& event)
{
    return event.keyCombination() == (Qt::CTRL | Qt::Key_Space);
}

} // namespace

ConditionField::ConditionField() : TextField("rule.when", tr("Condition"))
{
    setFont(fonts::code());
    setPlaceholderText(tr("always"));
    setToolTip(tr(
        "When the rule applies, such as: !onGround && vy < 0\nCtrl+Space lists the names that it can read."));
    m_completer.setWidget(this);
    m_completer.setCaseSensitivity(Qt::CaseInsensitive);
    m_completer.popup()->setFont(fonts::code());
    connect(this, &QLineEdit::textChanged, this, &ConditionField::check);
    connect(this, &QLineEdit::textEdited, this, [this] { offerNames(false); });
    connect(&m_completer, qOverload<const QString&>(&QCompleter::activated), this, &ConditionField::complete);
}

void ConditionField::setNames(const QList<Parameter>& parameters, const QStringList& windows)
{
    m_windows = windows;
    m_windows.removeIf([](const QString& window) { return !isWindowName(window); });
    m_parameters = parameters;
    check();
}

void ConditionField::check()
{
    m_condition = compileCondition(text(), m_parameters, m_windows);
    emit checked(m_condition.error.isEmpty()
                     ? QString()
                     : fill(tr("Column %1: %2"), m_condition.column, m_condition.error));
    update();
}

QString ConditionField::typedName() const
{
    const QString before = text().first(cursorPosition());
    const QList<Token> tokens = tokenize(before);
    const Token last = tokens.value(tokens.size() - 2);
    const bool isName = last.kind == Token::Kind::Name || last.kind == Token::Kind::Window;
    return isName && before.endsWith(last.text) ? last.text.toString() : QString();
}

bool ConditionField::isAtWindow() const
{
    const QString withAnyName = text().first(cursorPosition()) + u'a';
    const QList<Token> tokens = tokenize(withAnyName);
    return tokens.at(tokens.size() - 2).kind == Token::Kind::Window;
}

QStringList ConditionField::namesAtCursor() const
{
    if (isAtWindow())
        return m_windows;
    QStringList names = namesOf(m_parameters) + QStringList{"atEnd", "key", "time", "abs(", "true", "false"};
    for (const QString& window : m_windows)
        names.append("during(" + window + ")");
    names.removeDuplicates();
    return names;
}

void ConditionField::offerNames(bool evenWithNothingTyped)
{
    const QStringList names = namesAtCursor();
    const QString typed = typedName();
    m_names.setStringList(names);
    m_completer.setCompletionPrefix(typed);
    if (!evenWithNothingTyped && ((typed.isEmpty() && !isAtWindow()) || names.contains(typed))) {
        m_completer.popup()->hide();
        return;
    }
    m_completer.complete();
    m_completer.popup()->setCurrentIndex(m_completer.completionModel()->index(0, 0));
}

void ConditionField::complete(const QString& name)
{
    const int typed = static_cast<int>(typedName().size());
    const bool closes = isAtWindow() && !text().sliced(cursorPosition()).trimmed().startsWith(u')');
    setSelection(cursorPosition() - typed, typed);
    insert(closes ? name + u')' : name);
}

bool ConditionField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && asksForNames(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    // Tab would otherwise move the focus before the list of names has seen it.
    if (event->type() == QEvent::KeyPress && m_completer.popup()->isVisible() &&
        QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape}.contains(
            static_cast<QKeyEvent*>(event)->key())) {
        event->ignore();
        return true;
    }
    return TextField::event(event);
}

void ConditionField::keyPressEvent(QKeyEvent* event)
{
    if (asksForNames(*event))
        offerNames(true);
    else
        TextField::keyPressEvent(event);
}

void ConditionField::paintEvent(QPaintEvent* event)
{
    TextField::paintEvent(event);
    if (m_condition.error.isEmpty())
        return;
    const QString whole = text();
    const qsizetype start = std::clamp<qsizetype>(m_condition.column - 1, 0, whole.size());
    const QString faulty = tokenize(QStringView(whole).sliced(start)).constFirst().text.toString();
    const QFontMetricsF measure(font());
    const double left = cursorRect().center().x() + 1 + measure.horizontalAdvance(whole.first(start)) -
                        measure.horizontalAdvance(whole.first(cursorPosition()));
    QPolygonF wave;
    for (int x = 0; x <= std::max(measure.horizontalAdvance(faulty), 8.0); x += 2)
        wave.append({left + x, height() - 5.5 + x % 4});
    QPainter painter(this);
    painter.setClipRect(rect().adjusted(3, 0, -3, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors::error);
    painter.drawPolyline(wave);
}

} // namespace cel::ui
