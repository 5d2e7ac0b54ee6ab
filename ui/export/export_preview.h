#pragma once

#include "base/latest_job.h"
#include "export/exporter.h"
#include "export/target_choice.h"

#include <QTimer>

namespace cel::ui {

/// One file of an export.
struct PreviewFile {
    OutputFile file;
    std::optional<PackedAtlas::Page> page{};
    QImage thumbnail{}; ///< Null if it is no image, or one of very many.

    [[nodiscard]] bool isImage() const { return hasImageName(file.name); }
    [[nodiscard]] QImage decoded() const;
};

/// Makes the chosen target's files on another thread, and writes none of them.
class ExportPreview : public QObject {
    Q_OBJECT

public:
    enum class State : quint8 { Working, Ready, Cancelled };
    struct Result {
        QList<PreviewFile> files; ///< Pages first. None after an error.
        Diagnostics diagnostics;
    };

    ExportPreview(Document& document, TargetChoice& targets, QObject* parent);

    /// It works only while it is active.
    void setActive(bool active);
    void cancel();
    void restart();

    [[nodiscard]] State state() const { return m_state; }
    /// From 0 to 1.
    [[nodiscard]] double fraction() const { return m_job.fraction(); }
    /// The last that was finished, which is out of date while it is working.
    [[nodiscard]] const Result& result() const { return m_result; }

signals:
    void stateChanged();
    void resultChanged();

private:
    void start();
    void deliver(const Result& result);
    void setState(State state);

    Document& m_document;
    TargetChoice& m_targets;
    bool m_active = false;
    State m_state = State::Cancelled;
    Result m_result;
    QTimer m_lull;
    LatestJob<Result> m_job;
};

} // namespace cel::ui
