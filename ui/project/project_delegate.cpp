#include "project/project_delegate.h"

#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "compile/compile.h"
#include "context/wording.h"
#include "document/selected_clips.h"
#include "model/timing.h"
#include "model/uses.h"
#include "project/item_commands.h"
#include "theme/icons.h"
#include "theme/painting.h"

#include <QLineEdit>

namespace cel::ui {
namespace {

using Kind = ProjectRow::Kind;

constexpr int inset = 4;
constexpr int indent = 14;
constexpr int thumbnailSide = 34;
/// In a narrow list, a row's count or length gives way to its name.
constexpr int leastRoomBesideDetail = 72;

bool isClipFolder(const ProjectRow& row)
{
    return row.kind == Kind::Folder && row.heading == Heading::Clips;
}

QRect pictureRect(const QRect& area, const ProjectRow& row)
{
    const int small = row.kind == Kind::Frame || isClipFolder(row) ? 26 : 22;
    const int side = row.kind == Kind::Clip ? thumbnailSide : small;
    const int left = row.opens() ? ProjectDelegate::arrowRect(area, row).right() - 3
                                 : area.x() + 2 * inset + indent * row.depth;
    return {left, area.y() + (area.height() - side) / 2, side, side};
}

/// Within a folder, only what follows the folder's name.
QString shownName(const ProjectRow& row)
{
    const bool isFiled =
        row.depth > 0 && (row.kind == Kind::Folder || (row.isItem() && row.kind != Kind::Source));
    return isFiled ? row.name.section(u'/', row.depth, -1, QString::SectionSkipEmpty) : row.name;
}

void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const ProjectRow& row)
{
    const QRect& rect = option.rect;
    if (option.state.testFlag(QStyle::State_HasFocus))
        paintRounded(painter, QRect(rect.x() + inset, rect.center().y() - 12, rect.width() - 2 * inset, 26),
                     colors::card);
    if (row.heading != Heading::Sources)
        painter.fillRect(rect.x(), rect.y() + 2, rect.width(), 1, colors::line);
    paintIcon(painter, {rect.x() + 2 * inset, rect.y(), metrics::icon, rect.height()},
              row.isOpen ? "down" : "right");
    QRect text = rect.adjusted(28, 0, -32, 0);
    text.setLeft(text.left() + paintText(painter, text, row.name, colors::text, fonts::strong()) +
                 metrics::gap);
    paintText(painter, text, QString::number(row.count), colors::muted);
    if (row.heading != Heading::Events)
        paintIcon(painter, ProjectDelegate::addButtonRect(rect), "plus",
                  option.state.testFlag(QStyle::State_MouseOver) ? colors::text : colors::muted);
}

} // namespace

ProjectDelegate::ProjectDelegate(Editor& editor, QObject* parent)
    : QStyledItemDelegate(parent), m_editor(editor)
{
    connect(&m_clock, &FrameClock::elapsed, this, [this](rt::Flicks time) {
        const std::uint32_t key = m_player.key();
        if (m_player.finished())
            m_player.play(rt::ClipId{0});
        m_player.update(time);
        if (m_player.key() != key)
            emit thumbnailChanged();
    });
    connect(&editor.document, &Document::changed, this, [this](const Change& change) {
        if (m_playing && change.affectsClip(m_playing))
            playThumbnail(std::exchange(m_playing, {}));
    });
    connect(&editor.document, &Document::problemsChanged, this, &ProjectDelegate::noteProblems);
    noteProblems();
    editor.follow(this, Topic::SelectedClips | Topic::ClipNames, [this] { noteSelectedFolders(); });
    connect(&editor, &Editor::workspaceChanged, this, &ProjectDelegate::noteSelectedFolders);
}

void ProjectDelegate::noteProblems()
{
    m_problems.clear();
    m_problemsInFolders.clear();
    for (const Diagnostic& problem : m_editor.document.problems().list())
        m_problems[problem.place.owner] = std::max(m_problems.value(problem.place.owner), problem.severity);
    for (const Clip& clip : m_editor.document.project().clips) {
        for (const QString& folder : m_problems.contains(clip.id) ? foldersOf(clip.name) : QStringList())
            m_problemsInFolders[folder] =
                std::max(m_problemsInFolders.value(folder), m_problems.value(clip.id));
    }
}

