#include "project/project_panel.h"

#include "context/frame_edits.h"
#include "document/shown_character.h"
#include "project/item_commands.h"
#include "project/project_tree.h"
#include "theme/icons.h"
#include "widgets/controls.h"

#include <QLabel>
#include <QMenu>

namespace cel::ui {

using Kind = ProjectRow::Kind;

ProjectPanel::ProjectPanel(Editor& editor) : m_editor(editor), m_tree(new ProjectTree(editor))
{
    m_search->setObjectName("project.search");
    m_search->setPlaceholderText(tr("Search project"));
    m_search->setAccessibleName(tr("Search project"));
    m_search->setFixedHeight(28);
    // Not an action of the field, which screen readers would take for a button.
    auto* glass = new QLabel(m_search);
    glass->setPixmap(icon("search").pixmap({metrics::icon, metrics::icon}, devicePixelRatioF()));
    glass->setGeometry(8, 0, metrics::icon, m_search->height());
    m_search->setTextMargins(metrics::icon + metrics::gap, 0, 0, 0);

    QWidget* searchRow = row({m_search});
    searchRow->layout()->setContentsMargins(8, 8, 8, 4);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(searchRow);
    column->addWidget(m_tree);

    for (const Heading heading :
         {Heading::Sources, Heading::Clips, Heading::Machines, Heading::Characters, Heading::Skins})
        m_open += keysAbove(heading, {});
    editor.commands.add(
        Commands::Menu::Edit,
        {"edit.duplicateItem", tr("Dup&licate in Project"), {}, {QKeySequence("Ctrl+Shift+D")}},
        [this] { duplicateShown(m_editor); },
        [this] { return m_editor.workspace() != WorkspaceKind::Slice && currentId(); });

    const auto refresh = [this] {
        showRows();
        showCurrent();
    };
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_search, &QLineEdit::textChanged, this, refresh);
    connect(m_tree, &ProjectTree::picked, this, &ProjectPanel::open);
    connect(m_tree, &ProjectTree::toggled, this, &ProjectPanel::setOpen);
    connect(m_tree, &ProjectTree::addRequested, this, &ProjectPanel::addTo);
    connect(m_tree, &ProjectTree::settled, this, &ProjectPanel::showCurrent);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &ProjectPanel::showMenu);
    connect(&editor, &Editor::workspaceChanged, this, &ProjectPanel::showCurrent);
    connect(&editor, &Editor::namingRequested, this, &ProjectPanel::startNaming);
    connect(&editor, &Editor::usesRequested, this, &ProjectPanel::showUses);
    connect(&editor.document, &Document::changed, this, [this, refresh] {
        // What is on show stays in sight when it is renamed into another folder.
        const Clip* clip = m_editor.document.clip();
        if (clip != nullptr && std::exchange(m_shownName, clip->name) != clip->name)
            uncover(clip->id);
        refresh();
    });
    connect(&editor.document, &Document::selectionChanged, this, &ProjectPanel::showCurrent);
    connect(&editor.document, &Document::problemsChanged, m_tree->viewport(), qOverload<>(&QWidget::update));
    refresh();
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

void ProjectPanel::showRows()
{
    m_tree->showRows(projectRows(m_editor.document, m_search->text().trimmed(), m_open));
}

void ProjectPanel::uncover(Id id)
{
    const Project& project = m_editor.document.project();
    if (const Clip* clip = findById(project.clips, id))
        m_open += keysAbove(Heading::Clips, clip->name);
    if (const Machine* machine = findById(project.machines, id))
        m_open += keysAbove(Heading::Machines, machine->name);
    if (const Character* character = findById(project.characters, id))
        m_open += keysAbove(Heading::Characters, character->name);
    if (const Skin* skin = findById(project.skins, id))
        m_open += keysAbove(Heading::Skins, skin->name);
    showRows();
}

// A folder that the user has closed stays closed, until something else in it is opened.
void ProjectPanel::showCurrent()
{
    if (m_isOpening || m_tree->isNaming())
        return;
    const Id current = currentId();
    const bool isAnother = std::exchange(m_uncovered, current) != current;
    if (isAnother)
        uncover(current);
    else if (isBrowsing())
        return;
    const bool showsClips = current == m_editor.document.selection().clip;
    const QList<Id> ids = showsClips ? m_editor.document.selection().clips : QList{current};
    QList<QTreeWidgetItem*> items =
        m_tree->itemsWhere([&](const ProjectRow& row) { return row.isItem() && ids.contains(row.id); });
    std::ranges::stable_partition(
        items, [&](const QTreeWidgetItem* item) { return ProjectTree::rowOf(item).id == current; });
    m_tree->selectRows(items);
}

void ProjectPanel::setOpen(const ProjectRow& row, bool open)
{
    if (open)
        m_open.insert(row.key());
    else
        m_open.remove(row.key());
    showRows();
}

void ProjectPanel::open(const ProjectRow& row)
{
    // Both the selection and the workspace change before the list follows either, or it would flick back.
    m_isOpening = true;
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

void ProjectPanel::selectClipsIn(const QString& folder)
{
    const QList<QTreeWidgetItem*> items = m_tree->itemsWhere(
        [&](const ProjectRow& row) { return row.kind == Kind::Clip && row.name.startsWith(folder + u'/'); });
    const ProjectRow first = ProjectTree::rowOf(items.value(0));
    uncover(first.id);
    m_tree->selectRows(items);
    open(first);
}

void ProjectPanel::showMenu(QPoint position)
{
    const ProjectRow row = ProjectTree::rowOf(m_tree->itemAt(position));
    QMenu menu(this);
    if (row.isItem())
        m_editor.commands.fillMenu(menu, {"edit.rename", "edit.duplicateItem", "edit.deleteItem"});
    if (row.kind == Kind::Folder || row.kind == Kind::Event)
        menu.addAction(row.kind == Kind::Folder ? tr("Rename Folder") : tr("Rename Everywhere"), this,
                       [this] { m_tree->editItem(m_tree->currentItem()); });
    if (row.kind == Kind::Folder && row.heading == Heading::Clips)
        menu.addAction(tr("Select Its Clips"), this, [this, row] { selectClipsIn(row.name); });
    if (!menu.isEmpty())
        menu.exec(m_tree->viewport()->mapToGlobal(position));
}

Id ProjectPanel::currentId() const
{
    const Selection& selection = m_editor.document.selection();
    return std::array{selection.source, animatedItem(m_editor.document.project(), selection),
                      selection.machine, Id()}
        .at(static_cast<int>(m_editor.workspace()));
}

} // namespace cel::ui
