#include "export/export_plan.h"

#include "base/file_status.h"
#include "base/files.h"
#include "base/folder_above.h"
#include "base/folders.h"
#include "base/text.h"
#include "celw/export_record.h"
#include "export/overwrite_guard.h"
#include "export/real_paths.h"
#include "export/staging.h"

#include <QDir>
#include <QMap>

#include <filesystem>

namespace cel {
namespace {

/// Stands in a record for the digest of a sidecar, which its engine is free to rewrite.
constexpr const char* anyContent = "any";

/// The file that a sidecar holds the import settings of, or nothing if `name` is no sidecar's.
QString assetOfSidecar(const QString& name)
{
    return name.endsWith(u".meta") || name.endsWith(u".import") ? name.section(u'.', 0, -2) : QString();
}

/// A file as it is on the disk.
struct FoundFile {
    bool exists = false;
    bool isEmpty = false;
    QByteArray digest{}; ///< Empty if it cannot be read.

    static FoundFile at(const QString& path)
    {
        const FileStatus status = FileStatus::of(path);
        if (!status.exists())
            return {};
        Diagnostics ignored;
        const std::optional<QByteArray> bytes = readFile(path, ignored, maxImageFileBytes);
        return {true, status.isFile() && status.size == 0, bytes ? contentDigest(*bytes) : QByteArray()};
    }

    /// A power cut can leave a new file empty.
    [[nodiscard]] bool isAs(const RecordedFile& recorded) const
    {
        return isEmpty || digest == recorded.digest || recorded.digest == anyContent;
    }
};

class ExportPlanner {
public:
    ExportPlanner(Replacing replacing, Diagnostics& diagnostics)
        : m_isForced(replacing == Replacing::AnyFile), m_diagnostics(diagnostics)
    {
    }

    std::optional<ExportPlan> plan(const QList<BuiltExport>& exports, const Progress& progress)
    {
        for (const BuiltExport& built : exports)
            addTarget(built);
        for (Target& target : m_targets) {
            for (const OutputFile& file : target.built->files) {
                if (progress.cancelled() || !survey(target, file))
                    return std::nullopt;
            }
        }
        for (const Target& target : m_targets) {
            ExportSummary summary{target.built->folder};
            planWrites(target, summary);
            planRemovals(target, summary);
            m_plan.summaries.append(summary);
        }
        planRecords();
        return m_plan;
    }

private:
    struct Target {
        const BuiltExport* built;
        QDir folder; ///< Real.
        QString record;
        QByteArray part;
        QHash<QString, QString> realPaths{}; ///< Of each of its files, by name.
    };

    /// Where one or more of the targets would put a file.
    struct Slot {
        QByteArray wanted; ///< A digest.
        FoundFile found;
        bool isOwn = false; ///< One of them wrote what is there.
        bool isPlanned = false;

        [[nodiscard]] bool isUpToDate() const { return found.digest == wanted; }
    };

    struct Claim {
        QString record;
        RecordedFile file;
    };

    static QString keyOf(const QDir& folder, const QString& name)
    {
        return foldedName(folder.filePath(name));
    }

    [[nodiscard]] QList<Claim> claimsOn(const Target& target, const QString& name) const
    {
        return m_claims.values(keyOf(target.folder, name));
    }
    [[nodiscard]] bool isRunning(const Claim& claim) const { return m_after.contains(claim.record); }

    void addTarget(const BuiltExport& built)
    {
        const QDir folder(m_paths.of(built.folder));
        const bool isNewFolder = std::ranges::none_of(
            m_targets, [&](const Target& it) { return it.folder.path() == folder.path(); });
        for (const ExportRecord& record :
             isNewFolder ? exportRecordsIn(folder.path()) : QList<ExportRecord>()) {
            m_before.insert(record.path, record.files);
            for (const RecordedFile& file : record.files)
                m_claims.insert(keyOf(folder, file.name), {record.path, file});
        }
        const QString record =
            exportRecordPath(folder.path(), m_paths.of(built.projectPath), built.format, built.baseName);
        m_after.insert(record, {});
        m_targets.push_back({&built, folder, record, partDigest(built.only)});
    }

    bool survey(Target& target, const OutputFile& file)
    {
        const QString path = QDir(target.built->folder).filePath(file.name);
        const QString real = *target.realPaths.insert(file.name, m_paths.of(path));
        const QByteArray wanted = contentDigest(file.bytes);
        const QStringList alike = m_spellings.values(foldedName(real));
        if (!alike.isEmpty() && m_slots[alike.first()].wanted != wanted) {
            m_diagnostics.error({path},
                                Tr::tr("two targets would write this file; give one another folder or name"));
            return false;
        }
        if (!alike.contains(real)) {
            if (!canHoldFile(real, m_diagnostics))
                return false;
            m_spellings.insert(foldedName(real), real);
            m_slots.insert(real, {wanted, FoundFile::at(real)});
        }
        Slot& slot = m_slots[real];
        for (const Claim& claim : claimsOn(target, file.name))
            slot.isOwn |= isRunning(claim) && claim.file.isOwn && slot.found.isAs(claim.file);
        return true;
    }

