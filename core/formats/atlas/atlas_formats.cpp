#include "formats/atlas/atlas_readers.h"

namespace cel {

QList<SourceFormat> atlasFormats()
{
    return {
        {"TexturePacker JSON", SourceKind::Atlas, "*.json", isTexturePackerJson, readTexturePackerJson},
    };
}

} // namespace cel
