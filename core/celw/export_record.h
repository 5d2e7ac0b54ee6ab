// The hidden file in which a target lists what it has exported to a folder. docs/export-files.md describes
// it.
#pragma once

#include <QStringList>

namespace cel {

struct RecordedFile {
    QString name;      ///< Relative to the record's folder, and never outside it.
    QByteArray digest; ///< From contentDigest().
    QByteArray part;   ///< From partDigest().
    bool isOwn = true; ///< Otherwise the target only uses it, having found just the file that it wanted.
};

struct ExportRecord {
    QString path; ///< From exportRecordPath(), so it stands for the target.
    /// A name is there more than once after a merge, or an export that was cut short.
    QList<RecordedFile> files{};

    [[nodiscard]] QString format() const;
    [[nodiscard]] bool isOfSameProjectAs(const ExportRecord& other) const;
    /// The same files, in any order, give the same bytes.
    [[nodiscard]] QByteArray bytes() const;
};

/// Tells a project by the way to it from the folder, which is the same in every clone and is not given away.
/// Both paths are real.
QString exportRecordPath(const QString& folder, const QString& projectPath, const QString& format,
                         const QString& baseName);

/// Lines that make no sense are passed over.
QList<ExportRecord> exportRecordsIn(const QString& folder);

/// The same for text whichever way its lines end.
QByteArray contentDigest(const QByteArray& bytes);
/// Stands for a target's `only`.
QByteArray partDigest(QStringList only);

} // namespace cel
