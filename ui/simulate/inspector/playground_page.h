#pragma once

#include "simulate/inspector/key_field.h"
#include "simulate/simulation.h"
#include "widgets/fields.h"
#include "widgets/panels.h"
#include "widgets/row_pool.h"

namespace cel::ui {

/// The inspector's page for the playground: its stage, opponents, physics, feeds and keys.
class PlaygroundPage : public QWidget {
    Q_OBJECT

public:
    /// `machine.addProp` and `machine.addOpponent` must exist.
    PlaygroundPage(Editor& editor, const Simulation& simulation);

private:
    using KeyRow = CaptionedRow<KeyField>;
    struct PropRow;

    void addStageSection();
    void addPhysicsSection();
    void addFeedSection();
    KeyRow* makeKeyRow(qsizetype index);
    PropRow* makePropRow(qsizetype index);
    void showProps(const QList<Prop>& props);
    void edit(const QString& text, const std::function<void(Playground&)>& change, bool merge = false);
    void refresh();

    Editor& m_editor;
    Document& m_document;
    const Simulation& m_simulation;
    ChoiceField* m_stage =
        new ChoiceField("playground.stage", tr("Stage"), {tr("Platformer"), tr("Top-down")});
    QCheckBox* m_facesLeft = checkBox("playground.facesLeft", tr("The art faces left"));
    Section* m_physics = new Section(tr("Physics"));
    RowPool<PropRow>* m_props;
    QList<NumberField*> m_quantities;
    QList<ChoiceField*> m_feeds;
    RowPool<KeyRow>* m_keys = new RowPool<KeyRow>([this](qsizetype index) { return makeKeyRow(index); });
};

} // namespace cel::ui
