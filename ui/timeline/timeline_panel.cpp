#include "timeline/timeline_panel.h"

#include "animate/clip_section.h"
#include "base/text.h"
#include "shell/wording.h"
#include "theme/theme.h"
#include "timeline/timeline_view.h"

namespace cel::ui {
namespace {

ChoiceField* makeSpeedChoice(ClipPlayback& playback)
{
    auto* choice = new ChoiceField("timeline.speed", TimelinePanel::tr("Preview speed"));
    choice->setToolTip(TimelinePanel::tr("The speed of the preview, which is not saved"));
    choice->setFixedWidth(70);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, -1.0})
        choice->addItem(numberText(speed) + u'×', speed);
    choice->setCurrentIndex(choice->findData(1.0));
    QObject::connect(choice, &QComboBox::activated, &playback,
                     [choice, &playback] { playback.setSpeed(choice->currentData().toDouble()); });
    return choice;
}

} // namespace

TimelinePanel::TimelinePanel(Editor& editor, ClipPlayback& playback)
{
    const auto action = [&](const char* id) { return editor.commands.action(id); };
    auto* bar = new HeaderBar(tr("Timeline"));
    QWidget* transport = row({iconButton(action("clip.first")), iconButton(action("clip.previous")),
                              withRole(iconButton(action("clip.play")), "transport"),
                              iconButton(action("clip.next")), iconButton(action("clip.last"))});
    transport->layout()->setSpacing(2);
    transport->layout()->setContentsMargins(32, 0, 0, 0);
    bar->addLeft(transport);
    QLabel* time = label({}, "muted");
    time->setObjectName("timeline.time");
    time->setMinimumWidth(108);
    bar->addLeft(time);
    connect(&playback, &ClipPlayback::moved, time, [time, &playback] {
        time->setText(QString::number(rt::toSeconds(playback.player().position()), 'f', 3) + " / " +
                      secondsText(rt::toSeconds(playback.duration())));
    });

    auto* pace = new PaceField(editor, "timeline.pace", true);
    pace->setFixedWidth(88);
    m_wraps = segments({action("clip.once"), action("clip.loop"), action("clip.pingPong")});
    bar->addRight(pace);
    bar->addRight(m_wraps);
    bar->addRight(makeSpeedChoice(playback));
    bar->addRight(iconButton(action("view.mute")));
    // The bar must not set the window's least width: it sheds its labels instead.
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(640);

    auto* scrollBar = new QScrollBar(Qt::Horizontal);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(bar);
    column->addWidget(new TimelineView(editor, playback, *scrollBar), 1);
    column->addWidget(scrollBar);
    scrollBar->setRange(0, 0);
    scrollBar->hide();
    connect(scrollBar, &QScrollBar::rangeChanged, this,
            [scrollBar] { scrollBar->setVisible(scrollBar->maximum() > 0); });
}

void TimelinePanel::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr int widthForLabels = 860;
    for (auto* button : m_wraps->findChildren<QToolButton*>())
        button->setToolButtonStyle(width() >= widthForLabels ? Qt::ToolButtonTextBesideIcon
                                                             : Qt::ToolButtonIconOnly);
}

} // namespace cel::ui
