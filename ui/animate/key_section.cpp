#include "animate/key_section.h"

#include "art/anchor_edits.h"
#include "base/text.h"
#include "model/timing.h"

#include <cmath>

namespace cel::ui {

KeySection::KeySection(const AnimateContext& context)
    : Section(tr("Key")), m_context(context), m_document(context.document())
{
    Editor& editor = context.editor;
    m_ownAnchor->setToolTip(tr("Dragging the anchor then moves it for this key alone"));
    addHeaderButton(iconButton(editor.commands.action("clip.previous")));
    addHeaderButton(iconButton(editor.commands.action("clip.next")));
    addRow(tr("Frame"), m_frame);
    m_unit->setToolTip(
        tr("A multiple of the clip’s usual key, which changes with its pace, or a time of its own"));
    addRow(tr("Duration"), row({m_time, m_unit}, {2, 3}));
    addRow({}, row({m_flip, m_ownAnchor}));
    addRow(tr("Anchor"), m_anchor);
    connectFields();
    editor.follow(this, Topic::Art, [this] {
        m_frameNames.clear();
        for (const Frame* frame : m_document.art().frames())
            m_frameNames.append(frame->name);
    });
    editor.follow(this, Topic::SelectedClips | Topic::SelectedKeys | Topic::Art | Topic::TickRate,
                  [this] { refresh(); });
}

void KeySection::connectFields()
{
    connect(m_frame, &QComboBox::textActivated, this, [this](const QString& frame) {
        m_document.editKeys(tr("Set Frame"), [&](Key& key) { key.frame = frame; });
    });
    connect(m_time, &NumberField::edited, this, [this](double value, bool stepped) {
        std::optional<Pace> pace = m_document.key()->pace;
        if (pace)
            pace->value = pace->unit == Pace::Unit::Ms ? std::max(value, 1.0) : value;
        const auto retime = [&](Key& key) {
            key.pace = pace;
            key.hold = pace ? 1 : value;
        };
        m_document.editKeys(tr("Retime Key"), retime, stepped);
    });
    connect(m_anchor, &AnchorField::edited, this, [this](const AnchorEdit& edit, bool stepped) {
        m_document.editKeys(
            tr("Set Key’s Anchor"), [&](Key& key) { key.anchor = edit(framedAnchorOf(key)); }, stepped);
    });
    connect(m_unit, &QComboBox::activated, this, &KeySection::setUnit);
    connect(m_flip, &QCheckBox::clicked, this, [this](bool flip) {
        m_document.editKeys(tr("Flip Key"), [flip](Key& key) { key.flip = flip; });
    });
    connect(m_ownAnchor, &QCheckBox::clicked, this, [this](bool own) {
        const Anchor ofClip = m_document.clip()->anchor;
        m_document.editKeys(tr("Set Key’s Anchor"), [&](Key& key) {
            key.anchor = own ? std::optional(key.anchor.value_or(ofClip)) : std::nullopt;
        });
    });
}

// The choices are in the order of Pace::Unit, with a multiple of the clip's pace in the place of fps.
void KeySection::setUnit(int index)
{
    const Clip clip = *m_document.clip();
    const double tickRate = m_document.project().tickRate;
    m_document.editKeys(tr("Retime Key"), [&](Key& key) {
        const double flicks = flicksOf(key, clip, tickRate);
        const double hold = std::round(flicks / flicksOf(clip.pace, 1, tickRate) * 1000) / 1000;
        key.hold = index == 0 && std::isnormal(hold) ? hold : 1;
        key.pace.reset();
        if (index > 0)
            key.pace =
                convertPace({Pace::Unit::Ms, flicks / flicksPerMs}, static_cast<Pace::Unit>(index), tickRate);
    });
}

FramedAnchor KeySection::framedAnchorOf(const Key& key) const
{
    return {key.anchor.value_or(m_document.clip()->anchor), frameSizeOf(key, m_document.art())};
}

void KeySection::refresh()
{
    const Key* key = m_document.key();
    setVisible(key != nullptr);
    if (key == nullptr)
        return;
    const QSet<Id> selected(m_document.selection().keys.begin(), m_document.selection().keys.end());
    QList<Key> keys;
    std::ranges::copy_if(m_document.clip()->keys, std::back_inserter(keys),
                         [&](const Key& each) { return selected.contains(each.id); });
    setDetail(m_context.ofShownClip(keys.size() > 1
                                        ? countOfKeys(keys.size())
                                        : QString::number(indexOfId(m_document.clip()->keys, key->id))));
    showKeys(keys);
}

void KeySection::showKeys(const QList<Key>& keys)
{
    QStringList frames;
    QList<double> times;
    QList<int> units;
    QList<bool> flips;
    QList<bool> ownAnchors;
    QList<FramedAnchor> anchors;
    for (const Key& key : keys) {
        frames.append(key.frame);
        times.append(key.pace ? key.pace->value : key.hold);
        units.append(key.pace ? static_cast<int>(key.pace->unit) : 0);
        flips.append(key.flip);
        ownAnchors.append(key.anchor.has_value());
        anchors.append(framedAnchorOf(key));
    }
    m_frame->showChoices(m_frameNames, frames.constFirst());
    if (differ(frames))
        m_frame->showMixed();
    m_time->showValues(times);
    const double beat = flicksOf(m_document.clip()->pace, 1, m_document.project().tickRate) / flicksPerMs;
    m_unit->setItemText(0, std::isfinite(beat) ? fill(tr("× %1 ms"), std::round(beat)) : QStringLiteral("×"));
    m_unit->showIndices(units);
    showChecks(*m_flip, flips);
    showChecks(*m_ownAnchor, ownAnchors);
    setRowVisible(m_anchor, ownAnchors.contains(true));
    m_anchor->showAnchors(anchors);
}

} // namespace cel::ui
