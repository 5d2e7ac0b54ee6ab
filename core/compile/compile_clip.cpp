#include "compile/compiler.h"

#include "model/condition_tokens.h"
#include "model/mark_edits.h"
#include "model/places.h"
#include "model/spelling.h"
#include "model/timing.h"
#include "model/windows.h"

#include <cmath>

namespace cel {
namespace {

constexpr auto standInDuration = static_cast<qint64>(flicksPerSecond / 12);
constexpr qsizetype mostNamesToSuggestFrom = 2000;

float normalizedAngle(double degrees)
{
    const auto angle = static_cast<float>(std::fmod(std::fmod(degrees, 360) + 360, 360));
    return angle < 360 ? angle : 0;
}

QString mustBePositive(const QString& field, double value)
{
    return fill(Tr::tr("%1 must be above 0, not %2"), field, value);
}

} // namespace

void Compiler::addClip(const Clip& clip)
{
    const Place place{m_path, places::clip(clip.name), clip.id};
    const bool isNamed = checkName(clip.name, m_clipNames, place);
    if (clip.keys.isEmpty())
        error(place, Tr::tr("the clip has no keys"));
    if (!isNamed || clip.keys.isEmpty())
        return;
    checkTiming(clip, place);
    checkWindows(clip.windows, place);
    checkProperties(clip.properties, place);

    QList<qint64> durations;
    double lap = 0;
    for (qsizetype i = 0; i < clip.keys.size(); ++i) {
        durations.append(durationOf(clip.keys[i], clip, inside(place, places::key, i, clip.keys[i].id)));
        lap += static_cast<double>(durations.last()) * timesInLap(clip, i);
    }
    if (lap > static_cast<double>(rt::maxDuration.count())) {
        error(place, Tr::tr("a lap lasts longer than a day"));
        durations.fill(std::min<qint64>(standInDuration, rt::maxDuration.count() / (2 * durations.size())));
    }
    for (qsizetype i = 0; i < clip.keys.size(); ++i)
        addKey(clip.keys[i], clip, durations[i], inside(place, places::key, i, clip.keys[i].id));

    const bool hasIntro = clip.wrap == Wrap::Loop && clip.loopFrom > 0 && clip.loopFrom < clip.keys.size();
    for (const Property& property : clip.properties)
        m_out.addTrait(property);
    putExtra(m_out.tables().clipExtras, m_out.tables().clips.size(),
             {clip.stepped ? 1U : 0U, static_cast<std::uint32_t>(clip.properties.size())});
    m_clipIndices.insert(clip.name, static_cast<std::uint32_t>(m_out.tables().clips.size()));
    m_out.tables().clips.push_back({m_out.string(clip.name), static_cast<std::uint32_t>(clip.wrap),
                                    static_cast<std::uint32_t>(hasIntro ? clip.loopFrom : 0),
                                    static_cast<std::uint32_t>(clip.keys.size())});
}

void Compiler::checkTiming(const Clip& clip, const Place& place)
{
    if (clip.pace.value <= 0)
        error(place, mustBePositive(paceSpelling.of(clip.pace.unit), clip.pace.value));
    if (clip.loopFrom < 0 || clip.loopFrom >= clip.keys.size())
        error(place, fill(Tr::tr("loopFrom must be a key from 0 to %1, not %2"), clip.keys.size() - 1,
                          clip.loopFrom));
    else if (clip.loopFrom > 0 && clip.wrap != Wrap::Loop)
        m_diagnostics.warn(place, Tr::tr("loopFrom has no effect unless the wrap is \"loop\""));
}

qint64 Compiler::durationOf(const Key& key, const Clip& clip, const Place& place)
{
    const Pace pace = key.pace.value_or(clip.pace);
    const bool reportedAlready =
        (!key.pace && pace.value <= 0) || (pace.unit == Pace::Unit::Ticks && m_project.tickRate <= 0);
    const double flicks = flicksOf(key, clip, m_project.tickRate);
    if (key.hold <= 0)
        error(place, mustBePositive("hold", key.hold));
    else if (key.pace && key.hold != 1)
        error(place,
              fill(Tr::tr("give either \"%1\" or \"%2\", not both"), "hold", paceSpelling.of(pace.unit)));
    else if (reportedAlready)
        return standInDuration;
    else if (flicks < celb::shortestKey)
        error(place, fill(Tr::tr("it lasts %1 ms, but a key must last at least 1 ms"),
                          std::round(flicks / flicksPerMs * 1e4) / 1e4));
    else // A key of over a day is reported with its lap.
        return static_cast<qint64>(std::min(flicks, 2.0 * static_cast<double>(rt::maxDuration.count())));
    return standInDuration;
}

void Compiler::addKey(const Key& key, const Clip& clip, qint64 duration, const Place& place)
{
    const Frame* frame = m_art.frame(key.frame);
    if (frame == nullptr)
        reportMissingFrame(key.frame, place);
    static const FrameImage missing;
    const FrameImage& image = frame != nullptr ? frame->image : missing;
    const QPointF wanted = key.anchor.value_or(clip.anchor).resolve(image.size);

    celb::Key record{};
    record.duration = duration;
    record.frame = m_out.frame(key.frame, image);
    record.flip = key.flip ? 1 : 0;
    record.anchorX = coordinate(wanted.x(), place);
    record.anchorY = coordinate(wanted.y(), place);
    record.cueCount = static_cast<std::uint32_t>(key.events.size());
    record.pointCount = addPoints(key, clip, {record.anchorX, record.anchorY}, place);
    record.boxCount = addBoxes(key, clip, {record.anchorX, record.anchorY}, place);
    if (!key.move.isNull() || !key.windows.isEmpty() || !clip.windows.isEmpty())
        addCombat(key, clip, place);
    for (const QString& part : key.behind.value_or(clip.behind))
        m_out.tables().behinds.push_back(
            {static_cast<std::uint32_t>(m_out.tables().keys.size()), m_out.string(part)});
    if (!m_project.skins.isEmpty())
        m_shownFrames.insert(key.frame);
    m_out.tables().keys.push_back(record);

    checkCues(key.events, place);
    for (const Cue& cue : key.events)
        m_out.addCue(cue);
}

void Compiler::addCombat(const Key& key, const Clip& clip, const Place& place)
{
    const auto inUnits = [&](double pixels) {
        const bool isInRange = std::abs(pixels) <= celb::maxCoordinate;
        coordinate(pixels, m_describes ? place.inside("\"move\"") : place);
        return isInRange ? static_cast<std::int32_t>(std::lround(pixels * celb::moveUnit)) : 0;
    };
    celb::KeyExtra extra{inUnits(key.move.x()), inUnits(key.move.y())};
    if (extra != celb::KeyExtra{})
        m_out.require(celb::moveFeature);

    checkWindows(key.windows, place);
    for (const QString& window : windowsOf(clip, key)) {
        if (!m_out.hasRoomFor(window)) {
            error(place, fill(Tr::tr("the project has more windows than the limit of %1"), celb::maxWindows));
            break;
        }
        m_out.tables().openings.push_back({m_out.window(window)});
        ++extra.openingCount;
    }
    putExtra(m_out.tables().keyExtras, m_out.tables().keys.size(), extra);
}

void Compiler::checkWindows(const QStringList& windows, const Place& place)
{
    for (const QString& window : windows) {
        QSet<QString> none;
        const Place here = inside(place, places::window, window);
        if (checkName(window, none, here) && m_describes && !isWindowName(window))
            m_diagnostics.warn(
                here, Tr::tr("no condition can read it; use letters, digits and _, and begin with a letter"));
    }
}

std::uint32_t Compiler::addPoints(const Key& key, const Clip& clip, QPointF anchor, const Place& place)
{
    const QList<Point> points = shownShapes(clip.points, key.points);
    QSet<QString> names;
    for (const Point& point : points) {
        const Place here = inside(place, places::point, point.name);
        checkName(point.name, names, here);
        const QPointF at = point.position - anchor;
        m_out.tables().points.push_back({m_out.string(point.name), coordinate(at.x(), here),
                                         coordinate(at.y(), here), normalizedAngle(point.degrees)});
    }
    return static_cast<std::uint32_t>(points.size());
}

std::uint32_t Compiler::addBoxes(const Key& key, const Clip& clip, QPointF anchor, const Place& place)
{
    const QList<Box> boxes = shownShapes(clip.boxes, key.boxes);
    for (const Box& box : boxes) {
        const Place here = inside(place, places::box, box.name);
        QSet<QString> none;
        checkName(box.name, none, here);
        if (box.rect.width() < 0 || box.rect.height() < 0)
            error(here, Tr::tr("its width and height must be 0 or more"));
        const QRectF rect = box.rect.normalized().translated(-anchor);
        m_out.tables().boxes.push_back({m_out.string(box.name), coordinate(rect.x(), here),
                                        coordinate(rect.y(), here), coordinate(rect.width(), here),
                                        coordinate(rect.height(), here),
                                        static_cast<std::uint32_t>(box.properties.size())});
        checkProperties(box.properties, here);
        for (const Property& property : box.properties)
            m_out.addProperty(property);
    }
    return static_cast<std::uint32_t>(boxes.size());
}

void Compiler::reportMissingFrame(const QString& name, const Place& place)
{
    if (const SourceArt* source = m_art.likelySourceOf(name)) {
        // A source that cannot be read has its own error, which is the one to mend.
        if (!source->diagnostics.hasErrors())
            error(place,
                  fill(Tr::tr("the frame \"%1\" is no longer in source \"%2\""), name, source->source.name));
        return;
    }
    QStringList known;
    for (const Frame* frame : m_art.frames().mid(0, suggests() ? mostNamesToSuggestFrom : 0))
        known.append(frame->name);
    error(place, fill(Tr::tr("unknown frame \"%1\"%2"), name, suggestion(name, known)));
}

float Compiler::coordinate(double value, const Place& place)
{
    if (std::abs(value) <= celb::maxCoordinate)
        return static_cast<float>(value);
    error(place, fill(Tr::tr("%1 px is beyond the limit of %2"), value, celb::maxCoordinate));
    return 0;
}

} // namespace cel
