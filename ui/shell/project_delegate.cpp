#include "shell/project_delegate.h"

#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "model/timing.h"
#include "shell/wording.h"
#include "theme/icons.h"
#include "theme/painting.h"

#include <QLineEdit>

namespace cel::ui {
namespace {

constexpr int inset = 4;
constexpr int thumbnailSide = 34;

bool isClipRow(const QModelIndex& index)
{
    return index.parent().row() == static_cast<int>(WorkspaceKind::Animate);
}

QRect pictureRect(const QRect& row, const QModelIndex& index)
{
    const int side = isClipRow(index) ? thumbnailSide : 24;
    return {row.x() + 2 * inset, row.y() + (row.height() - side) / 2, side, side};
}

Severity worstProblemOf(const Document& document, Id owner)
{
    Severity worst = Severity::Note;
    for (const Diagnostic& problem : document.problems().list()) {
        if (problem.place.owner == owner)
            worst = std::max(worst, problem.severity);
    }
    return worst;
}

} // namespace

ProjectDelegate::ProjectDelegate(Editor& editor, QObject* parent)
    : QStyledItemDelegate(parent), m_editor(editor)
{
}

QRect ProjectDelegate::addButtonRect(const QRect& heading)
{
    return {heading.right() - 31, heading.y() + (heading.height() - 24) / 2, 24, 24};
}

void ProjectDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    if (!index.parent().isValid()) {
        paintHeading(*painter, option, index);
        return;
    }
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected || option.state.testFlag(QStyle::State_MouseOver))
        paintRounded(*painter, option.rect.adjusted(inset, 0, -inset, 0),
                     selected ? colors::selection : colors::card, Qt::transparent, 5);

    const QRect picture = pictureRect(option.rect, index);
    QRect text = option.rect.adjusted(picture.right() + (isClipRow(index) ? 9 : 4), 0, -metrics::padding, 0);
    const int detailWidth = paintText(*painter, text, paintPicture(*painter, picture, index), colors::muted,
                                      fonts::small(), Qt::AlignRight);
    text.setRight(text.right() - detailWidth - inset);

    const QRect mark(text.right() - metrics::icon, text.y() + (text.height() - metrics::icon) / 2,
                     metrics::icon, metrics::icon);
    const Severity problem = worstProblemOf(m_editor.document, idOf(index));
    const Clip* clip = findById(m_editor.document.project().clips, idOf(index));
    if (problem != Severity::Note)
        iconOf(problem).paint(painter, mark);
    else if (clip != nullptr)
        paintIcon(*painter, mark, iconNameOf(clip->wrap));
    if (problem != Severity::Note || clip != nullptr)
        text.setRight(mark.left() - inset);

    const QString name = index.data().toString();
    const qsizetype slash = clip != nullptr ? name.lastIndexOf(u'/') : -1;
    if (slash > 0) {
        paintText(*painter, text.translated(0, 8), name.first(slash), colors::muted, fonts::small());
        text.translate(0, -7);
    }
    paintText(*painter, text,
              QFontMetrics(fonts::normal()).elidedText(name.sliced(slash + 1), Qt::ElideMiddle, text.width()),
              colors::text);
}

void ProjectDelegate::paintHeading(QPainter& painter, const QStyleOptionViewItem& option,
                                   const QModelIndex& index) const
{
    const QRect& rect = option.rect;
    if (index.row() > 0)
        painter.fillRect(rect.x(), rect.y() + 2, rect.width(), 1, colors::line);
    const int count = index.model()->rowCount(index);
    const bool isOpen = option.state.testFlag(QStyle::State_Open) || count == 0;
    paintIcon(painter, {rect.x() + 2 * inset, rect.y(), metrics::icon, rect.height()},
              isOpen ? "down" : "right");
    QRect text = rect.adjusted(28, 0, -32, 0);
    text.setLeft(text.left() +
                 paintText(painter, text, index.data().toString(), colors::text, fonts::strong()) +
                 metrics::gap);
    paintText(painter, text, QString::number(count), colors::muted);
    paintIcon(painter, addButtonRect(rect), "plus",
              option.state.testFlag(QStyle::State_MouseOver) ? colors::text : colors::muted);
}

QString ProjectDelegate::paintPicture(QPainter& painter, const QRect& area, const QModelIndex& index) const
{
    const Project& project = m_editor.document.project();
    const Art& art = m_editor.document.art();
    if (const Clip* clip = findById(project.clips, idOf(index))) {
        paintRounded(painter, area, colors::card, Qt::transparent, 4);
        if (!clip->keys.isEmpty())
            paintThumbnail(painter, area.adjusted(1, 1, -1, -1), art.frame(clip->keys.first().frame),
                           Crop::Trimmed);
        const double seconds = lapFlicksOf(*clip, project.tickRate) / flicksPerSecond;
        return std::isfinite(seconds) ? secondsText(seconds, 2) : QString();
    }
    if (const SourceArt* source = art.source(idOf(index))) {
        paintIcon(painter, area, iconNameOf(source->content.kind));
        return QString::number(source->frames.size());
    }
    const Machine* machine = findById(project.machines, idOf(index));
    paintIcon(painter, area, "machine");
    return machine != nullptr ? countOfStates(machine->states.size()) : QString();
}

QSize ProjectDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    if (!index.parent().isValid())
        return {0, index.row() > 0 ? 38 : 30};
    return {0, isClipRow(index) ? thumbnailSide + inset : 26};
}

// Only when the editor opens: a refresh of its row must not undo the user's typing.
void ProjectDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (!editor->isVisible())
        QStyledItemDelegate::setEditorData(editor, index);
}

void ProjectDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                                   const QModelIndex& index) const
{
    m_editor.rename(idOf(index), qobject_cast<QLineEdit*>(editor)->text().trimmed());
}

void ProjectDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex& index) const
{
    const int left = pictureRect(option.rect, index).right() + 2;
    editor->setGeometry(left, option.rect.center().y() - 11, option.rect.right() - left - 2 * inset, 24);
}

} // namespace cel::ui
