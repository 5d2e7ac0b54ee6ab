#include "model/condition_tokens.h"

#include <array>

namespace cel {
namespace {

bool continuesName(QChar character)
{
    return character.isLetterOrNumber() || character.isMark() || character == u'_';
}

/// Takes trailing letters too, so that `1x` is reported as one bad number.
qsizetype numberLength(QStringView text)
{
    qsizetype length = 1;
    while (length < text.size()) {
        const QChar next = text[length];
        const bool exponentSign = (next == u'-' || next == u'+') && text[length - 1].toLower() == u'e';
        if (!continuesName(next) && next != u'.' && !exponentSign)
            break;
        ++length;
    }
    return length;
}

Token readToken(QStringView text)
{
    if (text[0].isDigit() || (text[0] == u'.' && text.size() > 1 && text[1].isDigit()))
        return {Token::Kind::Number, text.first(numberLength(text))};
    if (continuesName(text[0]))
        return {Token::Kind::Name,
                text.first(std::find_if_not(text.begin(), text.end(), continuesName) - text.begin())};
    constexpr std::array<QStringView, 6> pairs{u"||", u"&&", u"==", u"!=", u"<=", u">="};
    const bool isPair =
        std::any_of(pairs.begin(), pairs.end(), [text](QStringView pair) { return text.startsWith(pair); });
    return {Token::Kind::Symbol, text.first(isPair ? 2 : 1)};
}

} // namespace

QList<Token> tokenize(QStringView condition)
{
    QList<Token> tokens;
    for (qsizetype position = 0; position < condition.size();) {
        if (condition[position].isSpace()) {
            ++position;
            continue;
        }
        Token token = readToken(condition.sliced(position));
        const qsizetype count = tokens.size();
        if (token.kind == Token::Kind::Name && count >= 2 && tokens[count - 1].text == u"(" &&
            tokens[count - 2].text == u"during")
            token.kind = Token::Kind::Window;
        token.position = position;
        position += token.text.size();
        tokens.append(token);
    }
    tokens.append({Token::Kind::End, {}, condition.size()});
    return tokens;
}

bool isWindowName(const QString& name)
{
    const Token first = tokenize(name).constFirst();
    return first.kind == Token::Kind::Name && first.text == name;
}

bool isParameterName(const QString& name)
{
    return isWindowName(name) && name != "true" && name != "false";
}

} // namespace cel
