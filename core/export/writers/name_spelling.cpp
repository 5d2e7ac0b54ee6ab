#include "export/writers/name_spelling.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QSet>

namespace cel {
namespace {

QString withDigest(const QString& text, const QString& of)
{
    return text + u'_' + QString::fromLatin1(nameDigest(of).first(3).toHex());
}

QString asFileName(const QString& name)
{
    static const QRegularExpression device("^(con|prn|aux|nul|com\\d|lpt\\d)$",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longest = 48;
    // # and % would break the file's URL.
    QString file = withoutCharacters(name, u"<>:\"/\\|?*.#%").replace(device, "\\1_");
    if (file.size() <= longest)
        return file;
    return withDigest(file.first(file[longest].isLowSurrogate() ? longest - 1 : longest), name);
}

} // namespace

QString asDisksCompare(const QString& file)
{
    return file.normalized(QString::NormalizationForm_C).toCaseFolded();
}

constinit const NameRules fileNameRules{asFileName, asDisksCompare};

QByteArray nameDigest(const QString& name)
{
    return QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Md5);
}

QHash<QString, QString> respell(QStringList names, NameRules rules)
{
    const auto spell = [&](const QString& name) { return rules.spell != nullptr ? rules.spell(name) : name; };
    names.sort();
    names.removeDuplicates();
    std::stable_partition(names.begin(), names.end(),
                          [&](const QString& name) { return spell(name) == name; });

    QHash<QString, QString> spellings;
    QSet<QString> taken;
    const auto claim = [&](const QString& name, const QString& wanted) {
        const QString spelling = spell(wanted);
        const QString identity = rules.identity != nullptr ? rules.identity(spelling) : spelling;
        if (taken.contains(identity))
            return false;
        taken.insert(identity);
        spellings.insert(name, spelling);
        return true;
    };
    QStringList clashing;
    for (const QString& name : std::as_const(names)) {
        if (!claim(name, name))
            clashing.append(name);
    }
    for (const QString& name : std::as_const(clashing)) {
        for (QString wanted = withDigest(name, name); !claim(name, wanted);)
            wanted = withDigest(name, wanted);
    }
    return spellings;
}

QString withoutCharacters(QString name, QStringView others)
{
    // XML cannot hold the last two even as escapes.
    const auto isBarred = [&](QChar it) {
        return it.category() == QChar::Other_Control || others.contains(it) || it.unicode() >= 0xFFFE;
    };
    std::replace_if(name.begin(), name.end(), isBarred, u'_');
    return name;
}

QString asScriptKey(const QString& name)
{
    // __BASE is Phaser's name for a whole page.
    static const QRegularExpression reserved(
        "\\A(__(proto|(define|lookup)[GS]etter)__|__BASE|constructor|hasOwnProperty|isPrototypeOf|"
        "propertyIsEnumerable|to(Locale)?String|valueOf)\\z");
    return name.contains(reserved) ? name + u'_' : name;
}

} // namespace cel
