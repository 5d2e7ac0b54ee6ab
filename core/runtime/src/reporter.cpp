#include "reporter.hpp"

namespace celwright::detail {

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
    } else if (entry.machine != nullptr) {
        notice.name = entry.machine->info->states[entry.state].name;
        notice.state = StateId{entry.state};
    }
    sink(notice);
}

} // namespace celwright::detail
