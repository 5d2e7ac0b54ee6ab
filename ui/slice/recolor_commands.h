#pragma once

#include "context/editor.h"
#include "image/color_map.h"

namespace cel::ui {

/// Whether the selected source is a recolour.
bool isRecolor(const Document& document);

/// One undo step that changes some of the selected recolour's colours.
void changeColors(Document& document, const QString& text, const ColorMap& changes, bool merge = false);

/// The commands that make a recolour, and that take its colours from images.
class RecolorCommands : public QObject {
    Q_OBJECT

public:
    /// `parent` owns it, and its dialogs.
    RecolorCommands(Editor& editor, QWidget* parent);

private:
    void make(const QList<Id>& originals);
    void takeFromTwoImages();
    void takeFromRepaint();
    void take(const QImage& before, const QString& afterFile, Diagnostics& diagnostics);
    [[nodiscard]] QString askForImage(const QString& title, const QString& folder) const;

    Editor& m_editor;
    Document& m_document;
    QWidget* m_parent;
};

} // namespace cel::ui
