#include "simulate/stage/key_legend.h"

#include "theme/painting.h"

#include <QKeySequence>

namespace cel::ui {
namespace {

constexpr int capHeight = 20;

QString capText(Qt::Key key)
{
    return key >= Qt::Key_Left && key <= Qt::Key_Down ? QStringLiteral("←↑→↓").at(key - Qt::Key_Left)
                                                      : KeyLegend::nameOf(key);
}

int capWidth(const QString& key)
{
    return std::max(static_cast<int>(tagSize(key).width()), capHeight + 2);
}

} // namespace

KeyLegend::KeyLegend(const Simulation& simulation) : m_simulation(simulation)
{
    setObjectName("simulate.keys");
    setAccessibleName(tr("Keys of the playground"));
    connect(&simulation, &Simulation::advanced, this, &KeyLegend::refresh);
}

QString KeyLegend::nameOf(const KeyBinding& binding)
{
    const QStringList moves{tr("left"), tr("right"), tr("up"), tr("down"), tr("jump")};
    return binding.move ? moves.at(static_cast<int>(*binding.move)) : binding.name;
}

// Qt has no name for a modifier on its own.
QString KeyLegend::nameOf(Qt::Key key)
{
    return key >= Qt::Key_Shift && key <= Qt::Key_Alt ? keysText({key})
                                                      : QKeySequence(key).toString(QKeySequence::NativeText);
}

void KeyLegend::refresh()
{
    QList<Cap> caps;
    for (const KeyBinding& binding : m_simulation.bindings()) {
        if (binding.keys.isEmpty())
            continue;
        const bool isWalk = binding.move && binding.move != Playground::Move::Jump;
        if (isWalk && !caps.isEmpty())
            caps.last().caption.clear();
        caps.append({capText(binding.keys.first()), isWalk ? tr("move") : nameOf(binding),
                     m_simulation.keyboard().isDown(binding)});
    }
    const QSize before = sizeHint();
    if (std::exchange(m_caps, caps) != caps)
        update();
    if (sizeHint() != before)
        updateGeometry();
}

int KeyLegend::widthOf(const Cap& cap)
{
    return capWidth(cap.key) +
           (cap.caption.isEmpty() ? 3 : QFontMetrics(fonts::small()).horizontalAdvance(cap.caption) + 18);
}

QSize KeyLegend::sizeHint() const
{
    int width = 0;
    for (const Cap& cap : m_caps)
        width += widthOf(cap);
    return {width, capHeight};
}

void KeyLegend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    int left = 0;
    for (const Cap& cap : std::as_const(m_caps)) {
        if (left + widthOf(cap) > width())
            break;
        const QRect key(left, (height() - capHeight) / 2, capWidth(cap.key), capHeight);
        paintRounded(painter, key, cap.isDown ? colors::accent : colors::button, Qt::transparent, 4);
        paintText(painter, key, cap.key, cap.isDown ? colors::onAccent : colors::text, fonts::tag(),
                  Qt::AlignHCenter);
        paintText(painter, {key.right() + 7, 0, width(), height()}, cap.caption, colors::muted,
                  fonts::small());
        left += widthOf(cap);
    }
}

} // namespace cel::ui
