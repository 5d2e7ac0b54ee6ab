#pragma once

#include "animate/anchor_field.h"
#include "animate/animate_commands.h"
#include "widgets/panels.h"

#include <QStringListModel>

namespace cel::ui {

class ColorButton;
class KeyChips;
class PropertyList;

/// The inspector's part for the selected point or box. It changes it on every selected key, or, if it is
/// a whole clip's, in every selected clip.
class MarkSection : public Section {
    Q_OBJECT

public:
    explicit MarkSection(const AnimateContext& context);

private:
    void connectGeometry();
    void connectKeys();
    void connectStyle();
    /// `change` is given positions in the pixels of the clip on show.
    void editPoints(const QString& text, const std::function<void(Point&)>& change, bool merge);
    void editBoxes(const QString& text, const std::function<void(cel::Box&)>& change, bool merge);
    void rename(const QString& name);
    void giveToClips();
    void editStyle(const QString& text, const std::function<void(MarkStyle&)>& change);
    void refresh();
    void showCarried();
    void showShapes();
    void showReach(const Clip& clip, qsizetype key);
    void showKeys(const Clip& clip, qsizetype key);

    AnimateContext m_context;
    Document& m_document;
    Mark m_mark;
    QStringListModel m_knownNames;
    TextField* m_name = new TextField("mark.name", tr("Name"));
    ColorButton* m_color;
    NumberField* m_x = new NumberField("mark.x", tr("X"), pixelRange, tr("X"), tr("px"));
    NumberField* m_y = new NumberField("mark.y", tr("Y"), pixelRange, tr("Y"), tr("px"));
    NumberField* m_width =
        new NumberField("mark.width", tr("Width"), {0, pixelRange.most, 2}, tr("W"), tr("px"));
    NumberField* m_height =
        new NumberField("mark.height", tr("Height"), {0, pixelRange.most, 2}, tr("H"), tr("px"));
    QWidget* m_size = row({m_width, m_height});
    NumberField* m_angle = new NumberField("mark.angle", tr("Angle"), {-360, 360, 2}, {}, tr("° clockwise"));
    ChoiceField* m_carries = new ChoiceField("mark.carries", tr("The clip that this point carries"));
    KeyChips* m_keys;
    QCheckBox* m_wholeClip = checkBox("mark.wholeClip", tr("One for the whole clip"));
    ElidedLabel* m_active = new ElidedLabel;
    QToolButton* m_fit;
    QToolButton* m_addProperty = textButton("mark.addProperty", tr("Add a property"));
    PropertyList* m_properties;
    QWidget* m_copyRow = nullptr;
};

} // namespace cel::ui