void ProjectDelegate::noteSelectedFolders()
{
    QSet<QString> folders;
    if (showsClips(m_editor)) {
        for (const Clip* clip : selectedClips(m_editor.document.project(), m_editor.document.selection())) {
            for (const QString& folder : foldersOf(clip->name))
                folders.insert(folder);
        }
    }
    if (std::exchange(m_selectedFolders, folders) != folders)
        emit thumbnailChanged();
}

Severity ProjectDelegate::problemOf(const ProjectRow& row) const
{
    if (isClipFolder(row) && !row.isOpen)
        return m_problemsInFolders.value(row.name);
    return row.isItem() ? m_problems.value(row.id) : Severity::Note;
}

void ProjectDelegate::playThumbnail(Id clip)
{
    if (std::exchange(m_playing, clip) == clip)
        return;
    const Document& document = m_editor.document;
    const Clip* found = findById(document.project().clips, clip);
    m_library =
        found != nullptr ? compileClipPreview(document.project(), document.art(), *found) : rt::Library();
    m_player = rt::Player(m_library);
    m_clock.setRunning(m_player.play(rt::ClipId{0}));
    emit thumbnailChanged();
}

QRect ProjectDelegate::addButtonRect(const QRect& heading)
{
    return {heading.right() - 31, heading.y() + (heading.height() - 24) / 2, 24, 24};
}

QRect ProjectDelegate::arrowRect(const QRect& area, const ProjectRow& row)
{
    return {area.x() + inset + indent * row.depth, area.y(), 24, area.height()};
}

void ProjectDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const ProjectRow row = ProjectRow::at(index);
    if (row.kind == Kind::Heading)
        paintHeading(*painter, option, row);
    else
        paintRow(*painter, option, row);
    if (index == dropTarget)
        paintRounded(*painter, option.rect.adjusted(inset, 0, -inset, 0), colors::faded(colors::accent, 0.15),
                     colors::accent, 5);
}

void ProjectDelegate::paintRow(QPainter& painter, const QStyleOptionViewItem& option,
                               const ProjectRow& row) const
{
    const bool selected = option.state.testFlag(QStyle::State_Selected) ||
                          (isClipFolder(row) && !row.isOpen && m_selectedFolders.contains(row.name));
    if (selected || option.state.testFlag(QStyle::State_MouseOver))
        paintRounded(painter, option.rect.adjusted(inset, 0, -inset, 0),
                     selected ? colors::selection : colors::card, Qt::transparent, 5);
    if (row.opens())
        paintIcon(painter, arrowRect(option.rect, row), row.isOpen ? "down" : "right", colors::disabled);

    const QRect picture = pictureRect(option.rect, row);
    QRect text = option.rect.adjusted(row.kind == Kind::Use
                                          ? picture.x() + 6
                                          : picture.right() + (row.opens() && !isClipFolder(row) ? 4 : 9),
                                      0, -metrics::padding, 0);
    const QString detail = paintPicture(painter, picture, row);
    if (text.width() - textWidth(detail, fonts::small()) >= leastRoomBesideDetail) {
        const int width = paintText(painter, text, detail, colors::muted, fonts::small(), Qt::AlignRight);
        text.setRight(text.right() - width - inset);
    }

    const QRect mark(text.right() - metrics::icon, text.y() + (text.height() - metrics::icon) / 2,
                     metrics::icon, metrics::icon);
    const Severity problem = problemOf(row);
    const Clip* clip = row.kind == Kind::Clip ? findById(m_editor.document.project().clips, row.id) : nullptr;
    if (problem != Severity::Note)
        iconOf(problem).paint(&painter, mark);
    else if (clip != nullptr)
        paintIcon(painter, mark, iconNameOf(clip->wrap));
    if (problem != Severity::Note || clip != nullptr)
        text.setRight(mark.left() - inset);

    const QFont font = row.kind == Kind::Use ? fonts::small() : fonts::normal();
    paintText(painter, text, QFontMetrics(font).elidedText(shownName(row), Qt::ElideMiddle, text.width()),
              colors::text, font);
}

