#include "slicing/size_hint.h"

#include <QRegularExpression>

namespace cel {
namespace {

const QRegularExpression& sizeHint()
{
    static const QRegularExpression pattern(
        R"([ _-]*[(\[]?(?:(\d{1,4}) ?[x×] ?(\d{1,4})(?: ?px)?|strip(\d{1,4}))[)\]]?)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

} // namespace

QSize cellInName(const QString& fileStem, QSize sheet)
{
    const QRegularExpressionMatch hint = sizeHint().match(fileStem);
    const int count = hint.captured(3).toInt();
    const QSize cell = count > 0 && sheet.width() % count == 0
                           ? QSize(sheet.width() / count, sheet.height())
                           : QSize(hint.captured(1).toInt(), hint.captured(2).toInt());
    // "4x2" is a count of cells, not their size.
    return !cell.isEmpty() && std::max(cell.width(), cell.height()) >= smallestCell ? cell : QSize();
}

int countInName(const QString& fileStem)
{
    return sizeHint().match(fileStem).captured(3).toInt();
}

QString withoutSizeHint(const QString& fileStem)
{
    const QString name = QString(fileStem).remove(sizeHint()).trimmed();
    return name.isEmpty() ? fileStem : name;
}

} // namespace cel
