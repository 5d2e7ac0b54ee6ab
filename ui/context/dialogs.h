// The few things that are modal: files, failures, losing work, and waiting.
#pragma once

#include "base/diagnostic.h"
#include "base/progress.h"

#include <functional>

class QWidget;

namespace cel::ui {

/// These give an empty path if the user cancels.
QString askForFile(QWidget* parent, const QString& title, const QString& folder, const QString& filter);
QStringList askForFiles(QWidget* parent, const QString& title, const QString& folder, const QString& filter);
QString askForFolder(QWidget* parent, const QString& title, const QString& folder);
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& filter,
                       const QString& suffix);

/// True if the user takes the `remedy`, which is the text of a second button.
bool showFailure(QWidget* parent, const QString& headline, const Diagnostics& diagnostics,
                 const QString& remedy = {});

/// The index of the button that was pressed. Enter presses the first, and Esc the last.
int askChoice(QWidget* parent, const QString& headline, const QString& detail, const QStringList& buttons);

/// Whether the user presses `action`. Both Enter and Esc decline. Of a long list, the rest is behind a
/// button.
bool askToGoAhead(QWidget* parent, const QString& headline, const QString& detail, const QStringList& list,
                  const QString& action);

/// What questions call the project at `path`: `hero` for hero.celw, or "Untitled".
QString projectName(const QString& path);

enum class UnsavedChoice : quint8 { Save, Discard, Cancel };
UnsavedChoice askAboutUnsaved(QWidget* parent, const QString& name);

/// Runs `work` on another thread and waits for it. If it takes a while, shows its progress and a Cancel
/// button. False if it was cancelled or ran out of memory. `work` may read the project, which cannot change
/// meanwhile.
bool runTask(QWidget* parent, const QString& title, const std::function<void(Progress&)>& work);

/// Whether a dialog, the palette or a drag is under way, during which the project must not change by itself.
bool userIsBusy();

} // namespace cel::ui
