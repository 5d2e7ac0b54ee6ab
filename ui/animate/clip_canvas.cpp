#include "animate/clip_canvas.h"

#include "animate/canvas_gestures.h"
#include "animate/motion_painting.h"
#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "model/mark_edits.h"
#include "theme/painting.h"

#include <QMouseEvent>

namespace cel::ui {
namespace {

using Part = CanvasGrip::Part;

constexpr double anchorRadius = 7;

} // namespace

ClipCanvas::ClipCanvas(Editor& editor, ClipPlayback& playback, ViewOptions& options)
    : m_editor(editor), m_document(editor.document), m_playback(playback), m_options(options)
{
    setObjectName("animate.canvas");
    setAccessibleName(tr("Clip canvas"));
    setAccessibleDescription(
        tr("With the point or box tool, Enter adds one; the Canvas menu selects and nudges them"));
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&playback, &ClipPlayback::rebuilt, this, &ClipCanvas::showClip);
    connect(&playback, &ClipPlayback::moved, this, [this] {
        if (m_playback.player().key() != m_paintedKey || m_character || showsPath() || m_options.travels)
            update();
    });
    connect(&playback, &ClipPlayback::playingChanged, this, repaint);
    connect(&options, &ViewOptions::changed, this, &ClipCanvas::showClip);
    connect(&m_document, &Document::selectionChanged, this, repaint);
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        if (change.sources)
            m_character.forget();
        update();
    });
    editor.follow(this,
                  Topic::Art | Topic::Clips | Topic::Skins | Topic::Characters | Topic::SelectedCharacter |
                      Topic::Machines,
                  [this] {
                      if (refreshCharacter())
                          fitClip();
                  });
    showClip();
}

void ClipCanvas::showClip()
{
    refreshCharacter();
    fitClip();
}

bool ClipCanvas::refreshCharacter()
{
    return m_character.refresh(m_document.project(), m_document.art(), m_document.selection(),
                               m_options.character);
}

rt::PlacedPoses ClipCanvas::parts() const
{
    const rt::Player& player = m_playback.player();
    return m_character.posesAt(std::min(player.position(), m_playback.duration() - rt::Flicks(1)),
                               player.flip());
}

rt::PlacedPose ClipCanvas::placed() const
{
    const rt::PlacedPoses poses = parts();
    const rt::PlacedPose* edited = poses.find(m_character.edited());
    return edited != nullptr ? *edited : rt::PlacedPose{m_playback.player().pose(), {}, 0, {}};
}

QTransform ClipCanvas::carriedTransform() const
{
    const rt::PlacedPose own = placed();
    const QPointF anchor = anchorPosition();
    return QTransform::fromTranslate(anchor.x(), anchor.y())
        .rotate(own.degrees)
        .scale(own.pose.flipped() == m_playback.player().pose().flipped() ? 1 : -1, 1)
        .translate(-anchor.x(), -anchor.y());
}

// A long clip is sampled.
QRectF ClipCanvas::characterBounds() const
{
    constexpr std::size_t mostSamples = 64;
    const std::span<const rt::StepInfo> steps = m_playback.steps();
    QRectF bounds(-1, -1, 2, 1);
    for (std::size_t step = 0; step < steps.size(); step += 1 + steps.size() / mostSamples)
        bounds |= boundsOf(m_character.posesAt(steps[step].start, m_playback.player().flip()));
    return bounds;
}

void ClipCanvas::fitClip()
{
    const bool isAnother = std::exchange(m_clip, m_document.selection().clip) != m_document.selection().clip;
    QRectF bounds = showsPath() ? boundsAlongPath(m_playback) : libraryBounds(m_playback.library());
    if (m_character) {
        const bool isCarried = !m_character.part(m_character.edited()).on.isEmpty();
        bounds = isCarried && !showsPath() ? characterBounds() : bounds | characterBounds();
    }
    setContent(bounds.translated(m_spritePosition), {32, 36, 32, 36}, 16);
    if (isAnother)
        fit();
}

// With the motion tool the sprite goes along its path. Otherwise it stays, and the ground may pass.
QPointF ClipCanvas::spritePlace() const
{
    return m_spritePosition + (showsPath() ? m_playback.placeInLap() : QPointF());
}

Viewport ClipCanvas::spriteView() const
{
    const rt::Vec2 at = placed().at;
    Viewport view = characterView();
    view.pan(QPointF(at.x, at.y) * view.scale());
    return view;
}

Viewport ClipCanvas::characterView() const
{
    Viewport view = viewport();
    view.pan(spritePlace() * view.scale());
    return view;
}

