#include "formats/engines/creator_ids.h"

#include "formats/engines/name_spelling.h"

namespace cel {

QString creatorSubId(const QString& plistKey)
{
    const QByteArray digest = nameDigest(plistKey.left(plistKey.lastIndexOf(u'.'))).toHex();
    QString id;
    for (const int digit : {0, 6, 16, 25, 31})
        id += QLatin1Char(digest[digit]);
    return id;
}

} // namespace cel
