#include "slice/slice_workspace.h"

#include "import/source_clips.h"
#include "model/edits.h"
#include "shell/wording.h"
#include "slice/frame_picking.h"
#include "slice/frame_strip.h"
#include "slice/selection_preview.h"
#include "slice/sheet_canvas.h"
#include "slice/slice_inspector.h"
#include "theme/icons.h"

namespace cel::ui {
namespace {

/// The clips of one character share an anchor, so a new one takes after the last from the same source.
Clip newClip(const Project& project, const Art& art, const QString& name, const QStringList& frames)
{
    Clip clip{.name = freeName(project.clips, name), .keys = keysOf(frames)};
    for (const Clip& other : project.clips) {
        if (!other.keys.isEmpty() && art.sourceOf(other.keys.first().frame) == art.sourceOf(frames.first()))
            clip.anchor = other.anchor;
    }
    return clip;
}

} // namespace

SliceWorkspace::SliceWorkspace(Editor& editor)
    : Workspace(editor, WorkspaceKind::Slice), m_canvas(new SheetCanvas(editor)), m_header(new HeaderBar),
      m_framesHeader(new HeaderBar)
{
    addCommands();
    const auto button = [&](const char* id, const char* role = "button") {
        return textButton(editor.commands.action(id), role);
    };
    m_inspector = new SliceInspector(editor);
    m_canvas->setOverlays(row({button("clip.new", "primary"), button("clip.append")}, {0, 0}),
                          new SelectionPreview(editor));
    addZoomControls(*m_header);

    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page);
    column->addWidget(m_header);
    column->addWidget(m_canvas, 1);
    column->addWidget(m_framesHeader);
    column->addWidget(new FrameStrip(editor));
    addWidget(new EmptyState(
        tr("Drop your art here"),
        tr("A sprite sheet, a folder of numbered images or of strips, or a TexturePacker atlas."),
        {button("file.import", "primary"), button("file.importFolder"), button("file.open")}));
    addWidget(page);
    editor.follow(this, [this] { refresh(); });
}

PixelCanvas* SliceWorkspace::canvas() const
{
    return m_canvas;
}

void SliceWorkspace::addCommands()
{
    Commands& commands = m_editor.commands;
    const Document& document = m_editor.document;
    constexpr auto menu = Commands::Menu::Clip;
    const auto hasPicks = [&document] { return !document.selection().frames.isEmpty(); };
    commands
        .add(
            menu,
            {"clip.new", tr("&New Clip from Selection"), {}, {tr("Ctrl+K")}, tr("New clip from selection")},
            [this] { makeClip(); }, hasPicks)
        ->setIcon(icon("plus", colors::onAccent));
    commands.add(
        menu, {"clip.append", tr("&Add Selection to Clip"), "keys", {tr("Ctrl+Shift+K")}},
        [this] { appendToClip(); },
        [hasPicks, &document] { return hasPicks() && document.clip() != nullptr; });
    commands.add(
        menu, {"clip.perRow", tr("One Clip per &Row"), "rows", {}, tr("One clip per row")},
        [this] { makeClipPerRow(); },
        [this] {
            const SourceArt* art = selectedArt(m_editor.document);
            return isCurrent() && art != nullptr && art->content.kind == SourceKind::Sheet &&
                   !art->frames.isEmpty();
        });
    commands.addSeparator(menu);
}

void SliceWorkspace::selectAll()
{
    m_editor.document.select(
        [this](Selection& selection) { selection.frames = namesOf(selectedArt(m_editor.document)->frames); });
}

void SliceWorkspace::makeClip()
{
    Document& document = m_editor.document;
    const Clip clip =
        newClip(document.project(), document.art(), document.source()->name, document.selection().frames);
    document.edit(tr("New Clip"), [&](Project& project, Selection& selection) {
        project.clips.append(clip);
        selection.clip = clip.id;
        selection.frames.clear();
    });
    emit m_editor.namingRequested(clip.id);
}

void SliceWorkspace::appendToClip()
{
    Document& document = m_editor.document;
    const QList<Key> keys = keysOf(document.selection().frames);
    document.edit(tr("Add Keys"), [&](Project& project, Selection& selection) {
        modify(project.clips, selection.clip, [&](Clip& clip) { clip.keys += keys; });
        selection.keys = {keys.first().id};
        selection.frames.clear();
    });
    emit m_editor.told(fill(tr("Added %1 to “%2”."), countOfKeys(keys.size()), document.clip()->name));
}

void SliceWorkspace::makeClipPerRow()
{
    Document& document = m_editor.document;
    const SourceArt& art = *selectedArt(document);
    document.edit(tr("One Clip per Row"), [&](Project& project, Selection& selection) {
        for (const ClipHint& hint : clipsByRow(art)) {
            QStringList frames;
            for (const KeyHint& key : hint.keys)
                frames.append(art.frames[key.cut].name);
            project.clips.append(newClip(project, document.art(), hint.name, frames));
            selection.clip = project.clips.constLast().id;
        }
    });
}

void SliceWorkspace::refresh()
{
    const Document& document = m_editor.document;
    const SourceArt* art = selectedArt(document);
    setEmpty(art == nullptr);
    if (art == nullptr)
        return;
    const QString frames = countOfFrames(art->frames.size());
    const auto picked = static_cast<int>(document.selection().frames.size());
    m_header->setIcon(iconNameOf(art->content.kind));
    m_header->setTitle(titleOf(art->source, art->content.kind),
                       art->content.sheet.isNull() ? frames : sizeText(art->content.sheet.size()));
    m_framesHeader->setTitle(tr("Frames"),
                             picked == 0 ? frames : tr("%1, %n selected", nullptr, picked).arg(frames));
    const QString clip = document.clip() != nullptr
                             ? fontMetrics().elidedText(document.clip()->name, Qt::ElideLeft, 120)
                             : tr("a clip");
    m_editor.commands.action("clip.append")->setIconText(tr("Add to %1").arg(clip));
}

} // namespace cel::ui
