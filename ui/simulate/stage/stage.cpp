#include "simulate/stage/stage.h"

#include "base/text.h"
#include "canvas/sprite_painting.h"
#include "compile/compile.h"
#include "simulate/machine_style.h"
#include "simulate/stage/scenery.h"
#include "theme/icons.h"
#include "theme/painting.h"

#include <QKeyEvent>

namespace cel::ui {

/// Moves a prop. Dragged off the stage, it is removed.
class Stage::PropDrag : public Gesture {
public:
    PropDrag(Stage& stage, qsizetype prop, QPointF from)
        : m_stage(stage), m_prop(prop), m_grip(stage.m_view.toArt(from) - stage.props().at(prop).position)
    {
    }

    void move(QPointF position, Qt::KeyboardModifiers /*modifiers*/) override
    {
        m_isOff = !m_stage.rect().contains(position.toPoint());
        m_stage.m_document.preview([&](Project& project, Selection& selection) {
            modify(project.machines, selection.machine, [&](Machine& machine) {
                if (m_isOff)
                    machine.playground.props.removeAt(m_prop);
                else
                    machine.playground.props[m_prop].position =
                        (m_stage.m_view.toArt(position) - m_grip).toPoint();
            });
        });
    }
    void finish() override
    {
        m_stage.m_document.commitPreview(m_isOff ? Stage::tr("Remove Scenery") : Stage::tr("Move Scenery"));
    }
    void cancel() override { m_stage.m_document.cancelPreview(); }

private:
    Stage& m_stage;
    qsizetype m_prop;
    QPointF m_grip;
    bool m_isOff = false;
};

Stage::Stage(Editor& editor, Simulation& simulation) : m_document(editor.document), m_simulation(simulation)
{
    setObjectName("simulate.stage");
    setAccessibleName(tr("Playground"));
    setAccessibleDescription(tr("The playground’s keys move the character; + and − zoom; Esc or Tab leaves"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAcceptDrops(true);
    setMinimumHeight(80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&simulation, &Simulation::advanced, this, &Stage::aimCamera);
    connect(&simulation, &Simulation::rebuilt, this, [this] { m_propClips.clear(); });
}

void Stage::capture()
{
    emit captureWanted();
    setFocus(Qt::OtherFocusReason);
    m_simulation.carryOn();
}

void Stage::setShowsShapes(bool shows)
{
    m_showsShapes = shows;
    update();
}

// The camera rests while the character is near the middle, and settles on the floor when it can.
void Stage::aimCamera()
{
    const Physics& physics = m_simulation.physics();
    const double figure = physics.figureHeight();
    m_view.setDeviceRatio(devicePixelRatioF());
    m_view.fit({0, 0, 1, (physics.isPlatformer() ? 3.2 : 3.5) * figure}, rect(), 16);
    if (m_zoomSteps != 0)
        m_view.zoom(m_zoomSteps, {});

    const History& history = m_simulation.history();
    const QPointF feet = history.isEmpty() ? QPointF() : history.now().body(physics).position;
    const QPointF half = QPointF(width(), height()) / 2 / m_view.scale();
    const QPointF home(physics.isPlatformer() ? 0.3 * half.x() : 0, -figure / 2);
    const QPointF slack(0.4 * half.x(), 0.3 * half.y());
    QPointF camera = history.cursor() == 0 ? home : m_camera.value_or(home);
    camera.setX(std::clamp(camera.x(), feet.x() - slack.x(), feet.x() + slack.x()));
    if (physics.isPlatformer())
        camera.setY(
            std::min(0.5 * figure - half.y(), feet.y() + std::max(half.y() - 1.5 * figure, -figure / 2)));
    else
        camera.setY(std::clamp(camera.y(), feet.y() + home.y() - slack.y(), feet.y() + home.y() + slack.y()));
    m_camera = camera;
    m_view.pan(QRectF(rect()).center() - m_view.toWidget(camera));
    update();
}

Viewport Stage::viewFrom(QPointF anchor) const
{
    Viewport view = m_view;
    view.pan((anchor * view.scale()).toPoint());
    return view;
}

QList<Prop> Stage::props() const
{
    return m_document.machine() != nullptr ? m_document.machine()->playground.props : QList<Prop>();
}

rt::Pose Stage::poseOf(const Prop& prop) const
{
    const Clip* clip = findNamed(m_document.project().clips, prop.clip);
    if (clip == nullptr || m_simulation.history().isEmpty())
        return {};
    if (!m_propClips.contains(prop.clip))
        m_propClips.insert(prop.clip, compileClipPreview(m_document.project(), m_document.art(), *clip));
    rt::Player player(m_propClips[prop.clip]);
    player.play(rt::ClipId{0});
    player.update(m_simulation.history().now().time);
    return player.pose();
}

QRectF Stage::propRect(qsizetype prop) const
{
    const Prop placed = props().at(prop);
    const auto [x, y, w, h] = poseOf(placed).destination(0, 0);
    return viewFrom(placed.position).toWidget(QRectF(x, y, w, h));
}

qsizetype Stage::propAt(QPointF position) const
{
    qsizetype prop = props().size() - 1;
    while (prop >= 0 && !propRect(prop).adjusted(-3, -3, 3, 3).contains(position))
        --prop;
    return prop;
}

void Stage::addProps(const QStringList& clips, QPointF position)
{
    m_document.editMachine(tr("Add Scenery"), [&](Machine& machine) {
        QPointF place = m_view.toArt(position);
        for (const QString& clip : clips) {
            machine.playground.props.append({clip, place.toPoint()});
            place.rx() += m_simulation.physics().figureHeight();
        }
    });
}

std::unique_ptr<Gesture> Stage::beginGesture(const QMouseEvent& press)
{
    if (press.button() != Qt::LeftButton)
        return nullptr;
    if (const qsizetype prop = propAt(press.position()); prop >= 0)
        return std::make_unique<PropDrag>(*this, prop, press.position());
    capture();
    return nullptr;
}

GestureWidget::Hover Stage::hoverAt(QPointF position)
{
    if (propAt(position) >= 0)
        return {tr("Drag to move this scenery, or off the stage to remove it"), Qt::OpenHandCursor};
    return {tr("Click to play with the keyboard; the wheel zooms; drop clips here for scenery")};
}

bool Stage::isBound(int key) const
{
    return std::ranges::any_of(m_simulation.bindings(),
                               [key](const KeyBinding& it) { return it.keys.contains(key); });
}

bool Stage::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride) {
        // A finger that misses a key must not run a command.
        const auto* press = static_cast<QKeyEvent*>(event);
        const bool isLetter = press->key() >= Qt::Key_A && press->key() <= Qt::Key_Z;
        const bool isCommand =
            press->modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier) ||
            (press->modifiers().testFlag(Qt::ControlModifier) && !isBound(Qt::Key_Control));
        if (!isCommand && (isLetter || isBound(press->key()))) {
            event->accept();
            return true;
        }
    } else if (type == QEvent::FocusIn || type == QEvent::FocusOut) {
        m_simulation.releaseKeys();
        emit captureChanged(type == QEvent::FocusIn);
    } else if (type == QEvent::Resize) {
        aimCamera();
    }
    return GestureWidget::event(event);
}

