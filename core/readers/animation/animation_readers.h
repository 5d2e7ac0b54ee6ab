#pragma once

#include "readers/readers.h"

namespace cel {

bool isAseprite(const FileHead& file);
SourceContent readAseprite(const Source& source, const QString& path, const ReadContext& context);

bool isAsepriteJson(const FileHead& file);
SourceContent readAsepriteJson(const Source& source, const QString& path, const ReadContext& context);

bool isAnimatedGif(const FileHead& file);
SourceContent readAnimatedGif(const Source& source, const QString& path, const ReadContext& context);

bool isAnimatedPng(const FileHead& file);
SourceContent readAnimatedPng(const Source& source, const QString& path, const ReadContext& context);

bool isAnimatedWebp(const FileHead& file);
SourceContent readAnimatedWebp(const Source& source, const QString& path, const ReadContext& context);

} // namespace cel
