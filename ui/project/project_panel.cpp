#include "project/project_panel.h"

#include "base/text.h"
#include "context/frame_edits.h"
#include "document/selected_clips.h"
#include "document/shown_character.h"
#include "project/item_commands.h"
#include "project/project_tree.h"
#include "widgets/controls.h"

#include <QMenu>

namespace cel::ui {

using Kind = ProjectRow::Kind;

ProjectPanel::ProjectPanel(Editor& editor) : m_editor(editor), m_tree(new ProjectTree(editor))
{
    m_search->setFixedHeight(28);
    QWidget* searchRow = row({m_search});
    searchRow->layout()->setContentsMargins(8, 8, 8, 4);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(searchRow);
    column->addWidget(m_tree);

    for (const Heading heading :
         {Heading::Sources, Heading::Clips, Heading::Machines, Heading::Characters, Heading::Skins})
        m_open += keysAbove(heading, {});
    addCommands();

    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        showRows();
        showCurrent();
        if (m_search->words().isEmpty())
            m_tree->scrollToItem(m_tree->currentItem());
        else
            m_tree->scrollToTop();
    });
    connect(m_tree, &ProjectTree::picked, this, &ProjectPanel::open);
    connect(m_tree, &ProjectTree::toggled, this, &ProjectPanel::setOpen);
    connect(m_tree, &ProjectTree::addRequested, this, &ProjectPanel::addTo);
    connect(m_tree, &ProjectTree::settled, this, &ProjectPanel::showCurrent);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &ProjectPanel::showMenu);
    connect(&editor, &Editor::workspaceChanged, this, &ProjectPanel::showCurrent);
    connect(&editor, &Editor::namingRequested, this, &ProjectPanel::startNaming);
    connect(&editor, &Editor::usesRequested, this, &ProjectPanel::showUses);
    connect(m_tree, &ProjectTree::clipsDropped, this,
            [this](const QStringList& clips, const QString& folder) { moveClips(m_editor, clips, folder); });
    connect(&editor.document, &Document::changed, this, &ProjectPanel::follow);
    connect(&editor.document, &Document::selectionChanged, this, &ProjectPanel::showCurrent);
    connect(&editor.document, &Document::problemsChanged, m_tree->viewport(), qOverload<>(&QWidget::update));
    showRows();
    follow({});
}

void ProjectPanel::addCommands()
{
    Commands& commands = m_editor.commands;
    commands.add(
        Commands::Menu::Edit,
        {"edit.duplicateItem", tr("Dup&licate in Project"), {}, {QKeySequence("Ctrl+Shift+D")}},
        [this] { duplicateShown(m_editor); },
        [this] { return m_editor.workspace() != WorkspaceKind::Slice && currentId(); });
    commands.add(
        Commands::Menu::Edit, {"edit.newFolder", tr("Move to New Folder"), "folder"},
        [this] { moveToNewFolder(); },
        [this] { return currentId() && currentId() == m_editor.document.selection().clip; });
    commands.add(Commands::Menu::Edit, {"edit.foldAll", tr("Close All Folders")}, [this] { foldAll(); });
}

// Only the headings that the change can reach are listed again.
void ProjectPanel::follow(const Change& change)
{
    const Project& project = m_editor.document.project();
    QList<Heading> stale;
    if (std::exchange(m_hasManySources, hasManySources(project)) != hasManySources(project)) {
        const QSet<QString> heading = keysAbove(Heading::Sources, {});
        m_open = m_hasManySources ? m_open - heading : m_open + heading;
        stale.append(Heading::Sources);
    } else if (change.sources) {
        stale.append(Heading::Sources);
    }
    // A clip may have taken the place of another of its name, as when a project is opened again.
    if (change.details.testFlag(Topic::ClipNames) || change.ids.size() > 1)
        stale.append(Heading::Clips);
    if (change.machines)
        stale.append(Heading::Machines);
    if (change.affectsEvents())
        stale.append(Heading::Events);
    showRows(stale << Heading::Characters << Heading::Skins);

    // What is on show stays in sight when it is renamed into another folder.
    const Clip* clip = m_editor.document.clip();
    if (clip != nullptr && clip->id == m_uncovered && clip->name != m_shownName)
        uncover(clip->id);
    showCurrent();
}

bool ProjectPanel::listHasFocus() const
{
    return m_tree->hasFocus();
}

bool ProjectPanel::isBrowsing() const
{
    return listHasFocus() && m_tree->currentItem() != nullptr &&
           !ProjectTree::rowOf(m_tree->currentItem()).isItem();
}

void ProjectPanel::showRows(const QList<Heading>& headings)
{
    const Project& project = m_editor.document.project();
    const QSet<QString> open = m_open + m_openForNow;
    for (const Heading heading : headings)
        m_headings.insert(heading, rowsUnder(heading, m_editor.document, m_search->words(), open));
    if (project.characters.isEmpty())
        m_headings.remove(Heading::Characters);
    if (project.skins.isEmpty())
        m_headings.remove(Heading::Skins);
    m_tree->showRows(m_headings.values());
}