// The ground's height starts afresh with each lap, or a climb would soon leave it out of sight.
Viewport ClipCanvas::groundView() const
{
    Viewport view = viewport();
    view.pan(m_spritePosition * view.scale());
    if (m_options.travels && !showsPath())
        view.pan(-QPointF(m_playback.travelled().x(), m_playback.placeInLap().y()) * view.scale());
    return view;
}

QPointF ClipCanvas::pixelOrigin() const
{
    const rt::Vec2 at = placed().at;
    return spritePlace() + QPointF(at.x, at.y) +
           frameBounds(m_playback.library(), m_playback.player().pose()).topLeft();
}

QList<ShownMark> ClipCanvas::marks() const
{
    QList<ShownMark> marks = shownMarks(characterView(), placed());
    marks.removeIf([this](const ShownMark& shown) { return m_options.isHidden(shown.mark); });
    return marks;
}

void ClipCanvas::paintContent(QPainter& painter)
{
    const rt::Pose pose = m_playback.player().pose();
    m_paintedKey = m_playback.player().key();
    if (!pose) {
        paintText(painter, rect(),
                  tr("This clip has no keys. Drag frames onto the timeline from the project panel."),
                  colors::muted, fonts::normal(), Qt::AlignHCenter);
        return;
    }
    const QRectF frame = frameBounds(m_playback.library(), pose);
    const QList<ShownMark> shown = marks();
    paintBackdrop(painter, spriteView().toWidget(frame));
    paintGroundLine(painter);
    if (showsPath())
        paintPathGhosts(painter, groundView(), m_document.art(), m_playback);
    else if (m_options.onionSkin && !m_playback.isPlaying())
        paintOnionSkin(painter);
    paintSprite(painter);
    if (m_options.pixelGrid) {
        painter.save();
        painter.setTransform(carriedTransform(), true);
        paintPixelGrid(painter, spriteView(), frame);
        painter.restore();
    }
    paintMarks(painter, shown);
    if (showsPath())
        paintPath(painter, groundView(), m_playback, m_document.clip()->keys.at(m_paintedKey).move);
    else
        paintAnchor(painter);
}

void ClipCanvas::paintBackdrop(QPainter& painter, const QRectF& frame) const
{
    if (m_options.background)
        painter.fillRect(rect(), *m_options.background);
    painter.save();
    painter.setTransform(carriedTransform(), true);
    if (!m_options.background)
        paintChecker(painter, frame);
    painter.setPen(QPen(colors::faded(colors::disabled, 0.45), 0));
    painter.drawRect(frame.adjusted(-1, -1, 0, 0));
    painter.restore();
}

void ClipCanvas::paintGroundLine(QPainter& painter) const
{
    if (m_options.ground || m_options.travels)
        paintGround(painter, groundView());
    if (m_options.travels)
        paintGroundMarks(painter, groundView());
    else if (m_options.ground)
        paintText(painter, {metrics::padding, qRound(groundPosition().y()) + 7, 120, 18}, tr("ground"),
                  colors::muted, fonts::small());
}

// Farthest first. The lap is followed as it plays, so a loop's skins wrap round and a ping-pong's turn back.
void ClipCanvas::paintOnionSkin(QPainter& painter) const
{
    painter.save();
    painter.setTransform(carriedTransform(), true);
    for (int distance = std::max(m_options.keysBefore, m_options.keysAfter); distance > 0; --distance) {
        for (const bool isAfter : {false, true}) {
            if (distance <= (isAfter ? m_options.keysAfter : m_options.keysBefore))
                paintGhost(painter, spriteView(), m_document.art(),
                           m_playback.poseAfter(isAfter ? distance : -distance),
                           isAfter ? m_options.tintAfter : m_options.tintBefore, 0.8 / (distance + 1));
        }
    }
    painter.restore();
}

void ClipCanvas::paintSprite(QPainter& painter) const
{
    const rt::PlacedPoses poses = parts();
    const Viewport view = characterView();
    if (poses.find(m_character.edited()) == nullptr)
        paintPose(painter, view, m_document.art(), m_playback.player().pose());
    for (const rt::PlacedPose& part : poses) {
        if (!m_character.part(part.part).isHidden)
            paintPlacedPose(painter, view, m_document.art(), part);
    }
}

