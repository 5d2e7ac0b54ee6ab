#pragma once

#include "base/latest_job.h"
#include "canvas/pixel_canvas.h"
#include "export/export_preview.h"

namespace cel::ui {

/// Shows an image of an export as its file has it, and where a page's frames lie.
class PageCanvas : public PixelCanvas {
    Q_OBJECT

public:
    PageCanvas();

    /// The last image stays until this one is decoded.
    void showFile(const PreviewFile& file);
    void setOutlined(bool outlined);
    [[nodiscard]] const QImage& image() const { return m_shown.image; }

protected:
    void paintContent(QPainter& painter) override;
    Hover hoverAt(QPointF position) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// Pixels that one or more frames show.
    struct Region {
        PackedAtlas::Spot spot;
        QStringList frames;
    };
    struct Shown {
        QImage image;
        QImage reduced; ///< For when it is zoomed far out.
        QList<Region> regions;
    };

    static Shown prepare(const PreviewFile& file);
    static QString describe(const Region& region);
    void takeDecoded(const Shown& shown);
    void setHovered(qsizetype region);

    Shown m_shown;
    LatestJob<Shown> m_decoding;
    qsizetype m_hovered = -1;
    bool m_outlined = true;
};

} // namespace cel::ui
