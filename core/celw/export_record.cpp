#include "celw/export_record.h"

#include "base/files.h"
#include "base/text.h"
#include "base/text_input.h"
#include "celw/project_file.h"

#include <QDir>
#include <QRegularExpression>

namespace cel {
namespace {

constexpr const char* recordHeading =
    "# Celwright replaces or removes only the files that it lists here. Commit this with them.\n";

/// Its groups are the format and the project.
QRegularExpressionMatch partsOfRecordName(const QString& path)
{
    static const QRegularExpression name(R"(^\.celwright-(.+)-([0-9a-f]{12})-[0-9a-f]{12}\.txt$)");
    return name.match(QFileInfo(path).fileName());
}

/// macOS takes accents apart, and other systems do not.
QByteArray shortDigest(const QString& text)
{
    constexpr qsizetype length = 6;
    return digestOf(text.normalized(QString::NormalizationForm_C).toUtf8()).first(length).toHex();
}

bool staysInItsFolder(const QString& name)
{
    return QDir::isRelativePath(name) && !name.contains(u'\\') && !name.contains(QChar::Null) &&
           std::ranges::none_of(name.split(u'/'), [](const QString& step) {
               return step.isEmpty() || step == u"." || step == u"..";
           });
}

QList<RecordedFile> recordedFilesIn(const QByteArray& text)
{
    QList<RecordedFile> files;
    for (const QByteArray& line : toUtf8(text).split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if (words.size() != 4 || (words[0] != "wrote" && words[0] != "found"))
            continue;
        const QString name = QString::fromUtf8(QByteArray::fromPercentEncoding(words[1]));
        if (staysInItsFolder(name))
            files.append({name, words[2], words[3], words[0] == "wrote"});
    }
    return files;
}

} // namespace

QString ExportRecord::format() const
{
    return partsOfRecordName(path).captured(1);
}

bool ExportRecord::isOfSameProjectAs(const ExportRecord& other) const
{
    return partsOfRecordName(path).captured(2) == partsOfRecordName(other.path).captured(2);
}

QByteArray ExportRecord::bytes() const
{
    QByteArrayList lines;
    for (const RecordedFile& file : files) {
        const QByteArrayList words{file.isOwn ? "wrote" : "found", file.name.toUtf8().toPercentEncoding("/"),
                                   file.digest, file.part};
        lines.append(words.join(' ') + '\n');
    }
    std::sort(lines.begin(), lines.end());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return recordHeading + lines.join();
}

QString exportRecordPath(const QString& folder, const QString& projectPath, const QString& format,
                         const QString& baseName)
{
    const QDir here(folder);
    return here.filePath(fill(".celwright-%1-%2-%3.txt", format,
                              QString::fromLatin1(shortDigest(here.relativeFilePath(projectPath))),
                              QString::fromLatin1(shortDigest(baseName))));
}

QList<ExportRecord> exportRecordsIn(const QString& folder)
{
    const QDir here(folder);
    QList<ExportRecord> records;
    for (const QString& name : here.entryList({".celwright-*.txt"}, QDir::Files | QDir::Hidden, QDir::Name)) {
        Diagnostics ignored;
        const QString path = here.filePath(name);
        if (partsOfRecordName(path).hasMatch())
            records.append({path, recordedFilesIn(readFile(path, ignored).value_or(QByteArray()))});
    }
    return records;
}

QByteArray contentDigest(const QByteArray& bytes)
{
    // Git tells text in the same way.
    const bool isText = !bytes.contains('\0');
    return digestOf(isText ? QByteArray(bytes).replace("\r\n", "\n") : bytes).toHex();
}

QByteArray partDigest(QStringList only)
{
    only.sort();
    return only.isEmpty() ? QByteArray("all") : shortDigest(only.join(u'\n'));
}

} // namespace cel
