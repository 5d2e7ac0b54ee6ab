#pragma once

#include "export/export_format.h"
#include "packing/packer.h"

namespace cel {

/// The maps of one page, named after its `file`: hero_n.png and hero_e.png for hero.png. The page's spots
/// index `pictures`. A kind is made if any of those has it, on whichever page.
PerMap<OutputFile> mapsOfPage(const PackedPage& page, const QString& file, const QList<FrameImage>& pictures,
                              const ExportJob& job);

} // namespace cel
