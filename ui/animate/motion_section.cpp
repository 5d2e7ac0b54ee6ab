#include "animate/motion_section.h"

#include "authoring/foot_motion.h"
#include "base/text.h"
#include "document/key_for_key.h"

#include <cmath>

namespace cel::ui {

MotionSection::MotionSection(const AnimateContext& context)
    : Section(tr("Motion")), m_context(context), m_document(context.document())
{
    QToolButton* fromFeet = textButton(
        context.add(Commands::Menu::Clip,
                    {"clip.motionFromFeet", tr("Motion from the Feet"), "feet", {}, tr("From the feet")},
                    [this] { takeFromFeet(); }));
    fromFeet->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_stepped->setToolTip(tr("Each key’s motion counts at once, so that the body jumps with the drawing"));
    addRow(tr("Key moves"), row({m_x, m_y}));
    addRow(row({m_stepped, fromFeet}));

    const auto connectAxis = [this](NumberField* field, void (QPointF::*set)(qreal)) {
        field->setToolTip(tr("How far the sprite travels during the key"));
        connect(field, &NumberField::edited, this, [this, set](double value, bool stepped) {
            m_document.editKeys(
                tr("Set Motion"), [&](Key& key) { (key.move.*set)(value); }, stepped);
        });
    };
    connectAxis(m_x, &QPointF::setX);
    connectAxis(m_y, &QPointF::setY);
    connect(m_stepped, &QCheckBox::clicked, this, [this](bool stepped) {
        m_document.editClips(tr("Set Stepped"), [stepped](Clip& clip) { clip.stepped = stepped; });
    });
    connect(&context.options, &ViewOptions::changed, this, [this] {
        if (m_context.options.tool == Tool::Motion)
            reveal(this);
    });
    context.editor.follow(this, Topic::SelectedClips | Topic::SelectedKeys | Topic::TickRate,
                          [this] { refresh(); });
}

void MotionSection::takeFromFeet()
{
    FootMotion all;
    QStringList unread;
    m_document.editClips(tr("Motion from the Feet"), [&](Clip& clip) {
        const FootMotion found = setMotionFromFeet(clip, m_document.art(), m_document.project().tickRate);
        all.measured += found.measured;
        all.guessed += found.guessed;
        if (found.measured == 0)
            unread.append(clip.name);
    });
    emit m_context.editor.told(
        unread.isEmpty()
            ? fill(tr("Keys measured at a planted foot: %1. Keys given their mean speed: %2."), all.measured,
                   all.guessed)
            : fill(tr("No planted foot slides in %1. This needs a walk that is seen from the side."),
                   firstFew(unread)));
}

void MotionSection::refresh()
{
    setVisible(m_document.key() != nullptr);
    if (m_document.key() == nullptr)
        return;
    QList<double> xs;
    QList<double> ys;
    for (const qsizetype key : selectedKeyNumbers(m_document.project(), m_document.selection())) {
        xs.append(m_document.clip()->keys[key].move.x());
        ys.append(m_document.clip()->keys[key].move.y());
    }
    m_x->showValues(xs);
    m_y->showValues(ys);
    QList<bool> areStepped;
    for (const Clip* clip : selectedClips(m_document.project(), m_document.selection()))
        areStepped.append(clip->stepped);
    showChecks(*m_stepped, areStepped);

    const QPointF lap = m_context.playback.path().constLast();
    const double distance = std::hypot(lap.x(), lap.y());
    setDetail(distance > 0 ? fill(tr("%1 px a lap, %2 px/s"), std::round(distance * 10) / 10,
                                  std::round(distance / rt::toSeconds(m_context.playback.duration())))
                           : QString());
}

} // namespace cel::ui
