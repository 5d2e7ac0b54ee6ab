#include "fuzz/text_mutation.h"

#include <QRegularExpression>

#include <random>

namespace cel::fuzz {

QByteArray mutateText(QByteArrayView text, unsigned seed)
{
    static const QRegularExpression number(R"((?<![\w.])-?\d+(\.\d+)?(e-?\d+)?)");
    static const QRegularExpression value(R"("[^"\n]*"(?!:)|\[[^][]*\]|\{[^{}]*\}|true|false)");
    static const QRegularExpression word(R"(\b[A-Za-z_]\w*)");
    static const QRegularExpression line(R"((?<=\n)[^\n]*\n)");
    static const QStringList numbers = QString("0 1 -1 2 7 0.5 -0.0 1e-7 5e-324 255 32768 65536 99999999 "
                                               "2147483647 -2147483648 4294967296 1e19 1e39 1.7e308 -1.7e308 "
                                               "inf nan null")
                                           .split(u' ');
    static const QStringList values{"\"\"", "[]", "{}", "null", "true", "0", "[[]]", "\"\\u0000\"", "\"/\""};

    std::mt19937 random(seed);
    QString result = QString::fromLatin1(text);
    const auto anyOf = [&](const QStringList& list) { return list[random() % list.size()]; };
    const auto anyMatch = [&](const QRegularExpression& pattern) {
        const QRegularExpressionMatch match = pattern.match(result, random() % (result.size() + 1));
        return match.hasMatch() ? match : pattern.match(result);
    };
    const auto replace = [&](const QRegularExpression& pattern, const QString& replacement) {
        const QRegularExpressionMatch match = anyMatch(pattern);
        return match.hasMatch()
                   ? result.replace(match.capturedStart(), match.capturedLength(), replacement).toLatin1()
                   : QByteArray();
    };
    switch (random() % 8) {
    case 0:
        return replace(value, anyOf(values));
    case 1:
        return replace(value, anyMatch(value).captured());
    case 2:
        return replace(word, anyMatch(word).captured());
    case 3:
        return replace(line, anyMatch(line).captured().repeated(random() % 3));
    default:
        return replace(number, anyOf(numbers));
    }
}

} // namespace cel::fuzz
