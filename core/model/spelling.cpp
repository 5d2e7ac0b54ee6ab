#include "model/spelling.h"

namespace cel {

QString colorText(QRgb color)
{
    return u'#' + QString::number(color & RGB_MASK, 16).rightJustified(6, u'0');
}

std::optional<QRgb> parseColor(const QString& text)
{
    const QString digits = text.trimmed().remove(u'#');
    bool isHex = false;
    const QRgb color = digits.toUInt(&isHex, 16);
    return isHex && digits.size() == 6 ? std::optional(color | ~RGB_MASK) : std::nullopt;
}

} // namespace cel
