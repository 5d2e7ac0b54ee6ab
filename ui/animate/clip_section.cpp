#include "animate/clip_section.h"

#include "art/anchor_edits.h"
#include "context/property_list.h"
#include "context/wording.h"
#include "document/selected_clips.h"
#include "model/edits.h"
#include "model/timing.h"
#include "theme/icons.h"

namespace cel::ui {
namespace {

/// Any pace in it gives keys of at least 1 ms at the usual tick rates.
NumberRange rangeOf(Pace::Unit unit)
{
    if (unit == Pace::Unit::Fps)
        return {0.01, 1000, 3};
    return {unit == Pace::Unit::Ms ? 1 : 0.25, 100'000, 3};
}

} // namespace

PaceField::PaceField(Editor& editor, const QString& id, bool showsUnit)
    : NumberField(id, tr("Pace"), rangeOf(Pace::Unit::Fps))
{
    Document& document = editor.document;
    connect(this, &NumberField::edited, this, [&document](double value, bool stepped) {
        const Pace pace{document.clip()->pace.unit, value};
        document.editClips(
            tr("Set Pace"), [pace](Clip& clip) { clip.pace = pace; }, stepped);
    });
    editor.follow(this, Topic::SelectedClips | Topic::TickRate, [this, &document, showsUnit] {
        const Pace pace = document.clip() != nullptr ? document.clip()->pace : Pace();
        setRange(rangeOf(pace.unit));
        setUnit(showsUnit ? paceUnitNames().at(static_cast<int>(pace.unit)) : QString());
        // In one unit, since 10 fps and 10 ms are not alike.
        QList<double> values;
        for (const Clip* clip : selectedClips(document.project(), document.selection()))
            values.append(clip->pace.unit == pace.unit
                              ? clip->pace.value
                              : convertPace(clip->pace, pace.unit, document.project().tickRate).value);
        showValues(values.isEmpty() ? QList{pace.value} : values);
    });
}

TickRateField::TickRateField(Editor& editor, const QString& id)
    : NumberField(id, tr("Tick rate"), {1, Project::fastestTickRate, 3}, {}, tr("Hz"))
{
    Document& document = editor.document;
    setToolTip(tr("The game’s ticks a second, for the whole project"));
    connect(this, &NumberField::edited, this, [&document](double value, bool stepped) {
        document.edit(
            tr("Set Tick Rate"), [value](Project& project, Selection&) { project.tickRate = value; },
            stepped);
    });
    editor.follow(this, Topic::TickRate, [this, &document] { showValue(document.project().tickRate); });
}

ClipSection::ClipSection(Editor& editor, const ClipPlayback& playback)
    : Section(tr("Clip")), m_editor(editor), m_document(editor.document), m_playback(playback),
      m_unit(new ChoiceField("clip.paceUnit", tr("Unit of pace"), paceUnitNames())),
      m_tickRate(new TickRateField(editor, "clip.tickRate")),
      m_wrap(new ChoiceField("clip.wrap", tr("Wrap"), wrapNames())),
      m_anchor(new AnchorField("clip.anchor", iconButton(editor.commands.action("clip.anchorAtFeet")))),
      m_properties(new PropertyList(editor))
{
    m_loopFrom->setToolTip(tr("The keys before this one play once, as an intro"));
    addRow(tr("Name"), m_name);
    addRow(tr("Pace"), row({new PaceField(editor, "clip.pace", false), m_unit}));
    addRow(tr("Tick rate"), m_tickRate);
    addRow(tr("Wrap"), m_wrap);
    addRow(tr("Loop from"), m_loopFrom);
    addRow(tr("Anchor"), m_anchor);
    // Unless its size is fixed, each step of retiming a key has the inspector laid out again.
    m_length->setFixedSize(fontMetrics().size(0, factsText(secondsText(888), countOfKeys(8888))));
    addRow(tr("Length"), m_length);
    QToolButton* unlink = iconButton("clip.unlink", "close", tr("Stop updating this clip from its source"));
    m_link->setToolTip(tr("When this art changes, so do the clip’s frames, timing and direction, except "
                          "where you have edited them"));
    m_linkRow = row({m_link, unlink}, {1, 0});
    addRow(tr("Synced to"), m_linkRow);
    connect(unlink, &QToolButton::clicked, this,
            [this] { m_document.editClip(tr("Unlink Clip"), [](Clip& clip) { clip.link = {}; }); });
    addPropertyRows();
    connectFields();
    editor.follow(this, Topic::SelectedClips | Topic::SelectedKeys | Topic::Art | Topic::TickRate,
                  [this] { refresh(); });
}

void ClipSection::addPropertyRows()
{
    QToolButton* add = textButton("clip.addProperty", tr("Add a property"));
    add->setIcon(icon("plus"));
    add->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_properties->setObjectName("clip.properties");
    addRow(tr("Properties"), add);
    addRow(m_properties);
    connect(add, &QToolButton::clicked, m_properties, &PropertyList::addProperty);
    connect(m_properties, &PropertyList::edited, this, [this](const PropertyEdit& edit) {
        m_document.editClips(tr("Set Properties"), [&](Clip& clip) { edit(clip.properties); });
    });
}

void ClipSection::connectFields()
{
    connect(m_name, &TextField::committed, this,
            [this](const QString& name) { m_editor.rename(m_document.selection().clip, name); });
    connect(m_unit, &QComboBox::activated, this, [this](int index) {
        const auto unit = static_cast<Pace::Unit>(index);
        m_document.editClips(tr("Set Pace"), [&](Clip& clip) {
            if (clip.pace.unit != unit)
                clip.pace = convertPace(clip.pace, unit, m_document.project().tickRate);
        });
    });
    connect(m_wrap, &QComboBox::activated, this, [this](int index) {
        m_document.editClips(tr("Set Wrap"),
                             [index](Clip& clip) { setWrap(clip, static_cast<Wrap>(index)); });
    });
    connect(m_loopFrom, &NumberField::edited, this, [this](double key, bool stepped) {
        m_document.editClip(
            tr("Set Loop Start"), [key](Clip& clip) { clip.loopFrom = static_cast<int>(key); }, stepped);
    });

    connect(m_anchor, &AnchorField::edited, this, [this](const AnchorEdit& edit, bool stepped) {
        m_document.editClips(
            tr("Set Anchor"), [&](Clip& clip) { clip.anchor = edit(framedAnchorOf(clip)); }, stepped);
    });
}

// For the selected key's frame, or in another clip its first.
FramedAnchor ClipSection::framedAnchorOf(const Clip& clip) const
{
    const qsizetype key = std::max<qsizetype>(indexOfId(clip.keys, m_document.selection().keys.value(0)), 0);
    return {clip.anchor, clip.keys.isEmpty() ? QSize(0, 0) : frameSizeOf(clip.keys[key], m_document.art())};
}

void ClipSection::showShared()
{
    QList<int> units;
    QList<int> wraps;
    QList<FramedAnchor> anchors;
    QList<QList<Property>> properties;
    for (const Clip* clip : selectedClips(m_document.project(), m_document.selection())) {
        units.append(static_cast<int>(clip->pace.unit));
        wraps.append(static_cast<int>(clip->wrap));
        anchors.append(framedAnchorOf(*clip));
        properties.append(clip->properties);
    }
    m_unit->showIndices(units);
    setRowVisible(m_tickRate, units.contains(static_cast<int>(Pace::Unit::Ticks)));
    m_wrap->showIndices(wraps);
    m_anchor->showAnchors(anchors);
    m_properties->showProperties(properties);
    setRowVisible(m_properties, !m_properties->isEmpty());
}

void ClipSection::refresh()
{
    const Clip* clip = m_document.clip();
    setVisible(clip != nullptr);
    if (clip == nullptr)
        return;
    const qsizetype count = m_document.selection().clips.size();
    const bool isAlone = count == 1;
    setDetail(isAlone ? clip->name : tr("%n clips are edited together", nullptr, static_cast<int>(count)));
    setRowVisible(m_name, isAlone);
    setRowVisible(m_length, isAlone);
    m_name->showText(clip->name);
    m_link->setText(clip->link.tag == clip->link.source
                        ? clip->link.tag
                        : fill(tr("%1, in %2"), clip->link.tag, clip->link.source));
    setRowVisible(m_linkRow, isAlone && !clip->link.source.isEmpty());
    showShared();
    setRowVisible(m_loopFrom, isAlone && (clip->wrap == Wrap::Loop || clip->loopFrom != 0));
    m_loopFrom->setRange({0, static_cast<double>(std::max<qsizetype>(clip->keys.size() - 1, 0))});
    m_loopFrom->showValue(clip->loopFrom);
    m_length->setText(
        factsText(secondsText(rt::toSeconds(m_playback.duration())), countOfKeys(clip->keys.size())));
}

} // namespace cel::ui
