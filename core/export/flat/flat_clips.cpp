#include "export/flat/flat_clips.h"

#include "base/parallel.h"
#include "compile/checks/character_checks.h"
#include "compile/compile.h"
#include "export/flat/composing.h"
#include "export/flat/rig.h"
#include "export/frame_scaling.h"
#include "model/mark_edits.h"
#include "model/places.h"
#include "model/timing.h"

#include <cmath>

namespace cel {
namespace {

/// Of points with one name, the key takes the leading part's, or else that of the part furthest back.
void takeMarks(Key& key, const Still& still, const Lead& lead, QPointF anchor)
{
    key.points.clear();
    key.boxes.clear();
    QList<rt::PlacedPose> poses = still.poses;
    std::ranges::stable_partition(poses,
                                  [&](const rt::PlacedPose& it) { return it.part.index == lead.part; });
    for (const rt::PlacedPose& placed : std::as_const(poses)) {
        for (const rt::Point& own : placed.pose.points()) {
            const rt::Point point = placed.place(own);
            if (findNamed(key.points, toQString(point.name)) == nullptr)
                key.points.append({toQString(point.name), anchor + QPointF(point.x, point.y), point.angle});
        }
        for (const rt::Box& own : placed.pose.boxes()) {
            const rt::RectF rect = placed.place(own).rect;
            Box box{toQString(own.name), QRectF(rect.x, rect.y, rect.w, rect.h).translated(anchor)};
            for (const rt::Property& property : own.properties)
                box.properties.append({toQString(property.name), cueValueOf(property.value)});
            key.boxes.append(box);
        }
    }
}

/// In whole units, so that the shares of a key add up to just its move.
QPointF shareOfMove(QPointF move, const Still& still, bool isStepped)
{
    if (isStepped)
        return still.into == 0 ? move : QPointF();
    const auto after = [&](qint64 flicks) {
        const double share = static_cast<double>(flicks) / static_cast<double>(still.flicksOfKey);
        return QPointF((move * celb::moveUnit * share).toPoint()) / celb::moveUnit;
    };
    return after(still.into + still.flicks) - after(still.into);
}

/// Whether each key looks one way for all its time, on a ping-pong's way back too.
bool keepsItsKeys(const Clip& clip, const QList<Still>& stills)
{
    return std::ranges::all_of(stills, [](const Still& still) { return still.into == 0; }) &&
           std::ranges::all_of(stills.sliced(clip.keys.size()), [&](const Still& still) {
               return still.isLike(stills[still.key]) && still.cues == stills[still.key].cues;
           });
}

/// A key for each still, with its time, events and motion, but as yet no picture or marks.
Clip clipOfStills(const Clip& led, const QList<Still>& stills)
{
    Clip clip = led;
    clip.id = Id::next();
    clip.keys.clear();
    clip.points.clear();
    clip.boxes.clear();
    if (led.wrap == Wrap::PingPong && stills.size() != led.keys.size())
        clip.wrap = Wrap::Loop;
    if (led.wrap != Wrap::Loop)
        clip.loopFrom = 0;
    for (const Still& still : stills) {
        Key key = led.keys[still.key];
        key.flip = false;
        key.events = (still.into == 0 ? key.events : QList<Cue>()) + still.cues;
        if (still.flicks != still.flicksOfKey) {
            key.hold = 1;
            key.pace = Pace{Pace::Unit::Ms, static_cast<double>(still.flicks) / flicksPerMs};
            key.move = shareOfMove(key.move, still, led.stepped);
        }
        if (led.wrap == Wrap::Loop && still.key == led.loopFrom && still.into == 0)
            clip.loopFrom = static_cast<int>(clip.keys.size());
        clip.keys.append(key);
    }
    return clip;
}

class ClipFlattener {
public:
    ClipFlattener(const FlatJob& job, const rt::Library& library)
        : m_job(job),
          m_character(job.own.project.characters.first()), m_main{static_cast<std::uint32_t>(
                                                               mainPartOf(m_character, job.own.project))},
          m_rig(job.own.project, job.own.art, library)
    {
    }