void ProjectPanel::uncover(Id id)
{
    if (const QSet<QString> keys = keysAbove(m_editor.document.project(), id); !m_open.contains(keys)) {
        m_open += keys;
        showRows();
    }
}

void ProjectPanel::uncoverForNow(Id id)
{
    const QSet<QString> keys = keysAbove(m_editor.document.project(), id) - m_open;
    if (id && std::exchange(m_openForNow, keys) != keys)
        showRows();
}

void ProjectPanel::foldAll()
{
    m_open += std::exchange(m_openForNow, {});
    for (const QTreeWidgetItem* item :
         m_tree->itemsWhere([](const ProjectRow& row) { return row.isOpen && row.kind != Kind::Heading; }))
        m_open.remove(ProjectTree::rowOf(item).key());
    reveal();
    showRows();
}

// A folder that the user has closed stays closed, until something else in it is opened.
void ProjectPanel::showCurrent()
{
    if (const Clip* clip = m_editor.document.clip())
        m_shownName = clip->name;
    if (m_isOpening || m_tree->isNaming())
        return;
    const Id current = currentId();
    const bool isAnother = std::exchange(m_uncovered, current) != current;
    if (isAnother)
        uncoverForNow(current);
    else if (isBrowsing())
        return;
    const Selection& selection = m_editor.document.selection();
    const QSet<Id> ids =
        current == selection.clip ? QSet(selection.clips.begin(), selection.clips.end()) : QSet{current};
    QList<QTreeWidgetItem*> items =
        m_tree->itemsWhere([&](const ProjectRow& row) { return row.isItem() && ids.contains(row.id); });
    std::ranges::stable_partition(
        items, [&](const QTreeWidgetItem* item) { return ProjectTree::rowOf(item).id == current; });
    m_tree->selectRows(items);
}

void ProjectPanel::setOpen(const ProjectRow& row, bool open)
{
    m_open += std::exchange(m_openForNow, {});
    if (open)
        m_open.insert(row.key());
    else
        m_open.remove(row.key());
    showRows({row.heading});
}

void ProjectPanel::open(const ProjectRow& row)
{
    // Both the selection and the workspace change before the list follows either, or it would flick back.
    m_isOpening = true;
    m_open += std::exchange(m_openForNow, {});
    if (row.kind == Kind::Use || row.kind == Kind::Character || row.kind == Kind::Skin) {
        m_editor.goTo(row.id, row.part);
    } else if (row.isItem()) {
        QList<Id> clips;
        for (const QTreeWidgetItem* item : m_tree->selectedItems())
            clips.append(ProjectTree::rowOf(item).id);
        m_editor.document.select([&](Selection& selection) {
            Id& shown = *std::array{&selection.source, &selection.clip, &selection.machine}.at(
                static_cast<int>(row.heading));
            shown = clips.contains(row.id) || row.kind != Kind::Clip ? row.id : clips.value(0, row.id);
            if (row.kind == Kind::Clip) {
                selection.clips = clips;
                settleOnClip(m_editor.document.project(), selection);
            }
        });
        m_editor.setWorkspace(static_cast<WorkspaceKind>(row.heading));
    }
    m_uncovered = currentId();
    m_isOpening = false;
    showCurrent();
}

void ProjectPanel::addTo(Heading heading, QPoint globalPosition)
{
    const Commands& commands = m_editor.commands;
    if (heading == Heading::Sources) {
        QMenu::exec({commands.action("file.import"), commands.action("file.importFolder")}, globalPosition,
                    nullptr, this);
    } else if (heading == Heading::Machines) {
        commands.action("machine.new")->trigger();
    } else if (heading != Heading::Clips) {
        commands.action(heading == Heading::Skins ? "skin.new" : "character.new")->trigger();
    } else if (commands.action("clip.new")->isEnabled()) {
        commands.action("clip.new")->trigger();
    } else {
        m_editor.setWorkspace(WorkspaceKind::Slice);
        emit m_editor.told(tr("Select the clip’s frames first, in the order in which they play."));
    }
}

void ProjectPanel::reveal()
{
    if (!isVisible())
        m_editor.commands.action("view.project")->trigger();
    m_search->clear();
}

void ProjectPanel::startNaming(Id id)
{
    if (m_tree->isNaming())
        return;
    reveal();
    uncover(id);
    for (QTreeWidgetItem* item :
         m_tree->itemsWhere([id](const ProjectRow& row) { return row.isItem() && row.id == id; })) {
        m_tree->selectRows({item});
        m_tree->scrollToItem(item);
        if (item->flags().testFlag(Qt::ItemIsEditable))
            m_tree->editItem(item);
    }
}

void ProjectPanel::renameCurrent()
{
    if (!isBrowsing())
        startNaming(currentId());
    else if (m_tree->currentItem()->flags().testFlag(Qt::ItemIsEditable))
        m_tree->editItem(m_tree->currentItem());
}

