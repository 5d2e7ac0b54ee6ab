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

void showFailure(QWidget* parent, const QString& headline, const Diagnostics& diagnostics);

enum class UnsavedChoice : quint8 { Save, Discard, Cancel };
UnsavedChoice askAboutUnsaved(QWidget* parent, const QString& projectName);

/// Runs `work` on another thread and waits for it. If it takes a while, shows its progress and a Cancel
/// button. False if it was cancelled. `work` may read the project, which cannot change meanwhile.
bool runTask(QWidget* parent, const QString& title, const std::function<void(Progress&)>& work);

} // namespace cel::ui
