#pragma once

#include "context/editor.h"
#include "slice/swatch_list.h"
#include "widgets/fields.h"
#include "widgets/panels.h"

#include <QSlider>

namespace cel::ui {

/// The selected recolour's name, original and colours. It hides for any other source.
class RecolorSection : public Section {
    Q_OBJECT

public:
    explicit RecolorSection(Editor& editor);

    /// Selects a colour of the original; with `adds`, beside those that are selected.
    void pick(QRgb color, bool adds);

private:
    QSlider* addSlider(const QString& id, const QString& name, int most);
    void rename(const QString& name);
    void setColor(const QString& text);
    void slide();
    void restore();
    void refresh();
    void showSelected();

    Editor& m_editor;
    Document& m_document;
    TextField* m_name = new TextField("recolor.name", tr("Name"));
    ChoiceField* m_original = new ChoiceField("recolor.original", tr("Original"));
    SwatchList* m_swatches = new SwatchList;
    TextField* m_color = new TextField("recolor.color", tr("Becomes"));
    QSlider* m_hue = nullptr;
    QSlider* m_saturation = nullptr;
    QSlider* m_lightness = nullptr;

    std::weak_ptr<const SourceArt> m_counted; ///< The original that m_colors is of.
    QList<QRgb> m_colors;
    /// What the selected colours were when the sliders were set. Sliding starts from these each time, so that
    /// shades which meet at an end of a slider part again.
    ColorMap m_beforeSliding;
    bool m_isSliding = false;
};

} // namespace cel::ui
