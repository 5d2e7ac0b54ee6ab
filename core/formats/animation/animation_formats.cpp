#include "formats/readers.h"

namespace cel {

QList<SourceFormat> animationFormats()
{
    return {};
}

} // namespace cel
