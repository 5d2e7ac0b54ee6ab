// The traces of combat and of characters, which lie outside the checkout, and the comparing of traces by what
// they say.
#pragma once

#include "support/gtest.h"

#include "base/json.h"

#include <QFile>

#include <algorithm>
#include <stdexcept>

namespace cel::test {

inline constexpr const char* noCombatTraces = "there are no traces at ../shared/characters/combat";
inline constexpr int combatTraceCount = 12;
inline constexpr const char* noDollTraces = "there are no traces at ../shared/characters/dolls";
inline constexpr int dollTraceCount = 6;

/// Empty if there is none. Under CI its absence is an error.
inline QString traceFolder(const QString& name, const char* absence)
{
    const QString folder = repoPath("../shared/characters/" + name);
    if (QFile::exists(folder))
        return folder;
    if (qEnvironmentVariableIsSet("CI"))
        throw std::runtime_error(absence);
    return {};
}

inline QString combatFolder()
{
    return traceFolder("combat", noCombatTraces);
}

inline QString dollsFolder()
{
    return traceFolder("dolls", noDollTraces);
}

/// With members in order of name, and each number in one spelling.
inline Json canonicalJson(Json value)
{
    if (value.is(Json::Type::Number))
        value.text.clear();
    for (Json& item : value.items)
        item = canonicalJson(std::move(item));
    if (value.is(Json::Type::Object))
        std::ranges::sort(value.items, {}, &Json::key);
    return value;
}

inline QByteArray canonicalTrace(const QByteArray& trace)
{
    QByteArray text;
    for (const QByteArray& line : trace.trimmed().split('\n')) {
        Diagnostics diagnostics;
        const std::optional<Json> row = parseJson(line, {}, diagnostics);
        EXPECT_TRUE(row) << diagnostics.text().toStdString();
        text += writeJson(canonicalJson(row.value_or(Json()))) + '\n';
    }
    return text;
}

} // namespace cel::test
