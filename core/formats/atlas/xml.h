#pragma once

#include "base/text.h"
#include "formats/atlas/documents.h"

#include <QXmlStreamReader>

namespace cel {

/// Engines allow white space before the XML declaration, though XML does not.
inline QString strictXml(const QString& text)
{
    const QString trimmed = text.trimmed();
    return trimmed.startsWith(u"<?xml") ? trimmed : text;
}

/// Reports the reader's error, if it has one.
inline bool wasWellFormed(const QXmlStreamReader& xml, const QString& path, Diagnostics& diagnostics)
{
    if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        diagnostics.error(placeAt(path, xml.lineNumber()), Tr::tr("the file ends too early"));
    else if (xml.hasError())
        diagnostics.error(placeAt(path, xml.lineNumber()),
                          fill(Tr::tr("the XML is damaged: %1"), xml.errorString()));
    return !xml.hasError();
}

} // namespace cel
