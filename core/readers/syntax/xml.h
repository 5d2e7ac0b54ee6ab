#pragma once

#include "readers/syntax/documents.h"

#include <QXmlStreamReader>

#include <functional>

namespace cel {

/// Has `read` go through the document, and then reports whatever is wrong with it as XML. `read` may refuse
/// it with raiseError().
bool parseXml(const QByteArray& bytes, const QString& path, Diagnostics& diagnostics,
              const std::function<void(QXmlStreamReader&)>& read);

} // namespace cel
