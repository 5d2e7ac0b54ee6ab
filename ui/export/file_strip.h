#pragma once

#include "export/export_preview.h"

#include <QListWidget>

namespace cel::ui {

/// `12.3 kB`
QString bytesText(qint64 bytes);
/// `94% full`
QString fillText(double share);

/// A card for each file of an export, in the order of the preview's result.
class FileStrip : public QListWidget {
    Q_OBJECT

public:
    explicit FileStrip(const ExportPreview& preview);

    /// Null if there are no files.
    [[nodiscard]] const PreviewFile* chosen() const;

signals:
    /// Another file was chosen, or the same was made anew.
    void chosenChanged();

private:
    void refresh();

    const ExportPreview& m_preview;
    QString m_chosenName; ///< By the user.
};

} // namespace cel::ui