    void planWrites(const Target& target, ExportSummary& summary)
    {
        // Its record was lost, or never committed.
        const bool isAllThere = m_before.value(target.record).isEmpty() &&
                                std::ranges::all_of(target.realPaths, [this](const QString& real) {
                                    return m_slots[real].isUpToDate();
                                });
        for (const OutputFile& file : target.built->files) {
            Slot& slot = m_slots[target.realPaths[file.name]];
            const QString asset = assetOfSidecar(file.name);
            const bool isSidecar = target.realPaths.contains(asset);
            const bool isOwn = owns(target, file.name, isAllThere) ||
                               (isSidecar && m_slots.value(target.realPaths[asset]).found.exists &&
                                owns(target, asset, isAllThere));
            const bool takesOver = !isOwn && !slot.isUpToDate();
            summary.files.append(file.name);
            m_after[target.record].append({file.name, isSidecar ? QByteArray(anyContent) : slot.wanted,
                                           target.part, isOwn || takesOver});
            if (slot.isUpToDate() || std::exchange(slot.isPlanned, true))
                continue;
            if (takesOver)
                takeOver(target, file.name, slot.found);
            m_plan.changes.append({target.realPaths[file.name], file.bytes});
            ++summary.changed;
        }
    }

    [[nodiscard]] bool owns(const Target& target, const QString& name, bool isAllThere) const
    {
        const QString real = target.realPaths[name];
        const Slot slot = m_slots[real];
        if (target.built->inputs.contains(foldedName(real)))
            return false;
        if (!slot.found.exists || slot.isOwn)
            return true;
        if (!slot.isUpToDate())
            return false;
        // Nothing is lost by using it, but a file that is someone else's must not become ours to replace.
        const QList<Claim> claims = claimsOn(target, name);
        const auto isOurs = [&](const Claim& it) { return it.file.isOwn && isRunning(it); };
        const auto isTheirs = [&](const Claim& it) { return it.file.isOwn && slot.found.isAs(it.file); };
        return m_isForced || std::ranges::any_of(claims, isOurs) ||
               (isAllThere && std::ranges::none_of(claims, isTheirs));
    }

    void takeOver(const Target& target, const QString& name, const FoundFile& found)
    {
        QString why = Tr::tr("there is no record that an export wrote it");
        for (const Claim& claim : claimsOn(target, name)) {
            if (!claim.file.isOwn)
                continue;
            const ExportRecord theirs{claim.record};
            if (!isRunning(claim))
                m_ousted.insert(claim.record);
            if (isRunning(claim)) {
                why = Tr::tr("it has been changed since it was exported");
            } else if (found.isAs(claim.file)) {
                why = theirs.isOfSameProjectAs({target.record})
                          ? fill(Tr::tr("it belongs to this project's %1 export"), theirs.format())
                          : Tr::tr("another project exported it, or this one did before it was moved or "
                                   "renamed");
                break;
            }
        }
        if (!m_isForced)
            m_plan.objections.error({QDir(target.built->folder).filePath(name)}, why);
    }

    void planRemovals(const Target& target, ExportSummary& summary)
    {
        QMap<QString, QList<RecordedFile>> leftOver; // In order, so that an asset comes before its sidecar.
        for (const RecordedFile& file : m_before.value(target.record)) {
            if (!file.isOwn || target.realPaths.contains(file.name))
                continue;
            if (target.built->isExcerpt && file.part != target.part)
                m_after[target.record].append(file);
            else
                leftOver[file.name].append(file);
        }
        for (const QList<RecordedFile>& versions : std::as_const(leftOver)) {
            const QString& name = versions.first().name;
            const QString path = target.folder.filePath(name);
            const FoundFile found = FoundFile::at(path);
            if (!found.exists || m_removed.contains(path))
                continue;
            if (isStillUsed(target, name, found)) {
                if (std::ranges::any_of(versions, [&](const RecordedFile& it) { return found.isAs(it); }))
                    handOver(target, name, found);
                continue;
            }
            if (const QString why = whyItStays(path, found, versions); !why.isEmpty()) {
                m_plan.notes.note({QDir(target.built->folder).filePath(name)},
                                  fill(Tr::tr("it is no longer exported, but stays, since %1"), why));
                continue;
            }
            m_removed.insert(path);
            m_plan.changes.append({path, std::nullopt});
            summary.removed.append(name);
            ++summary.changed;
        }
    }

    bool isStillUsed(const Target& target, const QString& name, const FoundFile& found)
    {
        const QString path = target.folder.filePath(name);
        if (const QString asset = assetOfSidecar(path); QFile::exists(asset) && !m_removed.contains(asset))
            return true;
        // After a change of letter case, the old name and the new are one file on some disks.
        const QString identity = m_paths.identityOf(path);
        const auto isThisFile = [&](const QString& real) {
            std::error_code error;
            return std::filesystem::equivalent(QFile(real).filesystemFileName(),
                                               QFile(path).filesystemFileName(), error);
        };
        return target.built->inputs.contains(identity) ||
               std::ranges::any_of(m_spellings.values(identity), isThisFile) ||
               std::ranges::any_of(claimsOn(target, name),
                                   [&](const Claim& it) { return !isRunning(it) && found.isAs(it.file); });
    }

