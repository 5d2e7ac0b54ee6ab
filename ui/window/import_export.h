#pragma once

#include "context/editor.h"
#include "document/art_watcher.h"
#include "export/export_plan.h"
#include "window/export_consent.h"
#include "window/offer_bar.h"

namespace cel::ui {

/// The commands that bring art in and write exports out. It also keeps the art up to date.
class ImportExport : public QObject {
    Q_OBJECT

public:
    /// `saveUntitled` gives a project its file, or returns false.
    ImportExport(Editor& editor, QWidget& window, std::function<bool()> saveUntitled);

    void addCommands();
    void import(const QStringList& paths);
    void exportOnSave();
    [[nodiscard]] QWidget* offerBar() const { return m_offerBar; }

private:
    enum class ExportReason : quint8 { Asked, Saved };

    /// What is needed to do the last import in another way.
    struct LastImport {
        QStringList paths{};
        QList<ImportWay> ways{};
        bool isUndoStep = false;
    };

    /// With no `way`, the likeliest. False if nothing was imported.
    bool import(const QStringList& paths, std::optional<ImportWay> way);
    void importAgain(ImportWay way);
    /// One undo step. Returns what to tell the user.
    QString takeImport(const LayeredResult& result, const Art& art, const Diagnostics& diagnostics);
    /// Does not wait for the watcher. False if it was cancelled.
    bool catchUpWithArt();
    void tellOfArt(const QList<ArtChange>& changes);
    void exportAll();
    void exportTargets(const QList<ExportTarget>& targets, ExportReason reason);
    /// Asks before it replaces others' files. None after an error, or if the user cancels.
    std::optional<ExportPlan> write(const QList<BuiltExport>& built, Diagnostics& diagnostics);
    [[nodiscard]] QString fromProject(const QString& path) const;
    [[nodiscard]] QStringList linesOn(const Diagnostics& found) const;
    [[nodiscard]] QStringList linesOn(const ExportPlan& done) const;

    Editor& m_editor;
    Document& m_document;
    QWidget* m_window;
    std::function<bool()> m_saveUntitled;
    ArtWatcher m_watcher;
    ExportConsent m_consent;
    OfferBar* m_offerBar;
    LastImport m_lastImport;
};

} // namespace cel::ui