void ProjectPanel::deleteCurrent()
{
    if (isBrowsing() && ProjectTree::rowOf(m_tree->currentItem()).kind == Kind::Frame) {
        QStringList frames{ProjectTree::rowOf(m_tree->currentItem()).name};
        for (const QTreeWidgetItem* item : m_tree->selectedItems()) {
            if (const ProjectRow row = ProjectTree::rowOf(item); row.kind == Kind::Frame)
                frames.append(row.name);
        }
        frames.removeDuplicates();
        removeFromSource(m_editor, frames);
    } else if (isBrowsing()) {
        emit m_editor.told(tr("A heading, a folder or an event cannot be deleted here."));
    } else {
        deleteShown(m_editor);
    }
}

void ProjectPanel::showUses(const QString& event)
{
    reveal();
    m_open += keysAbove(Heading::Events, {});
    setOpen({Kind::Event, Heading::Events, event}, true);
    for (QTreeWidgetItem* item : m_tree->itemsWhere(
             [&](const ProjectRow& row) { return row.kind == Kind::Event && row.name == event; })) {
        m_tree->setFocus();
        m_tree->selectRows({item});
        m_tree->scrollToItem(item, QAbstractItemView::PositionAtCenter);
    }
}

void ProjectPanel::selectClipsWhere(const std::function<bool(const QString&)>& isWanted)
{
    QList<Id> clips;
    for (const QTreeWidgetItem* item : m_tree->itemsWhere(
             [&](const ProjectRow& row) { return row.kind == Kind::Clip && isWanted(row.name); }))
        clips.append(ProjectTree::rowOf(item).id);
    if (clips.isEmpty())
        return;
    m_tree->setCurrentItem(nullptr); // Or a folder that has the keyboard would stay selected.
    m_editor.document.select([&](Selection& selection) {
        selection.clip = clips.contains(selection.clip) ? selection.clip : clips.first();
        selection.clips = clips;
        settleOnClip(m_editor.document.project(), selection);
    });
    if (!showsClips(m_editor))
        m_editor.setWorkspace(WorkspaceKind::Animate);
    showCurrent();
}

bool ProjectPanel::selectAllListed()
{
    if (!listHasFocus())
        return false;
    QTreeWidgetItem* current = m_tree->currentItem();
    const ProjectRow row = ProjectTree::rowOf(current);
    if (row.kind == Kind::Frame) {
        QList<QTreeWidgetItem*> frames{current};
        for (int index = 0; index < current->parent()->childCount(); ++index)
            frames.append(current->parent()->child(index));
        frames.removeAt(frames.lastIndexOf(current));
        m_tree->selectRows(frames);
        return true;
    }
    if (row.heading != Heading::Clips && !showsClips(m_editor))
        return false;
    selectClipsWhere([](const QString&) { return true; });
    return true;
}

// It is made beside the clip on show, and is then named.
void ProjectPanel::moveToNewFolder()
{
    const Document& document = m_editor.document;
    const QString beside = document.clip()->name.first(document.clip()->name.lastIndexOf(u'/') + 1);
    const QString folder = uniqueName(beside + "folder", [&](const QString& name) {
        return std::ranges::any_of(document.project().clips,
                                   [&](const Clip& clip) { return clip.name.startsWith(name + u'/'); });
    });
    QStringList clips;
    for (const Clip* clip : selectedClips(document.project(), document.selection()))
        clips.append(clip->name);
    reveal();
    moveClips(m_editor, clips, folder);
    for (QTreeWidgetItem* item : m_tree->itemsWhere([&](const ProjectRow& row) {
             return row.kind == Kind::Folder && row.heading == Heading::Clips && row.name == folder;
         })) {
        m_tree->selectRows({item});
        m_tree->editItem(item);
    }
}

void ProjectPanel::showMenu(QPoint position)
{
    const ProjectRow row = ProjectTree::rowOf(m_tree->itemAt(position));
    QMenu menu(this);
    if (row.isItem())
        m_editor.commands.fillMenu(menu, {"edit.rename", "edit.duplicateItem", "edit.deleteItem"});
    if (row.kind == Kind::Clip)
        m_editor.commands.fillMenu(menu, {"edit.newFolder"});
    if ((row.kind == Kind::Folder && row.heading != Heading::Sources) || row.kind == Kind::Event)
        menu.addAction(row.kind == Kind::Folder ? tr("Rename Folder") : tr("Rename Everywhere"), this,
                       [this] { m_tree->editItem(m_tree->currentItem()); });
    if (row.kind == Kind::Folder && row.heading == Heading::Clips)
        menu.addAction(tr("Select Its Clips"), this, [this, row] {
            selectClipsWhere([&](const QString& name) { return name.startsWith(row.name + u'/'); });
        });
    if (row.kind == Kind::Folder || row.kind == Kind::Heading)
        m_editor.commands.fillMenu(menu, {"edit.foldAll"});
    if (!menu.isEmpty())
        menu.exec(m_tree->viewport()->mapToGlobal(position));
}

Id ProjectPanel::currentId() const
{
    const Selection& selection = m_editor.document.selection();
    return std::array{selection.source, animatedItem(m_editor.document.project(), selection),
                      selection.machine, Id(), selection.clip}
        .at(static_cast<int>(m_editor.workspace()));
}

} // namespace cel::ui
