#pragma once

#include "image/color_map.h"

#include <QListWidget>

namespace cel::ui {

/// The colours of some art, each over what it becomes. Several can be selected.
class SwatchList : public QListWidget {
    Q_OBJECT

public:
    SwatchList();

    /// Those that were selected stay so.
    void showColors(const QList<QRgb>& colors, const ColorMap& changes);
    /// In the list's order.
    [[nodiscard]] QList<QRgb> selectedColors() const;
    /// Without a signal.
    void selectColors(const QList<QRgb>& colors);

private:
    QList<QRgb> m_colors;
};

} // namespace cel::ui