void ClipCanvas::paintMarks(QPainter& painter, const QList<ShownMark>& marks) const
{
    const Clip& clip = *m_document.clip();
    const Key& key = clip.keys.at(m_playback.player().key());
    for (const ShownMark& shown : marks) {
        const bool selected = shown.mark == m_document.selection().mark;
        QString label = shown.mark.name;
        if (const Box* box = findBox(clip, key, shown.mark); box != nullptr && selected)
            label = fill(tr("%1 · %2 × %3"), label, box->rect.width(), box->rect.height());
        if (const Point* point = findPoint(clip, key, shown.mark);
            point != nullptr && (selected || point->degrees != 0))
            label = fill(tr("%1 · %2°"), label, point->degrees);
        paintMark(painter, shown, colorOf(m_document.project(), shown.mark), label, selected);
    }
}

void ClipCanvas::paintAnchor(QPainter& painter) const
{
    const QPointF at = anchorPosition();
    const double arm = 2 * anchorRadius;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    // An edge in the canvas's colour keeps it visible on any art.
    for (const QPen& pen : {QPen(colors::canvas, 4.5), QPen(colors::accent, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, anchorRadius, anchorRadius);
        painter.drawLine(at - QPointF(arm, 0), at + QPointF(arm, 0));
        painter.drawLine(at - QPointF(0, arm), at + QPointF(0, arm));
    }
    const rt::Vec2 anchor = m_playback.player().pose().anchor();
    const auto shown = [](float value) { return std::round(value * 100.0) / 100; };
    const bool isOwn = m_document.clip()->keys.at(m_playback.player().key()).anchor.has_value();
    const QString text =
        fill(isOwn ? tr("key’s anchor · %1, %2") : tr("anchor · %1, %2"), shown(anchor.x), shown(anchor.y));
    const QRect plate(at.toPoint() + QPoint(18, 7), tagSize(text).toSize());
    paintRounded(painter, plate, colors::faded(colors::canvas, 0.85), Qt::transparent, 4);
    paintText(painter, plate, text, colors::accent, fonts::small(), Qt::AlignHCenter);
}

QString ClipCanvas::pointCarryingAt(QPointF position) const
{
    const rt::PlacedPoses poses = parts();
    for (std::size_t index = poses.size(); index-- > 0;) {
        const rt::PlacedPose& part = poses[index];
        if (!m_character.part(part.part).isHidden &&
            covers(part, m_document.art(), characterView().toArt(position)))
            return m_character.pointCarrying(part.part);
    }
    return {};
}

// A carried part wins over the inside of a box that is not selected, which often holds the whole figure.
CanvasGrip ClipCanvas::gripAt(QPointF position) const
{
    const Mark& selected = m_document.selection().mark;
    const CanvasGrip grip = CanvasGrip::at(position, m_options.tool, marks(), selected, anchorPosition());
    const bool yields =
        grip.part == Part::Nothing || (grip.shown.mark.kind == Mark::Kind::Box &&
                                       grip.shown.mark != selected && !edgesNear(grip.shown.rect, position));
    const QString point = yields && m_options.tool == Tool::Select ? pointCarryingAt(position) : QString();
    return point.isEmpty() ? grip : CanvasGrip{Part::Carried, {{Mark::Kind::Point, point}, {}}};
}

void ClipCanvas::selectMark(const Mark& mark)
{
    m_document.select([&](Selection& selection) { selection.mark = mark; });
}

CanvasPress ClipCanvas::pressAt(QPointF position) const
{
    const rt::Vec2 anchor = m_playback.player().pose().anchor();
    const rt::PlacedPose own = placed();
    return {spriteView(), {anchor.x, anchor.y}, own.pose.flipped(), m_playback.player().key(),
            position,     own.degrees};
}

void ClipCanvas::useToolInTheMiddle()
{
    m_playback.setPlaying(false);
    m_options.setHidden(m_document.selection().mark, false);
    const CanvasPress press = pressAt(carriedTransform().map(
        spriteView().toWidget(frameBounds(m_playback.library(), m_playback.player().pose()).center())));
    if (m_options.tool == Tool::Box) {
        BoxDrawing(m_document, press).finish();
        return;
    }
    PointPlacing placing(m_document, press);
    placing.move(press.position, {});
    placing.finish();
}

std::unique_ptr<Gesture> ClipCanvas::beginTool(const QMouseEvent& press)
{
    if (!m_playback.player().pose())
        return nullptr;
    if (showsPath()) {
        m_playback.setPlaying(false);
        CanvasPress start = pressAt(press.position());
        start.flipped = m_playback.player().flip();
        start.degrees = 0;
        return std::make_unique<MotionDrag>(m_document, start);
    }
    const CanvasGrip grip = gripAt(press.position());
    const Tool tool = m_options.tool;
    if (grip.part != Part::Nothing || tool != Tool::Select)
        m_playback.setPlaying(false);
    const CanvasPress start = pressAt(press.position());
    const auto shift = [this, from = m_spritePosition](QPointF moved) { m_spritePosition = from + moved; };
    if (grip.part != Part::Nothing || tool == Tool::Select || tool == Tool::Anchor)
        selectMark(grip.shown.mark);

    switch (grip.part) {
    case Part::Anchor:
        return std::make_unique<AnchorDrag>(m_document, start, start.toFrame(start.position), shift);
    case Part::Mark:
        return std::make_unique<MarkDrag>(m_document, start, grip.edges);
    case Part::Angle:
        return std::make_unique<AngleDrag>(m_document, start, grip.shown.rect.topLeft());
    case Part::Carried:
        return std::make_unique<CarriedDrag>(m_document, start);
    case Part::Nothing:
        break;
    }
    if (tool == Tool::Select)
        return nullptr;
    m_options.setHidden(m_document.selection().mark, false);
    if (tool == Tool::Box)
        return std::make_unique<BoxDrawing>(m_document, start);
    std::unique_ptr<Gesture> placing;
    if (tool == Tool::Point)
        placing = std::make_unique<PointPlacing>(m_document, start);
    else
        placing = std::make_unique<AnchorDrag>(m_document, start, start.anchor, shift);
    placing->move(press.position(), press.modifiers());
    return placing;
}

GestureWidget::Hover ClipCanvas::hoverAt(QPointF position)
{
    const CanvasGrip grip = gripAt(position);
    const Mark& mark = m_document.selection().mark;
    if (grip.part == Part::Anchor)
        return {tr("Drag to move the anchor; with Alt, for the selected keys alone"), Qt::SizeAllCursor};
    if (grip.part == Part::Carried)
        return {fill(tr("Drag to move “%1”, the point that carries it, on this key"), grip.shown.mark.name),
                Qt::SizeAllCursor};
    if (grip.part == Part::Angle)
        return {tr("Drag to turn the point; Shift snaps to 15°"), Qt::CrossCursor};
    if (grip.part == Part::Mark)
        return {grip.edges ? tr("Drag to resize") : tr("Drag to move, or nudge it from the Canvas menu"),
                cursorForEdges(grip.edges)};
    switch (m_options.tool) {
    case Tool::Anchor:
        return {tr("Click to put the anchor here; with Alt, for the selected keys alone"), Qt::CrossCursor};
    case Tool::Point:
        return {mark.kind == Mark::Kind::Point
                    ? tr("Click to put “%1” here; Esc first for a new point").arg(mark.name)
                    : tr("Click to add a point, and drag to aim it"),
                Qt::CrossCursor};
    case Tool::Box:
        return {tr("Drag to draw a box, or click for one round the figure"), Qt::CrossCursor};
    case Tool::Motion:
        return {tr("Drag to change how far the selected keys travel; Shift keeps to one axis"),
                Qt::SizeAllCursor};
    default:
        return PixelCanvas::hoverAt(position);
    }
}

void ClipCanvas::keyPressEvent(QKeyEvent* event)
{
    const bool adds = m_options.tool == Tool::Point || m_options.tool == Tool::Box;
    if (isEnter(*event) && adds && m_playback.player().pose())
        useToolInTheMiddle();
    else if (event->key() != Qt::Key_Escape)
        PixelCanvas::keyPressEvent(event);
    else if (m_document.selection().mark)
        selectMark({});
    else
        m_editor.commands.action("tool.select")->trigger();
}

void ClipCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    if (gesture() != nullptr)
        return;
    if (event->reason() != QContextMenuEvent::Keyboard)
        selectMark(CanvasGrip::at(event->pos(), Tool::Select, marks(), {}, anchorPosition()).shown.mark);
    const QStringList ofMark{"mark.copyNext",   "mark.copyAll", "share.mark", "mark.fit",
                             "mark.selectKeys", "mark.hide",    {},           "edit.cut",
                             "edit.copy",       "edit.paste",   "mark.delete"};
    const QStringList ofKey{
        "key.flip",         "key.alignFeet", "key.alignCentre", "edit.paste",    {},
        "canvas.onionSkin", "canvas.grid",   "canvas.ground",   "canvas.travel", "canvas.mirror"};
    m_editor.commands.popUp(m_document.selection().mark ? ofMark : ofKey, event->globalPos(), this);
}

} // namespace cel::ui
