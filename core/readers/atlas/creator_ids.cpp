#include "readers/atlas/creator_ids.h"

#include <QCryptographicHash>

namespace cel {

QString creatorSubId(const QString& plistKey)
{
    const QByteArray name = plistKey.left(plistKey.lastIndexOf(u'.')).toUtf8();
    const QByteArray digest = QCryptographicHash::hash(name, QCryptographicHash::Md5).toHex();
    QString id;
    for (const int digit : {0, 6, 16, 25, 31})
        id += QLatin1Char(digest[digit]);
    return id;
}

} // namespace cel
