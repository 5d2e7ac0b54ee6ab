#pragma once

#include <QListView>
#include <QStringListModel>

namespace cel::ui {

/// A grid of skins, by name; an empty name is no skin. Only the tiles in view cost anything.
class SkinTiles : public QListView {
    Q_OBJECT

public:
    SkinTiles(const QString& id, const QString& description, QSize tile);

    void showSkins(const QStringList& names, const QString& current);
    [[nodiscard]] const QStringList& skins() const { return m_skins; }
    /// In the viewport.
    [[nodiscard]] QRect tileOf(const QString& skin) const;

signals:
    /// By a click or by the keyboard.
    void picked(const QString& skin);

protected:
    /// Over its card.
    virtual void paintSkin(QPainter& painter, const QRect& card, const QString& skin) = 0;
    /// A name at the foot of a card.
    static void paintCaption(QPainter& painter, const QRect& card, const QString& text);

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    QStringListModel m_model;
    QStringList m_skins;
    QString m_current;
};

} // namespace cel::ui
