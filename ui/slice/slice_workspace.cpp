#include "slice/slice_workspace.h"

#include "context/frame_edits.h"
#include "context/wording.h"
#include "import/regrouping.h"
#include "model/edits.h"
#include "slice/cleanup_section.h"
#include "slice/frame_picking.h"
#include "slice/frame_strip.h"
#include "slice/frames_section.h"
#include "slice/grouping_section.h"
#include "slice/manual_rects.h"
#include "slice/maps_section.h"
#include "slice/recolor_commands.h"
#include "slice/recolor_section.h"
#include "slice/selection_preview.h"
#include "slice/sheet_backdrop.h"
#include "slice/sheet_canvas.h"
#include "slice/slicing_section.h"
#include "slice/source_section.h"
#include "theme/icons.h"

namespace cel::ui {

SliceWorkspace::SliceWorkspace(Editor& editor)
    : Workspace(editor, WorkspaceKind::Slice), m_canvas(new SheetCanvas(editor)), m_header(new HeaderBar),
      m_framesHeader(new HeaderBar)
{
    addCommands();
    const auto button = [&](const char* id, const char* role = "button") {
        return textButton(editor.commands.action(id), role);
    };
    QList<QWidget*> sections{new SourceSection(editor),  new ChangesSection(editor),
                             new SlicingSection(editor), new GroupingSection(editor),
                             new FramesSection(editor),  new CleanupSection(editor),
                             new LayersSection(editor)};
    new RecolorCommands(editor, this);
    auto* recolor = new RecolorSection(editor);
    auto* maps = new MapsSection(editor);
    sections.insert(1, recolor);
    sections.insert(1, maps);
    m_inspector = new InspectorPage(sections);
    connect(m_canvas, &SheetCanvas::colorPicked, recolor, &RecolorSection::pick);
    connect(maps, &MapsSection::shownMapChanged, m_canvas, qOverload<>(&QWidget::update));
    m_canvas->setButtons(row({button("clip.new", "primary"), button("clip.append")}, {0, 0}));
    m_header->addRight(addSheetBackdrops(editor, *m_canvas));
    addZoomControls(*m_header);

    auto* page = new QWidget;
    QVBoxLayout* column = tightColumn(page);
    column->addWidget(m_header);
    column->addWidget(m_canvas, 1);
    column->addWidget(m_framesHeader);
    QWidget* frames = row({new FrameStrip(editor), new SelectionPreview(editor)}, {1, 0});
    frames->layout()->setSpacing(0);
    column->addWidget(frames);
    addWidget(
        new EmptyState(tr("Drop your art here"),
                       tr("A sprite sheet, a folder of images or strips, an Aseprite file, a GIF, or an "
                          "atlas from TexturePacker, Cocos, libGDX, Godot or Unity."),
                       {button("file.import", "primary"), button("file.importFolder"), button("file.open")}));
    addWidget(page);
    editor.follow(this, Topic::SelectedSource | Topic::SelectedFrames, [this] { refresh(); });
    editor.follow(this, Topic::SelectedClips, [this] {
        const Clip* clip = m_editor.document.clip();
        m_editor.commands.action("clip.append")
            ->setIconText(clip != nullptr
                              ? tr("Add to %1").arg(fontMetrics().elidedText(clip->name, Qt::ElideLeft, 120))
                              : tr("Add to a clip"));
    });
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
            {"clip.new",
             tr("&New Clip from Selection"),
             {},
             {QKeySequence("Ctrl+K")},
             tr("New clip from selection")},
            [this] { makeClip(); }, hasPicks)
        ->setIcon(icon("plus", colors::onAccent));
    commands.add(
        menu, {"clip.append", tr("&Add Selection to Clip"), "keys", {QKeySequence("Ctrl+Shift+K")}},
        [this] { appendToClip(); },
        [hasPicks, &document] { return hasPicks() && document.clip() != nullptr; });
    commands
        .add(
            Commands::Menu::Source, {"slice.pickKey", tr("Pick &Key Colour"), "picker", {QKeySequence("I")}},
            [] {}, [this] { return showsSheet(m_editor); })
        ->setCheckable(true);
    commands.add(
        Commands::Menu::Source, {"slice.removeFrames", tr("&Remove Selected Frames"), "trash"},
        [this] { deleteSelection(); },
        [this, hasPicks] { return isCurrent() && hasPicks() && !isRecolor(m_editor.document); });
    commands.add(
        Commands::Menu::Source,
        {"slice.restoreFrames", tr("Rest&ore Removed Frames"), {}, {}, tr("Restore removed frames")},
        [this] { restoreToSource(m_editor.document, selectedArt(m_editor.document)->frameNames(true)); },
        [&document] {
            const SourceArt* art = selectedArt(document);
            return art != nullptr && std::ranges::any_of(art->frames, &Frame::isRemoved);
        });
}

void SliceWorkspace::deleteSelection()
{
    if (isManual(m_editor.document))
        removePickedRects(m_editor.document);
    else
        removeFromSource(m_editor, QStringList(m_editor.document.selection().frames));
}

void SliceWorkspace::selectAll()
{
    m_editor.document.select(
        [this](Selection& selection) { selection.frames = namesOf(selectedArt(m_editor.document)->frames); });
}

void SliceWorkspace::makeClip()
{
    Document& document = m_editor.document;
    Clip clip = clipOfFrames(document, freeName(document.project().clips, document.source()->name),
                             document.selection().frames);
    document.edit(tr("New Clip"), [&](Project& project, Selection& selection) {
        followIfWhole(project, *selectedArt(document), clip);
        project.clips.append(clip);
        selection.clip = clip.id;
        selection.frames.clear();
    });
    emit m_editor.namingRequested(clip.id);
}

void SliceWorkspace::appendToClip()
{
    Document& document = m_editor.document;
    const Clip picked = clipOfFrames(document, {}, document.selection().frames);
    QList<Key> keys = picked.keys;
    // Where the source gives anchors, each key keeps its own within the other clip.
    const bool hasAnchors = selectedArt(document)->content.cuts.first().pivot.has_value();
    for (Key& key : keys) {
        if (hasAnchors && !key.anchor && picked.anchor != document.clip()->anchor)
            key.anchor = picked.anchor;
    }
    document.edit(tr("Add Keys"), [&](Project& project, Selection& selection) {
        modify(project.clips, selection.clip, [&](Clip& clip) { clip.keys += keys; });
        selection.keys = {keys.first().id};
        selection.frames.clear();
    });
    emit m_editor.told((keys.size() == 1
                            ? tr("Added 1 key to “%1”.")
                            : tr("Added %n keys to “%1”.", nullptr, static_cast<int>(keys.size())))
                           .arg(document.clip()->name));
}

void SliceWorkspace::refresh()
{
    const Document& document = m_editor.document;
    const SourceArt* art = selectedArt(document);
    setEmpty(art == nullptr);
    if (art == nullptr)
        return;
    const QString frames = countOfFrames(std::ranges::count(art->frames, false, &Frame::isRemoved));
    const auto picked = static_cast<int>(document.selection().frames.size());
    m_header->setIcon(iconNameOf(art->content.kind));
    m_header->setTitle(titleOf(art->source, art->content.kind),
                       art->content.sheet.isNull() ? frames : sizeText(art->content.sheet.size()));
    m_framesHeader->setTitle(tr("Frames"),
                             picked == 0 ? frames : factsText(frames, tr("%n selected", nullptr, picked)));
}

} // namespace cel::ui
