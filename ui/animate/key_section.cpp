#include "animate/key_section.h"

#include "art/anchor_edits.h"
#include "base/text.h"
#include "model/timing.h"

#include <cmath>

namespace cel::ui {

KeySection::KeySection(Editor& editor) : Section(tr("Key")), m_document(editor.document)
{
    m_ownAnchor->setToolTip(tr("Dragging the anchor then moves it for this key alone"));
    addHeaderButton(iconButton(editor.commands.action("clip.previous")));
    addHeaderButton(iconButton(editor.commands.action("clip.next")));
    addRow(tr("Frame"), m_frame);
    addRow(tr("Lasts"), row({m_time, m_unit}));
    addRow({}, row({m_flip, m_ownAnchor}));
    addRow(tr("Anchor"), m_anchor);
    connectFields();
    const auto listFrames = [this] {
        m_frameNames.clear();
        for (const Frame* frame : m_document.art().frames())
            m_frameNames.append(frame->name);
    };
    connect(&m_document, &Document::changed, this, [listFrames](const Change& change) {
        if (change.sources)
            listFrames();
    });
    listFrames();
    editor.follow(this, [this] { refresh(); });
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
    connect(m_anchor, &AnchorField::edited, this, [this](const Anchor& anchor, bool stepped) {
        m_document.editKeys(
            tr("Set Key’s Anchor"), [&](Key& key) { key.anchor = anchor; }, stepped);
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

void KeySection::refresh()
{
    const Key* key = m_document.key();
    setVisible(key != nullptr);
    if (key == nullptr)
        return;
    const qsizetype count = m_document.selection().keys.size();
    setDetail(count > 1 ? countOfKeys(count) : QString::number(indexOfId(m_document.clip()->keys, key->id)));
    m_frame->showChoices(m_frameNames, key->frame);
    m_time->showValue(key->pace ? key->pace->value : key->hold);
    m_unit->setCurrentIndex(key->pace ? static_cast<int>(key->pace->unit) : 0);
    m_flip->setChecked(key->flip);
    m_ownAnchor->setChecked(key->anchor.has_value());
    setRowVisible(m_anchor, key->anchor.has_value());
    m_anchor->showAnchor(key->anchor.value_or(Anchor()), frameSizeOf(*key, m_document.art()));
}

} // namespace cel::ui