void Stage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        window()->setFocus();
    else if (isBound(event->key()) && !event->isAutoRepeat())
        m_simulation.pressKey(static_cast<Qt::Key>(event->key()));
    else if (!isBound(event->key()) &&
             QList<int>{Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Minus}.contains(event->key()))
        zoom(event->key() == Qt::Key_Minus ? -1 : 1);
}

void Stage::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        m_simulation.releaseKey(static_cast<Qt::Key>(event->key()));
}

void Stage::zoom(int steps)
{
    constexpr int mostSteps = 4;
    m_zoomSteps = std::clamp(m_zoomSteps + steps, -mostSteps, mostSteps);
    aimCamera();
}

void Stage::wheelEvent(QWheelEvent* event)
{
    m_wheelRest += event->angleDelta().y();
    zoom(m_wheelRest / QWheelEvent::DefaultDeltasPerStep);
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
}

void Stage::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!draggedClips(*event->mimeData(), m_document.project()).isEmpty());
}

void Stage::dropEvent(QDropEvent* event)
{
    addProps(draggedClips(*event->mimeData(), m_document.project()), event->position());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void Stage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintScenery(painter, rect(), m_view, m_simulation.physics());
    if (!m_simulation.instance()) {
        paintWhyStopped(painter);
        return;
    }
    for (const Prop& prop : props())
        paintPose(painter, viewFrom(prop.position), m_document.art(), poseOf(prop));
    paintTrail(painter);
    paintCharacter(painter);
    if (hasFocus())
        paintRounded(painter, rect(), Qt::transparent, colors::faded(colors::accent, 0.55), 0);
}

