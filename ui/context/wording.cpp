#include "context/wording.h"

#include "base/text.h"
#include "model/timing.h"

#include <QAction>
#include <QFileInfo>
#include <QTextDocument>

namespace cel::ui {

QString secondsText(double seconds, int decimals)
{
    return fill(Wording::tr("%1 s"), QString::number(seconds, 'f', decimals));
}

QString millisecondsText(rt::Flicks time)
{
    return fill(Wording::tr("%1 ms"), qRound(static_cast<double>(time.count()) / flicksPerMs));
}

QString sizeText(QSize size)
{
    return fill(Wording::tr("%1 × %2 px"), size.width(), size.height());
}

QString factsText(const QString& first, const QString& second)
{
    return fill(Wording::tr("%1, %2"), first, second);
}

QString menuText(QString name)
{
    // After a tab would come the shortcut.
    return name.replace(u'&', "&&").replace(u'\t', u' ');
}

QString tipText(const QString& text)
{
    return Qt::mightBeRichText(text) ? Qt::convertFromPlainText(text) : text;
}

QString shortcutText(const QAction& action)
{
    return action.shortcut().toString(QKeySequence::NativeText);
}

QStringList wrapNames()
{
    return {Wording::tr("Once"), Wording::tr("Loop"), Wording::tr("Ping-pong")};
}

QStringList paceUnitNames()
{
    return {Wording::tr("fps"), Wording::tr("ms"), Wording::tr("ticks")};
}

QStringList anchorNames()
{
    return {Wording::tr("Top left"),    Wording::tr("Top centre"),    Wording::tr("Top right"),
            Wording::tr("Centre left"), Wording::tr("Centre"),        Wording::tr("Centre right"),
            Wording::tr("Bottom left"), Wording::tr("Bottom centre"), Wording::tr("Bottom right"),
            Wording::tr("Custom")};
}

QStringList parameterTypeNames()
{
    return {Wording::tr("Bool"), Wording::tr("Int"), Wording::tr("Float"), Wording::tr("Trigger")};
}

QString titleOf(const Source& source, SourceKind kind)
{
    if (!source.recolors.isEmpty())
        return source.name;
    return QFileInfo(source.path).fileName() + (kind == SourceKind::Folder ? "/" : "");
}

QString iconNameOf(SourceKind kind)
{
    return QStringList{"image", "folder", "atlas", "animate"}.at(static_cast<int>(kind));
}

QString sentencesOf(const Diagnostics& diagnostics)
{
    constexpr qsizetype mostShown = 8;
    QStringList sentences;
    for (const Diagnostic& diagnostic : diagnostics.list().mid(0, mostShown)) {
        const QString text = diagnostic.cause.left(1).toUpper() + diagnostic.cause.mid(1);
        const bool asks = text.endsWith(u'?') || text.endsWith(u'？');
        sentences.append(asks ? text : fill(Wording::tr("%1.", "makes a sentence of a message"), text));
    }
    return sentences.join(u'\n');
}

QString sourceFilter()
{
    return Wording::tr("Sheets, atlases and animations (%1)").arg(sourceNamePatterns().join(u' '));
}

QString fromText(const Rule& rule)
{
    const QString from = rule.from.contains(anyState) ? Wording::tr("Any") : rule.from.join(", ");
    return rule.except.isEmpty() ? from : fill(Wording::tr("%1 except %2"), from, rule.except.join(", "));
}

} // namespace cel::ui
