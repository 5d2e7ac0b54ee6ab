#pragma once

#include <QString>

namespace cel {

/// What one `stat` of a path tells, following links. It is several times as quick as a QFileInfo, which also
/// turns each time into the local zone's.
struct FileStatus {
    /// Special is a pipe, a socket or a device, whose reading might never end.
    enum class Kind : quint8 { Missing, File, Folder, Special };

    Kind kind = Kind::Missing;
    qint64 size = 0;
    qint64 changedNs = 0; ///< Since 1970. It moves even if the file is replaced by an older one.

    static FileStatus of(const QString& path);

    [[nodiscard]] bool exists() const { return kind != Kind::Missing; }
    [[nodiscard]] bool isFile() const { return kind == Kind::File; }
    [[nodiscard]] bool isFolder() const { return kind == Kind::Folder; }
    /// File times are coarser than the clock, so this errs towards yes. A time in the future is another
    /// machine's clock, not a change.
    [[nodiscard]] bool mayHaveChangedSince(qint64 msSinceEpoch) const;
    bool operator==(const FileStatus&) const = default;
};

} // namespace cel
