// One image, whole or cut into a strip or a grid.
#include "formats/readers.h"

namespace cel {

SourceContent readSheet(const Source& source, const QString& path, ReadContext context)
{
    SourceContent content;
    content.sheet = loadSourceImage(source, path, context.images, context.diagnostics);
    if (content.sheet.isNull())
        return content;
    content.grid = Grid::of(source.slicing, content.sheet.size(), {path}, context.diagnostics);
    for (int index = 0; index < content.grid.count(); ++index) {
        const QRect rect = content.grid.rect(index);
        const FrameImage image = FrameImage::from(viewOf(content.sheet, rect));
        if (!image.isBlank() || !source.slicing.skipEmpty)
            content.cuts.append({source.name + u'_' + QString::number(index), {.rect = rect}, image});
    }
    return content;
}

} // namespace cel
