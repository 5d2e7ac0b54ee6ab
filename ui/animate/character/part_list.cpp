#include "animate/character/part_list.h"

#include "animate/character/problem_note.h"
#include "animate/character/skin_picker.h"
#include "animate/clip_drag.h"
#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "document/shown_character.h"
#include "theme/icons.h"
#include "theme/painting.h"

#include <QKeyEvent>
#include <QPainter>

namespace cel::ui {
namespace {

constexpr int partRowHeight = 28;

QString summaryOfPart(const CharacterPart& part)
{
    if (!part.skin.isEmpty())
        return part.skin.startsWith(part.name + u'/') ? part.skin.sliced(part.name.size() + 1) : part.skin;
    if (!part.on.isEmpty())
        return fill(PartList::tr("on %1"), part.on);
    return part.plays() ? part.machine + part.clip : PartList::tr("empty");
}

} // namespace

class PartList::Reordering : public ProjectDrag {
public:
    Reordering(PartList& list, qsizetype part)
        : ProjectDrag(list.m_document, PartList::tr("Move Part")), m_list(list), m_part(part)
    {
    }

private:
    void edit(Project& project, Selection& selection, QPointF position,
              Qt::KeyboardModifiers /*modifiers*/) override
    {
        modify(project.characters, selection.character,
               [&](Character& character) { character.parts.move(m_part, m_list.partAt(position.y())); });
    }

    PartList& m_list;
    qsizetype m_part;
};

PartList::PartList(Document& document) : m_document(document)
{
    setObjectName("character.parts");
    setAccessibleName(tr("Parts"));
    setAccessibleDescription(tr("Up and Down select a part; Enter shows or hides it"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.sources || change.machines || change.details.testFlag(Topic::Skins))
            m_pictures.clear();
    });
}

void PartList::refresh()
{
    const Character* shown = shownCharacter(m_document.project(), m_document.selection());
    const Character before = std::exchange(m_character, shown != nullptr ? *shown : Character{.id = {}});
    // Not for each move of a drag.
    const QString frame = m_document.key() != nullptr ? m_document.clip()->keys.first().frame : QString();
    if (std::exchange(m_firstFrame, frame) != frame || before != m_character)
        m_pictures.clear();
    setFixedHeight(static_cast<int>(m_character.parts.size()) * partRowHeight);
    update();
}

QRect PartList::rowOf(qsizetype part) const
{
    return {0, static_cast<int>(m_character.parts.size() - 1 - part) * partRowHeight, width(), partRowHeight};
}

QRect PartList::eyeOf(qsizetype part) const
{
    return {width() - partRowHeight, rowOf(part).y(), partRowHeight, partRowHeight};
}

qsizetype PartList::partAt(double y) const
{
    const qsizetype last = m_character.parts.size() - 1;
    return last < 0 ? last : std::clamp<qsizetype>(last - qFloor(y / partRowHeight), 0, last);
}

void PartList::select(qsizetype part)
{
    m_document.select([&](Selection& selection) {
        selectCharacter(m_document.project(), selection, m_character.id, m_character.parts.at(part).id);
    });
}

void PartList::toggleHidden(qsizetype part)
{
    const bool hides = !m_character.parts.at(part).isHidden;
    m_document.edit(hides ? tr("Hide Part") : tr("Show Part"), [&](Project& project, Selection&) {
        modify(project.characters, m_character.id,
               [&](Character& character) { character.parts[part].isHidden = hides; });
    });
}

std::unique_ptr<Gesture> PartList::beginGesture(const QMouseEvent& press)
{
    const qsizetype part = partAt(press.position().y());
    if (press.button() != Qt::LeftButton || part < 0)
        return nullptr;
    if (eyeOf(part).contains(press.pos())) {
        toggleHidden(part);
        return nullptr;
    }
    select(part);
    return std::make_unique<Reordering>(*this, part);
}

GestureWidget::Hover PartList::hoverAt(QPointF position)
{
    if (eyeOf(partAt(position.y())).contains(position.toPoint()))
        return {tr("Click to show or hide it while you animate; games always show it"),
                Qt::PointingHandCursor};
    return {tr("Click to edit the part; drag it up to draw it in front")};
}

void PartList::keyPressEvent(QKeyEvent* event)
{
    const qsizetype last = m_character.parts.size() - 1;
    const qsizetype selected = indexOfId(m_character.parts, m_document.selection().characterPart);
    if (const int way = directionOf(*event).y(); way != 0 && last >= 0)
        select(selected < 0 ? last : std::clamp<qsizetype>(selected - way, 0, last));
    else if (isEnter(*event) && selected >= 0)
        toggleHidden(selected);
    else
        GestureWidget::keyPressEvent(event);
}

void PartList::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    for (qsizetype index = 0; index < m_character.parts.size(); ++index) {
        if (rowOf(index).intersects(event->rect()))
            paintPart(painter, index);
    }
}

void PartList::paintPart(QPainter& painter, qsizetype index)
{
    const CharacterPart& part = m_character.parts.at(index);
    const QRect row = rowOf(index);
    if (part.id == m_document.selection().characterPart)
        paintRounded(painter, row, colors::selection, Qt::transparent, 5);
    if (!m_pictures.contains(part.id)) {
        const Frame* picture =
            pictureOfPart(m_document, part, framesOfPart(m_document, part, m_character), part.skin);
        m_pictures.insert(part.id, picture != nullptr ? picture->name : QString());
    }
    const QRect square(2, row.y() + 2, partRowHeight - 4, partRowHeight - 4);
    paintRounded(painter, square, colors::card, Qt::transparent, 4);
    if (const Frame* frame = m_document.art().frame(m_pictures.value(part.id)))
        paintThumbnail(painter, square.adjusted(1, 1, -1, -1), frame, Crop::Trimmed);
    paintIcon(painter, eyeOf(index), part.isHidden ? "eye-shut" : "eye");

    QRect text = row.adjusted(partRowHeight + metrics::gap, 0, -partRowHeight, 0);
    if (const QList<Diagnostic> problems = problemsAt(m_document, m_character.id, part.id);
        !problems.isEmpty()) {
        iconOf(problems.first().severity)
            .paint(&painter, text.right() - metrics::icon, row.y() + 6, metrics::icon, metrics::icon);
        text.setRight(text.right() - metrics::icon - metrics::gap);
    }
    const CharacterPart* edited = editedPart(m_document.project(), m_document.selection());
    const bool isEdited = edited != nullptr && edited->id == part.id;
    const int nameWidth = paintText(painter, text, part.name, part.isHidden ? colors::disabled : colors::text,
                                    isEdited ? fonts::strong() : fonts::normal());
    paintText(painter, text.adjusted(nameWidth + metrics::padding, 0, 0, 0), summaryOfPart(part),
              colors::muted, fonts::small(), Qt::AlignRight);
}

} // namespace cel::ui
