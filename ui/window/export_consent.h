#pragma once

#include "export/built_export.h"

#include <QCoreApplication>

class QWidget;

namespace cel::ui {

/// Asks before a project file first exports outside its own folder. A yes is kept in the user's settings,
/// where no project can put one.
class ExportConsent {
    Q_DECLARE_TR_FUNCTIONS(cel::ui::ExportConsent)

public:
    explicit ExportConsent(QWidget& window) : m_window(&window) {}

    /// Removes the exports that would write to folders which the user refuses, and returns those folders.
    QStringList keepAllowed(QList<BuiltExport>& exports);
    /// A refusal is remembered until this is called, so that saving does not ask again and again.
    void forgetRefusals() { m_refused.clear(); }

private:
    QWidget* m_window;
    QHash<QString, QStringList> m_refused; ///< Folders, by project.
};

} // namespace cel::ui