void Stage::paintTrail(QPainter& painter) const
{
    constexpr double lasts = 0.5;
    constexpr double apart = 0.05;
    const History& history = m_simulation.history();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (qint64 tick = history.cursor() - 1; tick > history.first(); --tick) {
        const Tick& past = history.at(tick);
        const double age = rt::toSeconds(history.now().time - past.time);
        if (age > lasts)
            break;
        const bool isDue = past.time / rt::toFlicks(apart) != history.at(tick - 1).time / rt::toFlicks(apart);
        if (isDue && !(past.input.body.velocity.isNull() && past.moved.isNull())) {
            painter.setBrush(colors::faded(colors::accent, 1 - age / lasts));
            painter.drawEllipse(m_view.toWidget(past.body(m_simulation.physics()).position) - QPointF(0, 2),
                                1.8, 1.8);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

// As in a game, the anchor is at the body's position. It is pointed out if that sinks or lifts the figure.
void Stage::paintCharacter(QPainter& painter) const
{
    const rt::Machine& instance = m_simulation.instance();
    const QRectF figure = m_simulation.figure();
    const Viewport view = viewFrom(m_simulation.history().now().body(m_simulation.physics()).position);
    paintPose(painter, view, m_document.art(), instance.pose());
    if (m_showsShapes)
        paintShapes(painter, view, instance.pose(), m_document.project());
    if (m_showsShapes && std::abs(figure.bottom()) > figure.height() / 4) {
        const QPoint anchor = view.toWidget(QPointF()).toPoint();
        paintIcon(painter,
                  {anchor - QPoint(metrics::icon, metrics::icon) / 2, QSize(metrics::icon, metrics::icon)},
                  "anchor", colors::accent);
        const int beside = qRound(view.toWidget(figure.topRight()).x()) + metrics::gap;
        paintText(painter, {beside, anchor.y() - 9, 240, 18}, tr("anchor, not at the feet"), colors::accent,
                  fonts::small());
    }
    const QPointF head = view.toWidget(QPointF(0, figure.top()));
    paintTag(painter, {head.x(), std::max(head.y() - 20, 12.0)}, toQString(instance.stateName()),
             colors::accent);
}

void Stage::paintWhyStopped(QPainter& painter) const
{
    const bool isNew = m_document.machine() == nullptr || m_document.machine()->states.isEmpty();
    painter.fillRect(rect(), colors::faded(colors::canvas, 0.8));
    painter.setPen(isNew ? colors::muted : colors::error);
    painter.drawText(rect().adjusted(32, 0, -32, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     isNew ? tr("The character plays here once the machine has a state.")
                           : tr("The machine runs again once this is mended:") + "\n\n" +
                                 m_simulation.whyStopped().text(Severity::Error).section(u'\n', 0, 2));
}

} // namespace cel::ui
