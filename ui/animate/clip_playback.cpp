#include "animate/clip_playback.h"

#include "compile/compile.h"

#include <QApplication>
#include <QLineEdit>

namespace cel::ui {
namespace {

constexpr rt::ClipId onlyClip{0};

QPointF movedBy(const rt::Player& player)
{
    const auto [x, y] = player.moved();
    return {x, y};
}

rt::Player playerAtStart(const rt::Library& library, bool flip)
{
    rt::Player player(library);
    player.setFlip(flip);
    player.play(onlyClip);
    return player;
}

} // namespace

ClipPlayback::ClipPlayback(Editor& editor, QObject* parent)
    : QObject(parent), m_editor(editor), m_document(editor.document)
{
    connect(&m_clock, &FrameClock::elapsed, this, &ClipPlayback::advance);
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        if (change.affectsClip(m_clip.id) || m_document.selection().clip != m_clip.id)
            rebuild();
    });
    connect(&m_document, &Document::selectionChanged, this, [this] {
        if (m_document.selection().clip != m_clip.id)
            rebuild();
        else
            followSelection();
    });
    connect(&editor, &Editor::workspaceChanged, this, [this] { setPlaying(false); });
    rebuild();
}

std::span<const rt::StepInfo> ClipPlayback::steps() const
{
    return m_library.clips().empty() ? std::span<const rt::StepInfo>() : m_library.clips().front().steps;
}

rt::Flicks ClipPlayback::duration() const
{
    return m_library.clips().empty() ? rt::Flicks() : m_library.clips().front().duration;
}

// A stepped key has moved as soon as it begins, and any other once it ends.
void ClipPlayback::tracePath()
{
    if (std::ranges::all_of(std::as_const(m_clip.keys), &QPointF::isNull, &Key::move)) {
        m_path = QList<QPointF>(std::ssize(steps()) + 1);
        return;
    }
    rt::Player player = playerAtStart(m_library, m_player.flip());
    m_path = {QPointF()};
    rt::Flicks before{};
    for (const rt::StepInfo& step : steps()) {
        player.update(m_clip.stepped ? std::exchange(before, step.duration) : step.duration);
        m_path.append(m_path.constLast() + movedBy(player));
    }
}

QPointF ClipPlayback::placeInLap() const
{
    rt::Player player = playerAtStart(m_library, m_player.flip());
    player.update(m_player.position());
    return movedBy(player);
}

void ClipPlayback::rebuild()
{
    const Clip* selected = m_document.clip();
    const Clip before = std::exchange(m_clip, selected != nullptr ? *selected : Clip{.id = {}});
    const rt::Player old = m_player;
    const qsizetype shownKey = before.keys.isEmpty() ? -1 : indexOfId(m_clip.keys, before.keys[old.key()].id);

    m_library = compileClipPreview(m_document.project(), m_document.art(), m_clip);
    m_player = rt::Player(m_library);
    m_player.setSpeed(old.speed());
    m_player.setFlip(old.flip());
    m_player.play(onlyClip);
    // A clip that is only being edited carries on from where it was, and repeats no event.
    if (isPlaying() && before.id == m_clip.id)
        m_player.seek(old.position());
    else if (shownKey >= 0)
        m_player.seekToKey(shownKey);
    if (steps().empty())
        stopClock();
    tracePath();
    if (!isPlaying() || before.id != m_clip.id)
        m_travelled = placeInLap();
    rebuildRange();
    followSelection();
    emit rebuilt();
    emit moved();
}

ClipPlayback::Range ClipPlayback::range() const
{
    if (!m_rangeEnds.first)
        return {};
    const qsizetype first = indexOfId(m_clip.keys, m_rangeEnds.first);
    const qsizetype last = indexOfId(m_clip.keys, m_rangeEnds.second);
    return first >= 0 && last >= 0 ? Range({std::min(first, last), std::max(first, last)}) : Range();
}

void ClipPlayback::setRange(const Range& keys)
{
    m_rangeEnds = keys ? std::pair(m_clip.keys.at(keys->first).id, m_clip.keys.at(keys->second).id)
                       : std::pair<Id, Id>();
    rebuildRange();
}

// Playing carries on from the playhead if that is within the range, and otherwise starts the range over.
void ClipPlayback::rebuildRange()
{
    m_rangePlayer = {};
    if (const Range keys = range()) {
        Clip part = m_clip;
        part.keys = part.keys.sliced(keys->first, keys->second - keys->first + 1);
        part.wrap = Wrap::Loop;
        part.loopFrom = 0;
        m_rangeLibrary = compileClipPreview(m_document.project(), m_document.art(), part);
        m_rangePlayer = rt::Player(m_rangeLibrary);
        m_rangePlayer.setSpeed(m_player.speed());
        m_rangePlayer.setFlip(m_player.flip());
        m_rangePlayer.play(onlyClip);
        const rt::Flicks within = m_player.position() - steps()[keys->first].start;
        if (within > rt::Flicks::zero() && within < m_rangeLibrary.clips().front().duration)
            m_rangePlayer.seek(within);
    } else {
        m_rangeEnds = {};
    }
    emit rangeChanged();
}

