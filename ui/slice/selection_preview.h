#pragma once

#include "context/editor.h"
#include "widgets/frame_clock.h"

#include <celwright/player.hpp>

#include <QWidget>

namespace cel::ui {

/// Plays the selected frames as the clip that they would make. It hides while there are none.
class SelectionPreview : public QWidget {
    Q_OBJECT

public:
    explicit SelectionPreview(Editor& editor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void rebuild();

    Document& m_document;
    rt::Library m_library;
    rt::Player m_player;
    QRectF m_bounds;
    FrameClock m_clock;
};

} // namespace cel::ui
