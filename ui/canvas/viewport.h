#pragma once

#include <QRectF>

namespace cel::ui {

/// Maps art pixels to a widget's. Enlarged, an art pixel covers a whole number of device pixels and
/// starts on one, so it is crisp at any screen scale.
class Viewport {
public:
    /// Device pixels to a logical pixel.
    void setDeviceRatio(double ratio) { m_deviceRatio = ratio; }

    /// Lets fit() take any scale, for a drawing that has no pixels to keep crisp.
    void allowAnyScale() { m_isPixelArt = false; }

    /// Logical pixels to an art pixel.
    [[nodiscard]] double scale() const { return m_deviceScale / m_deviceRatio; }
    [[nodiscard]] QPointF toWidget(QPointF art) const { return origin() + art * scale(); }
    [[nodiscard]] QRectF toWidget(const QRectF& art) const
    {
        return {toWidget(art.topLeft()), art.size() * scale()};
    }
    [[nodiscard]] QPointF toArt(QPointF widget) const { return (widget - origin()) / scale(); }
    [[nodiscard]] QRectF toArt(const QRectF& widget) const
    {
        return {toArt(widget.topLeft()), widget.size() / scale()};
    }

    void pan(QPointF widgetDelta) { m_origin += widgetDelta; }
    /// Zooms in by `steps`, or out if negative, keeping the art under `fixed` where it is.
    void zoom(int steps, QPointF fixed);
    /// Centres `art` in `area`, as large as it will go up to `largestScale`.
    void fit(const QRectF& art, const QRectF& area, double largestScale);

private:
    [[nodiscard]] QPointF origin() const
    {
        return QPointF((m_origin * m_deviceRatio).toPoint()) / m_deviceRatio;
    }

    double m_deviceRatio = 1;
    double m_deviceScale = 1;
    QPointF m_origin;
    bool m_isPixelArt = true;
};

} // namespace cel::ui