    /// The targets that still use the file own it from here on, so the last of them removes it.
    void handOver(const Target& target, const QString& name, const FoundFile& found)
    {
        for (const Claim& claim : claimsOn(target, name)) {
            if (isRunning(claim) || claim.file.isOwn || !found.isAs(claim.file))
                continue;
            for (RecordedFile& file : m_before[claim.record])
                file.isOwn |= file.name == claim.file.name;
            m_heirs.insert(claim.record);
        }
    }

    QString whyItStays(const QString& path, const FoundFile& found, const QList<RecordedFile>& versions)
    {
        if (m_paths.of(path) != path)
            return Tr::tr("it lies behind a link");
        if (!FileStatus::of(path).isFile() ||
            std::ranges::none_of(versions, [&](const RecordedFile& it) { return found.isAs(it); }))
            return Tr::tr("it has been changed");
        return QFile::permissions(path).testFlag(QFile::WriteOwner) ? QString() : Tr::tr("it is read-only");
    }

    /// While files are being replaced, a record lists both the old and the new.
    void planRecords()
    {
        const bool changesFiles = !m_plan.changes.isEmpty();
        for (auto record = m_after.cbegin(); record != m_after.cend(); ++record) {
            const QString& path = record.key();
            const QByteArray after = ExportRecord{path, *record}.bytes();
            const QByteArray during = ExportRecord{path, m_before.value(path) + *record}.bytes();
            QByteArray digest = FoundFile::at(path).digest;
            if (changesFiles && std::exchange(digest, contentDigest(during)) != contentDigest(during))
                m_plan.changes.prepend({path, during});
            if (digest != contentDigest(after))
                m_plan.changes.append({path, after});
        }
        for (const QString& path : m_heirs - m_ousted)
            m_plan.changes.append({path, ExportRecord{path, m_before.value(path)}.bytes()});
        for (const QString& path : std::as_const(m_ousted)) {
            const QDir folder = QFileInfo(path).dir();
            ExportRecord rest{path, m_before.value(path)};
            rest.files.removeIf([&](const RecordedFile& file) {
                return m_slots.contains(m_paths.of(folder.filePath(file.name)));
            });
            m_plan.changes.append({path, rest.files.isEmpty() ? std::nullopt : std::optional(rest.bytes())});
        }
    }

    const bool m_isForced;
    Diagnostics& m_diagnostics;
    RealPaths m_paths;
    std::vector<Target> m_targets;
    QHash<QString, QList<RecordedFile>> m_before; ///< Every record in their folders, by its path.
    QMap<QString, QList<RecordedFile>> m_after;   ///< The targets' own.
    QMultiHash<QString, Claim> m_claims;          ///< By keyOf().
    QHash<QString, Slot> m_slots;                 ///< By real path.
    QMultiHash<QString, QString> m_spellings;     ///< Those paths, by their identity.
    QSet<QString> m_removed;
    QSet<QString> m_ousted; ///< Records whose files are taken over.
    QSet<QString> m_heirs;  ///< Records that files are handed over to.
    ExportPlan m_plan;
};

/// The folders that held only files which are now removed.
void removeEmptiedFolders(const ExportSummary& summary)
{
    const QDir folder(summary.folder);
    for (const QString& name : summary.removed) {
        QString inner = folderAbove(name);
        while (!inner.isEmpty() && folder.rmdir(inner))
            inner = folderAbove(inner);
    }
}

} // namespace

std::optional<ExportPlan> planExports(const QList<BuiltExport>& exports, Replacing replacing,
                                      const Progress& progress, Diagnostics& diagnostics)
{
    return ExportPlanner(replacing, diagnostics).plan(exports, progress);
}

bool carryOut(const ExportPlan& plan, const Progress& progress, Diagnostics& diagnostics)
{
    for (const Diagnostic& objection : plan.objections.list())
        diagnostics.error(objection.place, fill(Tr::tr("it would be replaced, but %1"), objection.cause));
    if (plan.objections.hasErrors())
        return false;
    Staging staging(diagnostics);
    for (const auto& [path, bytes] : plan.changes) {
        if (!bytes)
            staging.remove(path);
        else if (progress.cancelled() || !staging.add(path, *bytes))
            return false;
    }
    if (!staging.commit())
        return false;
    std::ranges::for_each(plan.summaries, removeEmptiedFolders);
    diagnostics.append(plan.notes);
    return true;
}

QStringList foldersOutsideProject(const BuiltExport& built)
{
    RealPaths paths;
    QStringList known{QFileInfo(paths.of(built.projectPath)).path()};
    const auto add = [&](const QString& folder) {
        if (std::ranges::none_of(known, [&](const QString& it) { return liesWithin(folder, it); }))
            known.append(folder);
    };
    add(paths.of(built.folder));
    for (const OutputFile& file : built.files)
        add(QFileInfo(paths.of(QDir(built.folder).filePath(file.name))).path());
    return known.sliced(1);
}

} // namespace cel
