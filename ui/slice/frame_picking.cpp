#include "slice/frame_picking.h"

#include "context/dialogs.h"
#include "context/frame_edits.h"
#include "import/characters.h"
#include "import/source_clips.h"
#include "model/edits.h"
#include "theme/painting.h"

#include <QApplication>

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

bool showsSheet(const Editor& editor)
{
    const SourceArt* art = selectedArt(editor.document);
    return editor.workspace() == WorkspaceKind::Slice && art != nullptr && !art->content.sheet.isNull() &&
           !art->original;
}

Document::TaskRunner inBackground(const QString& title)
{
    return [title](const auto& work) { return runTask(QApplication::activeWindow(), title, work); };
}

void reslice(Document& document, const QString& text, const std::function<void(Source&)>& change, bool merge)
{
    // A small sheet is cut at once, so that no dialog can take the focus from a field that is being stepped.
    constexpr qint64 smallSheetPixels = qint64{1024} * 1024;
    const SourceArt* shown = selectedArt(document);
    const bool isSmall = shown != nullptr && !shown->content.sheet.isNull() &&
                         areaOf(shown->content.sheet.size()) <= smallSheetPixels;
    document.editSource(
        text, [&](const SourceArt& art) { return art.resliced(change, *document.images()); }, merge,
        isSmall ? Document::TaskRunner() : inBackground(text));
}

Clip clipOfFrames(const Document& document, const QString& name, const QStringList& frames)
{
    const SourceArt& art = *selectedArt(document);
    ClipHint hint{name};
    for (const QString& frame : frames)
        hint.keys.append(KeyHint{document.art().frame(frame) - art.frames.data()});
    Clip clip = clipOf(hint, art);
    // The whole source shows where its figure stands better than a few poses do.
    QList<Frame> kept = art.frames;
    kept.removeIf([](const Frame& frame) { return frame.isRemoved; });
    QList<Clip> whole{Clip{.name = art.source.name, .keys = keysOf(namesOf(kept))}};
    if (art.content.grid.count() > 0 &&
        !standOnFeet(whole, {whole.constFirst().id}, document.art(), Standing::Characters).isEmpty())
        clip.anchor = whole.constFirst().anchor;
    for (const Clip& other :
         art.content.cuts[hint.keys.first().cut].pivot ? QList<Clip>() : document.project().clips) {
        if (!other.keys.isEmpty() && document.art().sourceOf(other.keys.first().frame) == art.source.id)
            clip.anchor = other.anchor;
    }
    return clip;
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
    } else if (selectedArt(document)->frames[index].isRemoved) {
        if (!modifiers.testFlag(Qt::ShiftModifier))
            restoreToSource(document, {names[index]});
        return;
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
