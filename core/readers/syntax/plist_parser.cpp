#include "base/files.h"
#include "readers/syntax/xml.h"

#include <cmath>

namespace cel {
namespace {

Json readValue(QXmlStreamReader& xml, int depth);

Json readContainer(QXmlStreamReader& xml, Json container, int depth)
{
    if (depth > maxNesting)
        xml.raiseError(nestedTooDeeply());
    QString key;
    while (!xml.hasError() && xml.readNextStartElement()) {
        if (xml.name() == u"key") {
            key = xml.readElementText();
        } else {
            container.items.push_back(readValue(xml, depth + 1));
            container.items.back().key = std::exchange(key, {});
        }
    }
    return container;
}

Json readScalar(QXmlStreamReader& xml)
{
    const QString tag = xml.name().toString();
    const QString text = xml.readElementText();
    if (tag == u"true" || tag == u"false")
        return {tag == u"true"};
    bool isNumber = false;
    const double number = tag == u"integer" || tag == u"real" ? text.toDouble(&isNumber) : 0;
    return isNumber && std::isfinite(number) ? Json(number) : Json(text);
}

Json readValue(QXmlStreamReader& xml, int depth)
{
    const auto line = static_cast<int>(xml.lineNumber());
    Json value;
    if (xml.name() == u"dict")
        value = readContainer(xml, Json::object(), depth);
    else if (xml.name() == u"array" || xml.name() == u"plist")
        value = readContainer(xml, Json::list(), depth);
    else
        value = readScalar(xml);
    value.line = line;
    return value;
}

} // namespace

std::optional<Json> readPlist(const QString& path, Diagnostics& diagnostics)
{
    const std::optional<QByteArray> bytes = readFile(path, diagnostics);
    if (!bytes)
        return std::nullopt;
    if (bytes->startsWith("bplist"))
        return parseBinaryPlist(*bytes, path, diagnostics);
    Json root;
    const auto readRoot = [&](QXmlStreamReader& xml) {
        root = xml.readNextStartElement() ? readValue(xml, 0) : Json();
    };
    if (!parseXml(*bytes, path, diagnostics, readRoot))
        return std::nullopt;
    if (root.is(Json::Type::List) && !root.items.empty())
        return std::move(root.items.front());
    return root;
}

} // namespace cel
