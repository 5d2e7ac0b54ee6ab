#include "simulate/inspector/playground_page.h"

#include "model/machine_edits.h"
#include "model/playground_spelling.h"
#include "simulate/inspector/opponent_section.h"
#include "simulate/stage/key_legend.h"
#include "theme/theme.h"

namespace cel::ui {

using Quantity = Playground::Quantity;

struct PlaygroundPage::PropRow : QWidget {
    ElidedLabel* clip = new ElidedLabel("muted");
    NumberField* x =
        new NumberField("prop.x", PlaygroundPage::tr("Scenery X"), {-1e6, 1e6}, PlaygroundPage::tr("X"));
    NumberField* y =
        new NumberField("prop.y", PlaygroundPage::tr("Scenery Y"), {-1e6, 1e6}, PlaygroundPage::tr("Y"));
    QToolButton* remove = iconButton("prop.remove", "trash", PlaygroundPage::tr("Remove this scenery"));
};

PlaygroundPage::PlaygroundPage(Editor& editor, const Simulation& simulation)
    : m_editor(editor), m_document(editor.document), m_simulation(simulation),
      m_props(new RowPool<PropRow>([this](qsizetype index) { return makePropRow(index); }))
{
    tightColumn(this);
    addStageSection();
    layout()->addWidget(new OpponentSection(editor));
    addPhysicsSection();
    auto* keys = new Section(tr("Keys"));
    keys->addRow(m_keys);
    keys->addRow(hintLabel(tr("A key fires a trigger, and holds any other parameter at true or 1.")));
    layout()->addWidget(keys);
    addFeedSection();
    editor.follow(this, Topic::SelectedMachine | Topic::ClipNames, [this] { refresh(); });
    connect(&simulation, &Simulation::rebuilt, this, &PlaygroundPage::refresh);
    connect(&editor, &Editor::workspaceChanged, this, &PlaygroundPage::refresh);
}

void PlaygroundPage::edit(const QString& text, const std::function<void(Playground&)>& change, bool merge)
{
    m_document.editMachine(
        text, [&](Machine& machine) { change(machine.playground); }, merge);
}

void PlaygroundPage::addStageSection()
{
    auto* section = new Section(tr("Stage"));
    section->addRow(tr("Kind"), m_stage);
    section->addRow({}, m_facesLeft);
    section->addRow(tr("Scenery"), textButton(m_editor.commands.action("machine.addProp")));
    section->addRow(m_props);
    layout()->addWidget(section);
    connect(m_stage, &QComboBox::activated, this, [this](int index) {
        edit(tr("Set Stage"), [index](Playground& it) { it.stage = static_cast<Playground::Stage>(index); });
    });
    connect(m_facesLeft, &QCheckBox::clicked, this, [this](bool left) {
        edit(tr("Set Facing"), [left](Playground& it) { it.artFacesLeft = left; });
    });
}

void PlaygroundPage::addPhysicsSection()
{
    const QList<std::pair<QString, QString>> captions{{tr("Speed"), tr("px/s")},
                                                      {tr("Accelerate"), tr("px/s²")},
                                                      {tr("Jump"), tr("px/s")},
                                                      {tr("Gravity"), tr("px/s²")}};
    for (const auto& [caption, unit] : captions) {
        const auto quantity = static_cast<Quantity>(m_quantities.size());
        auto* field =
            new NumberField("playground." + quantitySpelling.of(quantity), caption, {0, 1e6, 2}, {}, unit);
        m_quantities.append(field);
        m_physics->addRow(caption, field);
        connect(field, &NumberField::edited, this, [this, quantity](double value, bool stepped) {
            edit(
                tr("Set Physics"), [=](Playground& it) { it.physics.insert(quantity, value); }, stepped);
        });
    }
    QToolButton* reset =
        iconButton("playground.reset", "restart", tr("Go back to physics that suit the size of the art"));
    connect(reset, &QToolButton::clicked, this,
            [this] { edit(tr("Reset Physics"), [](Playground& it) { it.physics.clear(); }); });
    m_physics->addHeaderButton(reset);
    layout()->addWidget(m_physics);
}

void PlaygroundPage::addFeedSection()
{
    auto* section = new Section(tr("Feeds"));
    section->setDetail(tr("which parameter gets what"));
    const QStringList captions{tr("On ground"), tr("Velocity x"), tr("Velocity y")};
    for (const Playground::Feed feed : playgroundFeeds) {
        const QString& caption = captions.at(m_feeds.size());
        auto* field = new ChoiceField("playground." + feedSpelling.of(feed), caption);
        m_feeds.append(field);
        section->addRow(caption, field);
        connect(field, &QComboBox::activated, this, [this, feed, field] {
            edit(tr("Set Feed"), [&](Playground& it) {
                it.feeds.insert(feed, field->chosenName());
                if (it.feeds[feed] == feedSpelling.of(feed))
                    it.feeds.remove(feed);
            });
        });
    }
    layout()->addWidget(section);
}

PlaygroundPage::KeyRow* PlaygroundPage::makeKeyRow(qsizetype index)
{
    auto* made = new KeyRow(new KeyField, metrics::labelColumn);
    connect(made->field, &KeyField::edited, this, [this, index](const QList<Qt::Key>& keys) {
        const KeyBinding binding = m_simulation.bindings().at(index);
        edit(tr("Set Key"), [&](Playground& it) {
            (binding.move ? it.moveKeys[*binding.move] : it.parameterKeys[binding.name]) = keysText(keys);
        });
    });
    return made;
}

PlaygroundPage::PropRow* PlaygroundPage::makePropRow(qsizetype index)
{
    auto* made = new PropRow;
    made->setObjectName("prop:" + QString::number(index));
    made->clip->setFixedWidth(metrics::labelColumn);
    tightColumn(made)->addWidget(row({made->clip, made->x, made->y, made->remove}, {0, 1, 1, 0}));
    connect(made->x, &NumberField::edited, this, [this, index](double x, bool stepped) {
        edit(
            tr("Move Scenery"), [=](Playground& it) { it.props[index].position.setX(qRound(x)); }, stepped);
    });
    connect(made->y, &NumberField::edited, this, [this, index](double y, bool stepped) {
        edit(
            tr("Move Scenery"), [=](Playground& it) { it.props[index].position.setY(qRound(y)); }, stepped);
    });
    connect(made->remove, &QToolButton::clicked, this, [this, index] {
        edit(tr("Remove Scenery"), [index](Playground& it) { it.props.removeAt(index); });
    });
    return made;
}

void PlaygroundPage::showProps(const QList<Prop>& props)
{
    m_props->setCount(props.size());
    for (qsizetype index = 0; index < props.size(); ++index) {
        const PropRow& shown = m_props->at(index);
        shown.clip->setText(props[index].clip);
        shown.x->showValue(props[index].position.x());
        shown.y->showValue(props[index].position.y());
    }
}

void PlaygroundPage::refresh()
{
    const Machine* machine = m_document.machine();
    if (machine == nullptr)
        return;
    const Physics& physics = m_simulation.physics();
    m_stage->setCurrentIndex(static_cast<int>(stageOf(*machine)));
    m_facesLeft->setChecked(machine->playground.artFacesLeft);
    showProps(machine->playground.props);
    for (qsizetype index = 0; index < m_quantities.size(); ++index) {
        const auto quantity = static_cast<Quantity>(index);
        m_quantities.at(index)->showValue(physics.quantity(quantity));
        m_physics->setRowVisible(m_quantities.at(index),
                                 physics.isPlatformer() || quantity < Quantity::JumpSpeed);
    }

    QStringList choices;
    for (const Parameter& parameter : machine->parameters) {
        if (parameter.type != ParameterType::Trigger)
            choices.append(parameter.name);
    }
    for (const Playground::Feed feed : playgroundFeeds) {
        const QString fed = fedParameter(machine->playground, feed);
        m_feeds.at(static_cast<int>(feed))
            ->showNames(tr("Nothing"), choices, choices.contains(fed) ? fed : QString());
    }

    const QList<KeyBinding>& bindings = m_simulation.bindings();
    m_keys->setCount(bindings.size());
    for (qsizetype index = 0; index < bindings.size(); ++index) {
        const KeyBinding& binding = bindings[index];
        KeyRow& shown = m_keys->at(index);
        shown.setObjectName("key:" + (binding.move ? moveSpelling.of(*binding.move) : binding.name));
        shown.setCaption(KeyLegend::nameOf(binding));
        shown.field->showKeys(binding.keys);
    }
}

} // namespace cel::ui
