#pragma once

#include "animate/clip_playback.h"

#include <QWidget>

namespace cel::ui {

/// The transport bar, with the timeline under it.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Editor& editor, ClipPlayback& playback);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* m_wraps;
};

} // namespace cel::ui
