#include "simulate/stage/scenery.h"

#include "theme/painting.h"

#include <cmath>

namespace cel::ui {
namespace {

/// The ground behind the character, on which the theme's marks and tags must read.
struct Backdrop {
    QRgb sky;
    QRgb farHills;
    QRgb nearHills;
    QRgb field;
    QRgb fieldLight;
    QRgb tuft;
};

constexpr Backdrop night{0x192531, 0x1e2d3c, 0x253748, 0x233b32, 0x264035, 0x355c43};
constexpr Backdrop day{0xdcecf8, 0xcde1f1, 0xbcd5e8, 0xc3dfb4, 0xcae4bb, 0x9cc48e};
constexpr QColor grassTop{0x74, 0xd0, 0x7c};
constexpr QColor grass{0x3f, 0x9d, 0x5c};
constexpr QColor grassShade{0x2a, 0x5e, 0x46};
constexpr QColor soil{0x46, 0x35, 0x38};
constexpr QColor pebble{0x5c, 0x46, 0x47};

/// The same scatter each time, so that scenery holds still.
quint32 scatter(qint64 x, qint64 y)
{
    const auto mixed = static_cast<quint32>(x * 73856093 ^ y * 19349663) * 2654435761U;
    return mixed >> 12;
}

/// Draws in blocks of a size that suits the figure, as pixel art of its own.
class SceneryPainter {
public:
    SceneryPainter(QPainter& painter, const QRect& area, const Viewport& view, const Physics& physics)
        : m_painter(painter), m_view(view), m_physics(physics), m_shown(view.toArt(QRectF(area))),
          m_block(std::max({1.0, std::round(physics.figureHeight() / 30), std::ceil(1 / view.scale())}))
    {
    }

    void paintPlatformer()
    {
        fill(m_shown, m_backdrop.sky);
        paintHills(m_backdrop.farHills, 0.75, 1.35, 0);
        paintHills(m_backdrop.nearHills, 0.5, 0.6, 2);
        paintEarth({QPointF(m_shown.left(), 0), QPointF(m_shown.right(), std::max(m_shown.bottom(), 1.0))});
        for (const QRectF& ledge : m_physics.ledges(m_shown.left(), m_shown.right()))
            paintEarth(ledge);
    }

    void paintField()
    {
        fill(m_shown, m_backdrop.field);
        const double tile = 24 * m_block;
        forEachCell(m_shown, tile, tile, [&](QPointF corner, qint64 column, qint64 row) {
            if ((column + row) % 2 == 0)
                fill({corner, QSizeF(tile, tile)}, m_backdrop.fieldLight);
            const quint32 chance = scatter(column, row);
            const QPointF root = corner + QPointF(3 + chance / 3 % 16, 4 + chance / 64 % 16) * m_block;
            for (int blade = 0; blade < 3 && chance % 3 == 0; ++blade)
                fill({root + QPointF(2 * blade, -(blade % 2)) * m_block, QSizeF(1, 2 + blade % 2) * m_block},
                     m_backdrop.tuft);
        });
    }

private:
    void fill(const QRectF& art, QColor color)
    {
        const QRectF rect = m_view.toWidget(art);
        m_painter.fillRect(QRect(rect.topLeft().toPoint(), rect.bottomRight().toPoint() - QPoint(1, 1)),
                           color);
    }

    template <class Visit>
    static void forEachCell(const QRectF& area, double width, double height, const Visit& visit)
    {
        for (qint64 row = std::llround(std::floor(area.top() / height)); row * height < area.bottom();
             ++row) {
            for (qint64 column = std::llround(std::floor(area.left() / width)); column * width < area.right();
                 ++column)
                visit(QPointF(column * width, row * height), column, row);
        }
    }

    /// `lag` is the share of the camera's travel that they follow, which makes them seem far.
    void paintHills(QColor color, double lag, double height, double phase)
    {
        const double step = 4 * m_block;
        const double shift = m_shown.left() * lag;
        forEachCell({m_shown.left() - shift, 0, m_shown.width(), 1}, step, 1,
                    [&](QPointF corner, qint64, qint64) {
                        const double along = corner.x() / m_physics.figureHeight() + phase;
                        const double rise =
                            (height + 0.25 * std::sin(along * 0.9) + 0.12 * std::sin(along * 2.1 + 1)) *
                            m_physics.figureHeight();
                        const double top = -std::round(rise / m_block) * m_block;
                        // Columns overlap a little, or rounding would leave seams.
                        fill({corner.x() + shift, top, step + m_block / 4, -top}, color);
                    });
    }

    void paintEarth(const QRectF& earth)
    {
        fill(earth, soil);
        fill({earth.x(), earth.y(), earth.width(), 4 * m_block}, grassShade);
        fill({earth.x(), earth.y(), earth.width(), 3 * m_block}, grass);
        fill({earth.x(), earth.y(), earth.width(), m_block}, grassTop);
        const QRectF deep = earth.adjusted(0, 5 * m_block, 0, -m_block);
        forEachCell(deep & m_shown, 9 * m_block, 4 * m_block, [&](QPointF corner, qint64 column, qint64 row) {
            const quint32 chance = scatter(column, row);
            const QRectF stone(corner + QPointF(chance / 2 % 7, chance / 16 % 3) * m_block,
                               QSizeF(2, 1) * m_block);
            if (chance % 2 == 0 && deep.contains(stone))
                fill(stone, pebble);
        });
    }

    QPainter& m_painter;
    const Viewport& m_view;
    const Physics& m_physics;
    Backdrop m_backdrop = isThemeDark() ? night : day;
    QRectF m_shown;
    double m_block;
};

} // namespace

void paintScenery(QPainter& painter, const QRect& area, const Viewport& view, const Physics& physics)
{
    SceneryPainter scenery(painter, area, view, physics);
    if (physics.isPlatformer())
        scenery.paintPlatformer();
    else
        scenery.paintField();
}

} // namespace cel::ui
