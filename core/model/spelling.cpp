#include "model/spelling.h"

#include <QRegularExpression>

namespace cel {

QString colorText(QRgb color)
{
    return u'#' + QString::number(color & RGB_MASK, 16).rightJustified(6, u'0');
}

std::optional<QRgb> parseColor(const QString& text)
{
    const QString digits = text.trimmed().remove(u'#');
    static const QRegularExpression sixHexDigits(R"(\A[[:xdigit:]]{6}\z)");
    if (!digits.contains(sixHexDigits))
        return std::nullopt;
    return digits.toUInt(nullptr, 16) | ~RGB_MASK;
}

} // namespace cel