    bool add(const Lead& lead)
    {
        const Clip& led = *findNamed(m_job.own.project.clips, lead.clip);
        std::optional<QList<Still>> stills = m_rig.lapOf(lead);
        if (!stills)
            return fail(led, fill(Tr::tr("its parts change more than %1 times, which is too many to flatten"),
                                  Rig::mostStills));
        if (keepsItsKeys(led, *stills))
            stills->resize(led.keys.size());
        else
            m_flat.keysDiffer = true;

        QList<Composition> compositions;
        QRect canvas;
        for (const Still& still : std::as_const(*stills))
            canvas |=
                compositions.emplace_back(still.poses, m_main, m_job.own.art, m_job.isPixelArt).bounds();
        Clip clip = clipOfStills(led, *stills);
        for (qsizetype index = 0; index < clip.keys.size(); ++index) {
            Key& key = clip.keys[index];
            const QPointF anchor = compositions[index].origin() - canvas.topLeft();
            key.frame =
                frameFor(compositions[index], canvas, fill("%1/%2_%3", m_character.name, clip.name, index));
            key.anchor = Anchor::at(anchor);
            if (!m_character.parts[lead.part].on.isEmpty())
                key.move = {};
            takeMarks(key, stills->at(index), lead, anchor);
        }
        m_flat.clips.append(clip);
        if (!isWithinImageLimits(canvas.width(), canvas.height()) || m_pixels > maxRedrawnPixels)
            return fail(led, fill(Tr::tr("its frames would be %1 × %2 px once flattened, which is too large"),
                                  canvas.width(), canvas.height()));
        return true;
    }

    FlatClips finish()
    {
        m_job.progress.expect(m_pictures.size());
        m_flat.frames = mappedInParallel(m_pictures, [this](const Picture& picture) {
            m_job.progress.step();
            return m_job.progress.cancelled()
                       ? Frame()
                       : Frame{picture.name, {}, picture.composition.draw(picture.canvas)};
        });
        return m_flat;
    }

private:
    struct Picture {
        QString name;
        Composition composition;
        QRect canvas;
    };

    bool fail(const Clip& clip, const QString& cause)
    {
        const Place place{m_job.projectPath, places::character(m_character.name), m_character.id};
        m_job.diagnostics.error(place.inside(places::clip(clip.name)), cause);
        return false;
    }

    QString frameFor(const Composition& composition, QRect canvas, const QString& wanted)
    {
        QString& name =
            m_bySignature[fill("%1 %2 %3 %4\n", canvas.x(), canvas.y(), canvas.width(), canvas.height()) +
                          composition.signature()];
        if (name.isEmpty()) {
            name = uniqueName(
                wanted, [this](const QString& it) { return m_names.contains(it) || m_job.isFrameTaken(it); });
            m_names.insert(name);
            m_pictures.append({name, composition, canvas});
            m_pixels += areaOf(composition.drawnBounds().size());
        }
        return name;
    }

    const FlatJob& m_job;
    const Character& m_character;
    rt::PartId m_main;
    Rig m_rig;
    FlatClips m_flat;
    QList<Picture> m_pictures;
    QHash<QString, QString> m_bySignature;
    QSet<QString> m_names;
    qint64 m_pixels = 0;
};

} // namespace

std::optional<FlatClips> flatClipsOf(const FlatJob& job)
{
    Diagnostics found;
    const CompiledProject compiled = compileProject(job.own.project, job.own.art, job.projectPath, found);
    if (found.hasErrors()) {
        job.diagnostics.append(found);
        return std::nullopt;
    }
    const rt::Library library = compiled.library();
    if (!library) {
        job.diagnostics.error({job.projectPath}, QString::fromStdString(library.error()));
        return std::nullopt;
    }
    // Its clips may be drawn behind the parts of characters that are not here.
    Diagnostics warnings;
    checkCharacters(job.own.project, job.own.art, job.projectPath, warnings);
    for (const Diagnostic& warning : warnings.list()) {
        if (findById(job.own.project.clips, warning.place.owner) == nullptr &&
            !job.diagnostics.list().contains(warning))
            job.diagnostics.append(warning);
    }

    ClipFlattener flattener(job, library);
    for (const Lead& lead : job.leads) {
        if (job.progress.cancelled() || !flattener.add(lead))
            return std::nullopt;
    }
    FlatClips flat = flattener.finish();
    return job.progress.cancelled() ? std::nullopt : std::optional(std::move(flat));
}

} // namespace cel
