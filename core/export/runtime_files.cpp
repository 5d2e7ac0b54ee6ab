#include "export/runtime_files.h"

#include "compile/compile.h"

namespace cel {

RuntimeFiles runtimeFilesOf(CompiledProject compiled, const PackedAtlas& atlas, ListedSounds sounds,
                            const ExportJob& job)
{
    RuntimeFiles result;
    QList<Event> events = job.project.events;
    events.removeIf(
        [&](const Event& event) { return sounds == ListedSounds::Used && !compiled.hasEvent(event.name); });
    result.sounds = copySounds(events, job);
    compiled.replaceSounds(result.sounds.byEvent);
    compiled.clearPages();
    for (const PackedAtlas::Page& page : atlas.pages) {
        compiled.addPage(page.file.name, page.size, job.packing.premultiply);
        result.pages.append(page.file);
        result.maps.append(page.maps);
    }
    for (auto spot = atlas.spots.begin(); spot != atlas.spots.end(); ++spot)
        compiled.placeFrame(spot.key(), spot->page, spot->position);
    result.celb = compiled.bytes();
    return result;
}

} // namespace cel
