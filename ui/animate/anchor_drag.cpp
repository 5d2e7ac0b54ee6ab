#include "animate/anchor_drag.h"

#include <QCoreApplication>

namespace cel::ui {
namespace {

Anchor anchorAt(QPoint pixel, QSize frame)
{
    for (int kind = 0; kind < static_cast<int>(Anchor::Kind::Custom); ++kind) {
        const Anchor preset{static_cast<Anchor::Kind>(kind)};
        if (preset.resolve(frame) == pixel)
            return preset;
    }
    return Anchor::at(pixel);
}

} // namespace

void setShownAnchor(Clip& clip, qsizetype key, const Anchor& anchor)
{
    if (clip.keys.at(key).anchor)
        clip.keys[key].anchor = anchor;
    else
        clip.anchor = anchor;
}

AnchorDrag::AnchorDrag(Document& document, Start start, std::function<void(QPointF)> shift)
    : m_document(document), m_start(start), m_shift(std::move(shift))
{
}

void AnchorDrag::move(QPointF position, Qt::KeyboardModifiers /*modifiers*/)
{
    const auto mirrored = [this](QPointF delta) {
        return m_start.flipped ? QPointF(-delta.x(), delta.y()) : delta;
    };
    const QPoint pixel = (m_start.anchor + mirrored((position - m_start.pressed) / m_start.scale)).toPoint();
    m_shift(mirrored(pixel - m_start.anchor));
    m_document.preview([&](Project& project, Selection& selection) {
        modify(project.clips, selection.clip,
               [&](Clip& clip) { setShownAnchor(clip, m_start.key, anchorAt(pixel, m_start.frame)); });
    });
}

void AnchorDrag::finish()
{
    m_document.commitPreview(QCoreApplication::translate("AnchorDrag", "Move Anchor"));
}

void AnchorDrag::cancel()
{
    m_shift({});
    m_document.cancelPreview();
}

} // namespace cel::ui
