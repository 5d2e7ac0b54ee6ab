// A project's names may hold any character; those of an engine, a disk or a compiler may not.
#pragma once

#include <QHash>
#include <QStringList>

namespace cel {

struct NameRules {
    /// Makes a name legal. It must keep a trailing `_` with letters and digits, which is how clashes are
    /// settled.
    QString (*spell)(const QString& name) = nullptr;
    /// Spellings clash if this is the same for them. Null compares them as they are.
    QString (*identity)(const QString& spelling) = nullptr;
};

/// A different spelling for each name. Of names that clash, all but one get a suffix made from the name
/// itself, so a spelling does not depend on the order of the list or on unrelated names in it.
QHash<QString, QString> respell(QStringList names, NameRules rules);

/// With `_` for each control character and each of `others`.
QString withoutCharacters(QString name, QStringView others);

/// Avoids the properties that every JavaScript object has, since engines key objects by frame and clip names.
QString asScriptKey(const QString& name);

/// The name as many file systems compare it: ignoring case, and how an accented letter is composed.
QString asDisksCompare(const QString& file);

/// One part of a path, with no suffix, that is legal on any system.
extern const NameRules fileNameRules;

/// The same on every machine and in every version.
QByteArray nameDigest(const QString& name);

} // namespace cel
