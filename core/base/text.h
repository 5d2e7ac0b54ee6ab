#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <functional>
#include <string_view>

namespace cel {

/// The translation context of the core's messages, which the editor shows too.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Core)
};

/// The shortest text that reads back as the same number, in any locale.
QString numberText(double value);

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Replaces %1, %2, … in one pass, so that a name which itself holds "%2" stays whole.
template <class... Arguments>
QString fill(const QString& pattern, const Arguments&... arguments)
{
    const auto asText = []<class Argument>(const Argument& argument) -> QString {
        if constexpr (std::is_arithmetic_v<Argument>)
            return numberText(static_cast<double>(argument));
        else
            return argument;
    };
    return pattern.arg(asText(arguments)...);
}

/// Orders r_2 before r_10, ignoring case and the locale.
bool naturalLess(QStringView left, QStringView right);

/// `wanted` if it is free, or else the first free one of wanted_2, wanted_3, …
QString uniqueName(const QString& wanted, const std::function<bool(const QString&)>& isTaken);

/// A "did you mean" to append to a message, naming the closest of `known`; empty if none is close.
QString suggestion(const QString& misspelt, const QStringList& known);

/// The first five, with commas between.
QString firstFew(const QStringList& names);

QString countOfFrames(qsizetype count);
QString countOfClips(qsizetype count);
QString countOfKeys(qsizetype count);
QString countOfStates(qsizetype count);
QString countOfRules(qsizetype count);
QString countOfFiles(qsizetype count);

} // namespace cel
