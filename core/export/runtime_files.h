#pragma once

#include "export/packed_atlas.h"
#include "export/sound_copies.h"

namespace cel {

class CompiledProject;

/// A .celb has only the events that are used, where the JSON lists them all.
enum class ListedSounds : quint8 { Used, All };

/// The files that the runtime loads.
struct RuntimeFiles {
    QByteArray celb;
    QList<OutputFile> pages;
    SoundCopies sounds;
    QList<PerMap<OutputFile>> maps; ///< For each page.
};

/// Points what the job's project compiled to at the atlas's pages and at copies of its sounds.
RuntimeFiles runtimeFilesOf(CompiledProject compiled, const PackedAtlas& atlas, ListedSounds sounds,
                            const ExportJob& job);

} // namespace cel
