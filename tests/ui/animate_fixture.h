#pragma once

#include "driver.h"

#include "animate/clip_canvas.h"
#include "animate/timeline/timeline_view.h"

namespace cel::test {

/// The base of the tests of the Animate workspace.
class AnimateFixture : public EditorTest {
protected:
    void openClip(const QString& name)
    {
        user->openSample();
        user->openItem(1, name);
    }
    ui::TimelineView* timeline() { return user->find<ui::TimelineView>("timeline"); }
    ui::ClipCanvas* canvas() { return user->find<ui::ClipCanvas>("animate.canvas"); }
    const ui::ClipPlayback& playback() { return *user->window().findChild<ui::ClipPlayback*>(); }
    QPointF tile(int step) { return timeline()->lanes().tile(step).center(); }

    /// The last letter of each key's frame.
    QString frames()
    {
        QString numbers;
        for (const Key& key : user->clip().keys)
            numbers += key.frame.right(1);
        return numbers;
    }

    const ui::TimelineGeometry& lanes() { return timeline()->lanes(); }
    const Key& key(qsizetype index) { return user->clip().keys.at(index); }
    /// Where a pixel of the shown frame is on the canvas, if it is not flipped.
    QPointF pixel(double x, double y)
    {
        const rt::Vec2 anchor = playback().player().pose().anchor();
        return canvas()->anchorPosition() +
               QPointF(x - anchor.x, y - anchor.y) * canvas()->viewport().scale();
    }
};

} // namespace cel::test
