// The formats behind readSource().
#pragma once

#include "formats/source_format.h"

namespace cel {

SourceContent readSheet(const Source& source, const QString& path, ReadContext context);
SourceContent readFolder(const Source& source, const QString& path, ReadContext context);

bool isTexturePackerJson(const QString& path);
SourceContent readTexturePackerJson(const Source& source, const QString& path, ReadContext context);

} // namespace cel
