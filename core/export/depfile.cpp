#include "export/depfile.h"

#include "base/files.h"
#include "base/text.h"
#include "export/overwrite_guard.h"
#include "export/real_paths.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cel {
namespace {

/// Some characters have no escape. Make finds the file with a wildcard in the place of each; and Ninja, which
/// would take `?` for a gap between two names, takes this for a part of one that is missing. A match
/// with `%` in it would turn the rule into a pattern.
QString withWildcards(QString path, const QRegularExpression& alsoThese)
{
    static const QRegularExpression unspellable(R"([\x00-\x1f;|*?\\<>^`]|^[~=]|[&): ]\z)");
    // `sprites (1)` would be a member of an archive.
    if (!path.isEmpty() && QStringView(u"): ").contains(path.back()) && QFileInfo(path).isDir())
        path += u'/';
    if (!path.contains(unspellable) && !path.contains(alsoThese))
        return path;
    return path.replace(QRegularExpression(unspellable.pattern() + R"(|[=\[])"), "[!%]");
}

QString asPrerequisite(QString pattern)
{
    return pattern.replace(u'$', "$$").replace(u' ', "\\ ").replace(u'#', "\\#").replace(u':', "\\:");
}

QString asRuleTarget(const QString& pattern)
{
    return asPrerequisite(pattern).replace(u'%', "\\%").replace(u'=', "$(strip =)");
}

/// Rules with no recipes, laid out as depfileOf() does it.
bool isOurDepfile(QByteArray bytes)
{
    const QByteArrayList lines = bytes.replace("\r\n", "\n").split('\n');
    const qsizetype gap = lines.indexOf(QByteArray());
    if (gap < 2 || lines.size() < 2 * gap + 1 || !lines.first().endsWith(": \\"))
        return false;
    const auto isPrerequisite = [](const QByteArray& line) { return line.startsWith("  "); };
    const auto isBareRule = [](const QByteArray& line) {
        return line.contains(':') && !line.startsWith('\t');
    };
    return std::all_of(lines.begin() + 1, lines.begin() + gap, isPrerequisite) &&
           std::all_of(lines.begin() + gap + 1, lines.end() - 1, isBareRule) && lines.last().isEmpty();
}

} // namespace

QByteArray depfileOf(const QStringList& outputs, const QStringList& inputs)
{
    static const QRegularExpression nothingMore("(?!)");
    static const QRegularExpression equalsSign("=");
    static const QRegularExpression bracket(R"(\[)");

    QStringList targets;
    for (const QString& output : outputs)
        targets.append(asRuleTarget(withWildcards(output, bracket)));
    const QString head = targets.join(u' ') + u':';
    QString rule = head;
    // With a rule of its own, an input that is deleted makes Make export again instead of stopping.
    QString bareRules;
    for (const QString& input : inputs) {
        // In the first name, `=` would set a variable.
        const QString pattern = withWildcards(input, bareRules.isEmpty() ? equalsSign : nothingMore);
        rule += " \\\n  " + asPrerequisite(pattern);
        bareRules += asRuleTarget(pattern) + ":\n";
        // Ninja needs `a[1]` as it is, but to Make that is `a1` if there is one. Ninja sees no prerequisite
        // where no space follows the colon.
        if (const QString forMake = withWildcards(input, bracket); input.contains(u'[') && forMake != pattern)
            bareRules += head + asPrerequisite(forMake) + u'\n' + asRuleTarget(forMake) + ":\n";
    }
    return QString(rule + "\n\n" + bareRules).toUtf8();
}

bool planDepfile(ExportPlan& plan, const QString& path, const QStringList& outputs, const QStringList& inputs,
                 Replacing replacing, Diagnostics& diagnostics)
{
    RealPaths paths;
    const QString real = paths.of(path);
    const auto isAmong = [&](const QStringList& files) {
        return std::ranges::any_of(files, [&](const QString& file) { return paths.of(file) == real; });
    };
    if (isAmong(inputs)) {
        diagnostics.error({path}, Tr::tr("this is a source of the project, so it cannot be the depfile"));
        return false;
    }
    if (isAmong(outputs)) {
        diagnostics.error({path}, Tr::tr("the export writes this file, so it cannot be the depfile"));
        return false;
    }
    if (!canHoldFile(real, diagnostics))
        return false;

    const QByteArray bytes = depfileOf(outputs, inputs);
    Diagnostics ignored;
    const std::optional<QByteArray> old = QFile::exists(real) ? readFile(real, ignored) : QByteArray();
    if (replacing == Replacing::OwnFiles && !(old && (old->isEmpty() || isOurDepfile(*old))))
        plan.objections.error({path}, Tr::tr("it is no depfile of Celwright's"));
    if (old != bytes)
        plan.changes.append({real, bytes});
    return true;
}

} // namespace cel
