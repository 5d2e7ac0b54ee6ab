// A folder in which each image is one frame.
#include "formats/readers.h"

#include "base/text.h"
#include "imaging/parallel.h"

#include <QFileInfo>
#include <QSet>

namespace cel {

SourceContent readFolder(const Source& source, const QString& path, ReadContext context)
{
    struct Decoded {
        std::optional<FrameImage> image;
        Diagnostics diagnostics;
    };
    const auto decode = [&](const QString& file) {
        Decoded decoded;
        if (context.progress.cancelled())
            return decoded;
        const QImage image = loadSourceImage(source, file, context.images, decoded.diagnostics);
        if (!image.isNull())
            decoded.image = FrameImage::from(image);
        context.progress.step();
        return decoded;
    };

    SourceContent content;
    content.files = imagesIn(path);
    if (const QSet<QString> only(source.only.begin(), source.only.end()); !only.isEmpty())
        content.files.removeIf(
            [&](const QString& file) { return !only.contains(QFileInfo(file).fileName()); });
    if (content.files.isEmpty())
        context.diagnostics.error({path}, Tr::tr("the folder holds no images"));
    context.progress.expect(content.files.size());
    const auto all = mappedInParallel(content.files, decode);
    for (qsizetype i = 0; i < all.size(); ++i) {
        const Decoded& decoded = all[i];
        const QFileInfo file(content.files.at(i));
        context.diagnostics.append(decoded.diagnostics);
        if (decoded.image)
            content.cuts.append(
                {source.name + u'/' + file.completeBaseName(), {.entry = file.fileName()}, *decoded.image});
    }
    return content;
}

} // namespace cel
