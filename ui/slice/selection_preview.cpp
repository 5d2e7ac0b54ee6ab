#include "slice/selection_preview.h"

#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "compile/compile.h"
#include "slice/frame_picking.h"
#include "theme/painting.h"

namespace cel::ui {

SelectionPreview::SelectionPreview(Editor& editor) : m_document(editor.document)
{
    setObjectName("slice.preview");
    setAccessibleName(tr("Preview"));
    setFixedWidth(148);
    editor.follow(this, Topic::SelectedSource | Topic::SelectedFrames | Topic::Clips | Topic::TickRate,
                  [this] {
                      setHidden(m_document.selection().frames.isEmpty());
                      if (isVisible())
                          rebuild();
                  });
    connect(&m_clock, &FrameClock::elapsed, this, [this](rt::Flicks time) {
        const std::uint32_t before = m_player.key();
        m_player.update(time);
        if (m_player.key() != before)
            update();
    });
}

void SelectionPreview::rebuild()
{
    const QStringList& frames = m_document.selection().frames;
    m_library = compileClipPreview(m_document.project(), m_document.art(),
                                   frames.isEmpty() ? Clip() : clipOfFrames(m_document, {}, frames));
    m_bounds = libraryBounds(m_library);
    m_player = rt::Player(m_library);
    m_player.play(rt::ClipId{0});
    update();
}

void SelectionPreview::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int header = 26;
    QPainter painter(this);
    painter.fillRect(0, 0, 1, height(), colors::line);
    QRect title(10, 0, width() - 20, header);
    title.setLeft(title.left() + paintText(painter, title, tr("Preview"), colors::text, fonts::tag()) +
                  metrics::gap);
    paintText(painter, title, tr("%1 fps").arg(Pace().value), colors::muted, fonts::small(), Qt::AlignRight);
    const QRect stage = rect().adjusted(10, header, -10, -10);
    paintChecker(painter, stage);
    Viewport view;
    view.setDeviceRatio(devicePixelRatioF());
    view.fit(m_bounds, stage, 8);
    paintPose(painter, view, m_document.art(), m_player.pose());
}

void SelectionPreview::showEvent(QShowEvent* /*event*/)
{
    rebuild();
    m_clock.setRunning(true);
}

void SelectionPreview::hideEvent(QHideEvent* /*event*/)
{
    m_clock.setRunning(false);
}

} // namespace cel::ui
