#pragma once

#include <QList>
#include <QStringView>

namespace cel {

/// A piece of a rule's condition. Its text borrows the condition's.
struct Token {
    /// A Window is the name in `during(NAME)`, which has nothing to do with a parameter of that name.
    enum class Kind : quint8 { Name, Window, Number, Symbol, End };
    Kind kind = Kind::End;
    QStringView text;
    qsizetype position = 0;
};

/// Never fails: what is not a name or a number is a symbol. The last token is End.
QList<Token> tokenize(QStringView condition);

/// True if a condition can refer to a parameter by this name.
bool isParameterName(const QString& name);
/// True if `during` can name it.
bool isWindowName(const QString& name);

} // namespace cel
