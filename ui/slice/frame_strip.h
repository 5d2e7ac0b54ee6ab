#pragma once

#include "context/editor.h"

#include <QListView>
#include <QStringListModel>

namespace cel::ui {

/// The selected source's frames in a row, each with the clip that uses it. Clicks pick as on the canvas.
class FrameStrip : public QListView {
    Q_OBJECT

public:
    explicit FrameStrip(Editor& editor);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Tile;

    void refresh();
    [[nodiscard]] QString useOf(const QString& frame) const;

    Document& m_document;
    QStringListModel m_names;
    mutable std::optional<QHash<QString, QString>> m_clipOfFrame; ///< Worked out when first painted.
};

} // namespace cel::ui
