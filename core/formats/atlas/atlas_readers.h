#pragma once

#include "formats/readers.h"

namespace cel {

bool isTexturePackerJson(const FileHead& file);
SourceContent readTexturePackerJson(const Source& source, const QString& path, ReadContext context);

} // namespace cel