void ClipPlayback::setSpeed(double speed)
{
    m_player.setSpeed(speed);
    m_rangePlayer.setSpeed(speed);
    emit speedChanged(m_player.speed());
}

void ClipPlayback::setMirrored(bool mirrored)
{
    m_player.setFlip(mirrored);
    m_rangePlayer.setFlip(mirrored);
    tracePath();
    m_travelled = placeInLap();
    emit rebuilt();
}

rt::Pose ClipPlayback::poseAfter(int steps) const
{
    const auto count = static_cast<qsizetype>(this->steps().size());
    qsizetype step = shownStep() + steps;
    const qsizetype intro = count > 0 ? m_library.clips().front().loopFrom : 0;
    if (std::abs(steps) >= count || (m_clip.wrap == Wrap::Once && (step < 0 || step >= count)) ||
        (intro > 0 && step < 0))
        return {};
    if (step >= count)
        step = intro + (step - count) % (count - intro);
    return m_library.pose(onlyClip, this->steps()[(step + count) % count].key, m_player.flip());
}

void ClipPlayback::followSelection()
{
    const QList<Id>& keys = m_document.selection().keys;
    if (isPlaying() || steps().empty() || keys.isEmpty() || keys.contains(m_clip.keys.at(m_player.key()).id))
        return;
    m_player.seekToKey(indexOfId(m_clip.keys, keys.first()));
    m_travelled = placeInLap();
    emit moved();
}

void ClipPlayback::setPlaying(bool playing)
{
    if (playing == isPlaying() || steps().empty())
        return;
    if (!playing) {
        stopClock();
        selectShownKey();
        return;
    }
    const std::uint32_t lastKey = m_player.speed() < 0 ? 0 : steps().back().key;
    const bool isAtEnd = m_clip.wrap == Wrap::Once && m_player.key() == lastKey;
    if (!range() && (m_player.position() == rt::Flicks::zero() || isAtEnd)) {
        m_player.play(onlyClip);
        m_travelled = {};
    }
    rebuildRange();
    m_clock.setRunning(true);
    emit playingChanged(true);
    advance({});
}

void ClipPlayback::advance(rt::Flicks time)
{
    const Range keys = range();
    (keys ? m_rangePlayer : m_player).update(time, [this](const rt::Notice& notice) {
        m_editor.playSoundOf(notice);
    });
    m_travelled += movedBy(keys ? m_rangePlayer : m_player);
    if (keys)
        m_player.seek(steps()[keys->first].start + m_rangePlayer.position());
    emit moved();
    if (keys || !m_player.finished())
        return;
    // What is being typed is meant for the key that is selected now.
    const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (field != nullptr && field->isModified())
        stopClock();
    else
        setPlaying(false);
}

void ClipPlayback::scrubTo(rt::Flicks time)
{
    stopClock();
    m_player.seek(time);
    m_travelled = placeInLap();
    selectShownKey();
    emit moved();
}

void ClipPlayback::scrubAloudTo(rt::Flicks time)
{
    const qsizetype before = shownStep();
    scrubTo(time);
    if (!m_scrubsAloud || shownStep() == before)
        return;
    for (const Cue& cue : m_clip.keys.at(m_player.key()).events)
        m_editor.playSoundOf(cue.name);
}

void ClipPlayback::goToKey(qsizetype key)
{
    if (!steps().empty())
        scrubTo(steps()[std::clamp<qsizetype>(key, 0, m_clip.keys.size() - 1)].start);
}

void ClipPlayback::step(int steps)
{
    const auto count = static_cast<qsizetype>(this->steps().size());
    if (count > 0)
        scrubAloudTo(this->steps()[((shownStep() + steps) % count + count) % count].start);
}

qsizetype ClipPlayback::shownStep() const
{
    const auto hasBegun = [this](const rt::StepInfo& step) { return step.start <= m_player.position(); };
    return std::partition_point(steps().begin(), steps().end(), hasBegun) - steps().begin() - 1;
}

void ClipPlayback::selectShownKey()
{
    if (!steps().empty())
        m_document.select(
            [this](Selection& selection) { selection.keys = {m_clip.keys.at(m_player.key()).id}; });
}

void ClipPlayback::stopClock()
{
    if (!isPlaying())
        return;
    m_clock.setRunning(false);
    emit playingChanged(false);
}

} // namespace cel::ui
