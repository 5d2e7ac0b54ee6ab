// How the editor names and measures things, wherever they appear.
#pragma once

#include "model/project.h"
#include "readers/source_format.h"

#include <QCoreApplication>

class QAction;

namespace cel::ui {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

/// `0.583 s`
QString secondsText(double seconds, int decimals = 3);
/// `83 ms`
QString millisecondsText(rt::Flicks time);
/// `64 × 32 px`
QString sizeText(QSize size);

/// Two facts side by side: `64 × 32 px, 8 frames`
QString factsText(const QString& first, const QString& second);
/// For a menu or a check box, which would take an ampersand for a mnemonic.
QString menuText(QString name);
/// For a tooltip, which would take a name such as `<b>` for markup.
QString tipText(const QString& text);
/// Empty if the command has none. The user can change it, so do not keep it.
QString shortcutText(const QAction& action);

/// These are in the order of their enumerations.
QStringList wrapNames();
QStringList paceUnitNames();
QStringList anchorNames();
QStringList parameterTypeNames();

/// Its file's name, and a slash if that is a folder.
QString titleOf(const Source& source, SourceKind kind);
QString iconNameOf(SourceKind kind);
/// The first few causes, a line each.
QString sentencesOf(const Diagnostics& diagnostics);
/// For file dialogs.
QString sourceFilter();
/// What a rule's `from` and `except` say.
QString fromText(const Rule& rule);

} // namespace cel::ui
