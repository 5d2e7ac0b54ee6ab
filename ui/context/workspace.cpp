#include "context/workspace.h"

#include "canvas/pixel_canvas.h"
#include "theme/icons.h"
#include "widgets/panels.h"

namespace cel::ui {

void Workspace::setEmpty(bool empty)
{
    setCurrentIndex(empty ? 0 : 1);
}

void Workspace::addZoomControls(HeaderBar& bar)
{
    QLabel* percent = label();
    percent->setAlignment(Qt::AlignCenter);
    percent->setMinimumWidth(46);
    connect(canvas(), &PixelCanvas::viewChanged, percent,
            [this, percent] { percent->setText(tr("%1%").arg(qRound(canvas()->viewport().scale() * 100))); });
    bar.addRight(iconButton(m_editor.commands.action("view.zoomOut")));
    bar.addRight(percent);
    bar.addRight(iconButton(m_editor.commands.action("view.zoomIn")));
    bar.addRight(iconButton(m_editor.commands.action("view.fit")));
}

void Workspace::showPlaying(QAction& action, bool playing)
{
    action.setIcon(icon(playing ? "pause" : "play", colors::onAccent));
    Commands::rename(action, playing ? tr("&Pause") : tr("&Play"));
}

} // namespace cel::ui
