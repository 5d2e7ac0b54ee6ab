// The XML atlases of Starling and Sparrow.
#include "formats/atlas/atlas_readers.h"

#include "base/files.h"
#include "formats/atlas/atlas_builder.h"
#include "formats/atlas/xml.h"

namespace cel {
namespace {

Json attributesOf(const QXmlStreamReader& xml)
{
    Json element = Json::object();
    element.line = static_cast<int>(xml.lineNumber());
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        element.add(attribute.name().toString(), attribute.value().toString());
        element.items.back().line = element.line;
    }
    return element;
}

AtlasRegion readSubTexture(Fields& fields)
{
    const QPoint position = pairOf(fields, "x", "y").toPoint();
    const QSize onPage = toSize(pairOf(fields, "width", "height"));
    const QString rotated = fields.text("rotated").toLower();
    const bool isTurned = rotated == u"true" || rotated == u"1";
    AtlasRegion region = AtlasRegion::whole(position, isTurned ? onPage.transposed() : onPage);
    region.turn = isTurned ? Turn::Clockwise : Turn::None;
    const QSize whole = toSize({numberOr(fields, "frameWidth", 0), numberOr(fields, "frameHeight", 0)});
    if (!whole.isEmpty()) {
        region.size = whole;
        region.offset = -QPointF{numberOr(fields, "frameX", 0), numberOr(fields, "frameY", 0)}.toPoint();
    }
    return region;
}

QString withoutDigitsAtEnd(QString name)
{
    while (!name.isEmpty() && name.back().isDigit())
        name.chop(1);
    return name;
}

void addFrames(AtlasBuilder& builder, const QString& path, const QImage& page,
               const std::vector<Json>& textures)
{
    // Animate writes a pivot only where it changes within a symbol.
    QHash<QString, QPointF> pivotOfSymbol;
    for (const Json& texture : textures) {
        const QString name = memberAt(texture, {u"name"}).text;
        const QString symbol = withoutDigitsAtEnd(name);
        builder.addFrame(page, path, name, texture, [&](Fields& fields) {
            AtlasFrame frame{readSubTexture(fields)};
            const QPointF stated{numberOr(fields, "pivotX", 0), numberOr(fields, "pivotY", 0)};
            if (!stated.isNull())
                pivotOfSymbol.insert(symbol, stated);
            const QPointF pivot = pivotOfSymbol.value(symbol);
            if (const QSize size = frame.region.size; !pivot.isNull() && !size.isEmpty())
                frame.pivot = QPointF(pivot.x() / size.width(), pivot.y() / size.height());
            return frame;
        });
    }
}

struct Listing {
    QString image;
    std::vector<Json> textures;

    void read(QXmlStreamReader& xml)
    {
        for (int depth = 0; !xml.atEnd();) {
            depth -= xml.readNext() == QXmlStreamReader::EndElement ? 1 : 0;
            if (!xml.isStartElement())
                continue;
            if (++depth > maxNesting)
                xml.raiseError(nestedTooDeeply());
            else if (xml.name() == u"TextureAtlas")
                image = xml.attributes().value("imagePath").toString();
            else if (xml.name() == u"SubTexture")
                textures.push_back(attributesOf(xml));
        }
    }
};

} // namespace

bool isStarlingXml(const FileHead& file)
{
    return file.text.startsWith(u'<') && file.text.contains(u"<TextureAtlas");
}

SourceContent readStarlingXml(const Source& source, const QString& path, const ReadContext& context)
{
    AtlasBuilder builder(source, context);
    const std::optional<QByteArray> bytes = readFile(path, context.diagnostics);
    Listing listing;
    if (bytes && parseXml(*bytes, path, context.diagnostics, std::bind_front(&Listing::read, &listing)) &&
        !listing.textures.empty())
        addFrames(builder, path, builder.loadPage(path, listing.image), listing.textures);
    return builder.finish(path, Tr::tr("this is not a Starling atlas: it lists no SubTexture"));
}

} // namespace cel
