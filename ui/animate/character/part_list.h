#pragma once

#include "context/editor.h"
#include "widgets/gesture.h"

namespace cel::ui {

/// The shown character's parts, the front one at the top. They are selected, hidden and reordered here.
class PartList : public GestureWidget {
    Q_OBJECT

public:
    explicit PartList(Document& document);

    void refresh();
    /// By a part's index in its character.
    [[nodiscard]] QRect rowOf(qsizetype part) const;
    [[nodiscard]] QRect eyeOf(qsizetype part) const;

protected:
    std::unique_ptr<Gesture> beginGesture(const QMouseEvent& press) override;
    Hover hoverAt(QPointF position) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Reordering;

    /// The nearest; -1 if there are none.
    [[nodiscard]] qsizetype partAt(double y) const;
    void select(qsizetype part);
    void toggleHidden(qsizetype part);
    void paintPart(QPainter& painter, qsizetype index);

    Document& m_document;
    Character m_character{.id = {}};
    QString m_firstFrame;          ///< Of the selected clip, which the pictures are taken from.
    QHash<Id, QString> m_pictures; ///< A frame for each part, found when first painted.
};

} // namespace cel::ui
