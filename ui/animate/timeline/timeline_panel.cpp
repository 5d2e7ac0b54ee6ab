#include "animate/timeline/timeline_panel.h"

#include "animate/clip_section.h"
#include "animate/timeline/timeline_view.h"
#include "theme/theme.h"

namespace cel::ui {
namespace {

NumberField* makeSpeedField(ClipPlayback& playback)
{
    auto* field = new NumberField("timeline.speed", TimelinePanel::tr("Preview speed"),
                                  {-rt::maxSpeed, rt::maxSpeed, 3}, TimelinePanel::tr("Speed"), "×");
    field->setToolTip(
        TimelinePanel::tr("The speed of the preview, which is not saved. Below 0 plays backwards."));
    field->setFixedWidth(field->sizeHint().width() - 16);
    field->showValue(1);
    QObject::connect(field, &NumberField::edited, &playback, [&playback](double speed, bool stepped) {
        // Standing still is no use as a speed, so a step passes over it.
        if (speed != 0 || stepped)
            playback.setSpeed(speed != 0 ? speed : -playback.player().speed());
    });
    QObject::connect(&playback, &ClipPlayback::speedChanged, field, &NumberField::showValue);
    return field;
}

QScrollBar* scrollBarWhenNeeded(Qt::Orientation orientation)
{
    auto* bar = new QScrollBar(orientation);
    bar->setRange(0, 0);
    bar->hide();
    QObject::connect(bar, &QScrollBar::rangeChanged, bar, [bar] { bar->setVisible(bar->maximum() > 0); });
    return bar;
}

} // namespace

TimelinePanel::TimelinePanel(const AnimateContext& context) : m_bar(new HeaderBar)
{
    QScrollBar* across = scrollBarWhenNeeded(Qt::Horizontal);
    QScrollBar* down = scrollBarWhenNeeded(Qt::Vertical);
    m_view = new TimelineView(context, *across, *down);
    addZoomCommands(context);
    fillBar(context);
    // The bar must not set the window's least width: it sheds its labels instead.
    m_bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(640);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_bar, 0, 0, 1, 2);
    grid->addWidget(m_view, 1, 0);
    grid->addWidget(down, 1, 1);
    grid->addWidget(across, 2, 0);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
}

void TimelinePanel::addZoomCommands(const AnimateContext& context)
{
    constexpr auto menu = Commands::Menu::Clip;
    context.add(menu, {"timeline.zoomIn", tr("Zoom Timeline &In"), {}, {QKeySequence("]")}},
                [this] { m_view->zoom(2); });
    context.add(menu, {"timeline.zoomOut", tr("Zoom Timeline O&ut"), {}, {QKeySequence("[")}},
                [this] { m_view->zoom(-2); });
    context.add(menu, {"timeline.fit", tr("Fit &Timeline to Its Width"), {}, {QKeySequence("Shift+F")}},
                [this] { m_view->fit(); });
}

void TimelinePanel::fillBar(const AnimateContext& context)
{
    const auto action = [&](const char* id) { return context.editor.commands.action(id); };
    QWidget* transport =
        row({iconButton(action("clip.first")), iconButton(action("clip.previous")),
             withRole(iconButton(action("clip.play")), "transport"), iconButton(action("clip.next")),
             iconButton(action("clip.last")), iconButton(action("clip.range"))});
    transport->layout()->setSpacing(1);
    m_bar->addLeft(transport);
    QLabel* time = new ElidedLabel("muted");
    time->setObjectName("timeline.time");
    time->setFixedSize(112, 20); // So that a new text lays nothing out again.
    m_bar->addLeft(time);
    const auto showTime = [this, time, &playback = context.playback] {
        const TimeUnit& unit = m_view->lanes().unit;
        time->setText(unit.count(playback.player().position()) + " / " + unit.text(playback.duration()));
    };
    connect(&context.playback, &ClipPlayback::moved, time, showTime);
    connect(m_view, &TimelineView::unitChanged, time, showTime);
    showTime();

    m_pace = new PaceField(context.editor, "timeline.pace", true);
    m_pace->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_wraps = segments({action("clip.once"), action("clip.loop"), action("clip.pingPong")});
    QWidget* sound = row({iconButton(action("clip.scrubAloud")), iconButton(action("view.mute"))});
    sound->layout()->setSpacing(1);
    for (QWidget* control : QList<QWidget*>{m_pace, m_wraps, makeSpeedField(context.playback), sound})
        m_bar->addRight(control);
}

void TimelinePanel::resizeEvent(QResizeEvent* /*event*/)
{
    const auto fitsWith = [this](bool title, bool labels) {
        m_bar->setTitle(title ? tr("Timeline") : QString());
        m_pace->setVisible(title);
        for (auto* button : m_wraps->findChildren<QToolButton*>())
            button->setToolButtonStyle(labels ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        m_wraps->updateGeometry();
        return m_bar->sizeHint().width() <= width();
    };
    if (!fitsWith(true, true) && !fitsWith(true, false))
        fitsWith(false, false);
}

} // namespace cel::ui
