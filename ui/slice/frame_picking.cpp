#include "slice/frame_picking.h"

#include "theme/painting.h"

namespace cel::ui {
namespace {

void selectFrames(Document& document, QStringList frames)
{
    frames.removeDuplicates();
    document.select([&](Selection& selection) { selection.frames = frames; });
}

} // namespace

const SourceArt* selectedArt(const Document& document)
{
    return document.art().source(document.selection().source);
}

void pickFrame(Document& document, qsizetype index, Qt::KeyboardModifiers modifiers)
{
    const QStringList names = namesOf(selectedArt(document)->frames);
    QStringList frames = document.selection().frames;
    if (modifiers.testFlag(Qt::ShiftModifier) && !frames.isEmpty()) {
        for (qsizetype at = names.indexOf(frames.constLast()); at != index;) {
            at += at < index ? 1 : -1;
            frames.append(names[at]);
        }
    } else if (!frames.removeOne(names[index])) {
        frames.append(names[index]);
    }
    selectFrames(document, frames);
}

PickGesture::PickGesture(Document& document, SheetLayout layout, const Viewport& view, QPointF pressed,
                         Qt::KeyboardModifiers modifiers)
    : m_document(document), m_layout(std::move(layout)), m_view(view), m_before(document.selection().frames),
      m_from(pressed), m_modifiers(modifiers)
{
}

void PickGesture::move(QPointF position, Qt::KeyboardModifiers /*modifiers*/)
{
    m_to = position;
    QStringList frames = m_before;
    for (const qsizetype index : m_layout.framesSwept(m_view.toArt(m_from), m_view.toArt(position)))
        frames.append(selectedArt(m_document)->frames.value(index).name);
    selectFrames(m_document, frames);
}

void PickGesture::finish()
{
    if (m_to)
        return;
    if (const qsizetype index = m_layout.frameAt(m_view.toArt(m_from)); index >= 0)
        pickFrame(m_document, index, m_modifiers);
    else
        selectFrames(m_document, {});
}

void PickGesture::cancel()
{
    selectFrames(m_document, m_before);
}

void PickGesture::paint(QPainter& painter) const
{
    if (m_to)
        paintRounded(painter, QRectF(m_from, *m_to).normalized(), colors::faded(colors::accent, 0.08),
                     colors::faded(colors::accent, 0.6), 0);
}

} // namespace cel::ui
