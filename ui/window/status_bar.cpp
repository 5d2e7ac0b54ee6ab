#include "window/status_bar.h"

#include "base/text.h"
#include "canvas/pixel_canvas.h"
#include "theme/icons.h"
#include "window/problems_panel.h"

namespace cel::ui {

StatusBar::StatusBar(Editor& editor) : m_editor(editor)
{
    setSizeGripEnabled(false);
    m_problems->setObjectName("status.problems");
    m_problems->setStyleSheet("padding: 0 4px");
    m_problems->setToolTip(editor.commands.action("view.problems")->toolTip());
    m_firstProblem->setObjectName("status.firstProblem");
    m_firstProblem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_pixel->setObjectName("status.pixel");
    m_pixel->setAlignment(Qt::AlignCenter);
    addPermanentWidget(m_problems);
    addPermanentWidget(m_firstProblem, 1);
    addPermanentWidget(m_hint);
    addPermanentWidget(m_pixel);
    connect(m_problems, &QToolButton::clicked, editor.commands.action("view.problems"), &QAction::trigger);
    connect(&editor.document, &Document::problemsChanged, this, &StatusBar::showProblems);
    showProblems();
    // Unless its size is fixed, each move of the mouse has the whole window laid out again.
    m_pixel->setFixedSize(fontMetrics().horizontalAdvance(fill(tr("%1, %2 px"), -88888, -88888)),
                          m_problems->sizeHint().height());
}

void StatusBar::watch(const QWidget& area)
{
    for (const auto* widget : area.findChildren<GestureWidget*>())
        connect(widget, &GestureWidget::hinted, m_hint, &QLabel::setText);
    for (const auto* canvas : area.findChildren<PixelCanvas*>()) {
        connect(canvas, &PixelCanvas::pointed, this, [this](std::optional<QPoint> pixel) {
            m_pixel->setText(pixel ? fill(tr("%1, %2 px"), pixel->x(), pixel->y()) : QString());
        });
    }
}

void StatusBar::showProblems()
{
    const Diagnostics& problems = m_editor.document.problems();
    const auto count = static_cast<int>(problems.count(Severity::Error) + problems.count(Severity::Warning));
    const auto worst =
        std::max_element(problems.list().begin(), problems.list().end(),
                         [](const Diagnostic& a, const Diagnostic& b) { return a.severity < b.severity; });
    m_problems->setText(count == 1 ? tr("1 problem") : tr("%n problems", nullptr, count));
    m_problems->setIcon(count == 0 ? icon("ok", colors::good) : iconOf(worst->severity));
    m_firstProblem->setText(problems.list().isEmpty() ? QString() : ProblemsPanel::textOf(*worst));
}

Toast::Toast(QMainWindow& window) : QLabel(&window), m_window(window)
{
    withRole(this, "toast")->setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::say(const QString& message, int lower)
{
    constexpr int fromTop = 124;
    constexpr int readingMsPerLetter = 40;
    constexpr int mostRowsOfLine = 3;
    const QRect area =
        m_window.centralWidget()->geometry().adjusted(metrics::padding, 0, -metrics::padding, 0);
    QStringList lines = message.split(u'\n');
    for (QString& line : lines)
        line = fontMetrics().elidedText(line, Qt::ElideMiddle, mostRowsOfLine * area.width());
    setText(lines.join(u'\n'));
    // A label that wraps would choose a narrow shape even where one row fits.
    setWordWrap(false);
    const int wide = std::min(sizeHint().width(), area.width());
    setWordWrap(true);
    setGeometry(area.center().x() - wide / 2, fromTop + lower, wide, heightForWidth(wide));
    raise();
    show();
    m_timer.start(2000 + readingMsPerLetter * static_cast<int>(text().size()));
}

} // namespace cel::ui
