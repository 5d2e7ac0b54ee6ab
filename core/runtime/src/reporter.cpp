#include "reporter.hpp"

namespace celwright::detail {
namespace {

void placeEffect(Notice& notice, const EventInfo& event, const Key& key, bool flip)
{
    notice.effect = event.effect;
    notice.flip = flip;
    for (const Point& point : key.points) {
        if (point.name == event.point) {
            const Point shown = key.flip != flip ? mirrored(point) : point;
            notice.at = {shown.x, shown.y};
            notice.angle = shown.angle;
        }
    }
}

} // namespace

void Reporter::send(const Entry& entry, NoticeSink sink)
{
    Notice notice;
    notice.kind = entry.kind;
    notice.name = "";
    notice.value.text = "";
    notice.clip = entry.clip->id;
    notice.key = entry.clip->steps[entry.step].keyIndex;
    if (entry.cue != nullptr) {
        notice.name = entry.cue->name;
        notice.event = entry.cue->event;
        notice.value = entry.cue->value;
        if (entry.cue->info->effect)
            placeEffect(notice, *entry.cue->info, *entry.clip->steps[entry.step].key, entry.flip);
    } else if (entry.machine != nullptr) {
        notice.name = entry.machine->info->states[entry.state].name;
        notice.state = StateId{entry.state};
    }
    sink(notice);
}

} // namespace celwright::detail