// While it plays, its keys are placed by their anchors, as in a game.
void ProjectDelegate::paintClip(QPainter& painter, const QRect& area, const Clip& clip) const
{
    const Art& art = m_editor.document.art();
    const QRect inner = area.adjusted(1, 1, -1, -1);
    paintRounded(painter, area, colors::card, Qt::transparent, 4);
    if (clip.id != m_playing || !m_player.pose()) {
        if (!clip.keys.isEmpty())
            paintThumbnail(painter, inner, art.frame(clip.keys.first().frame), Crop::Trimmed);
        return;
    }
    QRectF drawn;
    for (std::uint32_t key = 0; key < m_library.clips().front().keyCount; ++key) {
        const rt::RectF rect = m_library.pose(rt::ClipId{0}, key).destination(0, 0);
        drawn |= QRectF(rect.x, rect.y, rect.w, rect.h);
    }
    Viewport view;
    view.setDeviceRatio(painter.device()->devicePixelRatioF());
    view.fit(drawn, inner, thumbnailSide);
    paintPose(painter, view, art, m_player.pose());
}

QString ProjectDelegate::paintPicture(QPainter& painter, const QRect& area, const ProjectRow& row) const
{
    const Project& project = m_editor.document.project();
    const Art& art = m_editor.document.art();
    switch (row.kind) {
    case Kind::Clip: {
        const Clip& clip = *findById(project.clips, row.id);
        paintClip(painter, area, clip);
        const double seconds = lapFlicksOf(clip, project.tickRate) / flicksPerSecond;
        return std::isfinite(seconds) ? secondsText(seconds, 2) : QString();
    }
    case Kind::Source:
        paintIcon(painter, area, iconNameOf(art.source(row.id)->content.kind));
        return QString::number(art.source(row.id)->frameNames().size());
    case Kind::Frame:
        paintThumbnail(painter, area, art.frame(row.name), Crop::Trimmed);
        return {};
    case Kind::Machine:
        paintIcon(painter, area, "machine");
        return countOfStates(findById(project.machines, row.id)->states.size());
    case Kind::Character: {
        const auto parts = static_cast<int>(findById(project.characters, row.id)->parts.size());
        paintIcon(painter, area, "character");
        return parts == 1 ? tr("1 part") : tr("%1 parts").arg(parts);
    }
    case Kind::Skin:
        paintIcon(painter, area, "skin");
        return {};
    case Kind::Folder:
        if (isClipFolder(row) && !row.isOpen)
            paintClip(painter, area, *findById(project.clips, row.id));
        else
            paintIcon(painter, area, "folder");
        return QString::number(row.count);
    case Kind::Event: {
        const Event* event = findNamed(project.events, row.name);
        const auto uses = static_cast<int>(usesOfEvent(project, row.name).size());
        paintIcon(painter, area, event != nullptr && !event->sound.isEmpty() ? "sound" : "event",
                  colors::event);
        return uses == 1 ? tr("1 use") : tr("%n uses", nullptr, uses);
    }
    default:
        return {};
    }
}

QSize ProjectDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    const ProjectRow row = ProjectRow::at(index);
    if (row.kind == Kind::Heading)
        return {0, row.heading == Heading::Sources ? 30 : 38};
    return {0, pictureRect({}, row).height() + inset};
}

// Only when the editor opens: a refresh of its row must not undo the user's typing.
void ProjectDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (editor->isVisible())
        return;
    QStyledItemDelegate::setEditorData(editor, index);
    // Another item may have taken this place by the time that it closes.
    editor->setProperty("row", QVariant::fromValue(ProjectRow::at(index)));
}

void ProjectDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                                   const QModelIndex& /*index*/) const
{
    // Once the editor has closed, since a new name may move its row.
    const auto rename = [this, row = editor->property("row").value<ProjectRow>(),
                         name = qobject_cast<QLineEdit*>(editor)->text().trimmed()] {
        renameRow(m_editor, row, name);
    };
    QTimer::singleShot(0, this, rename);
}

void ProjectDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex& index) const
{
    const int left = pictureRect(option.rect, ProjectRow::at(index)).right() + 2;
    editor->setGeometry(left, option.rect.center().y() - 11, option.rect.right() - left - 2 * inset, 24);
}

} // namespace cel::ui
