// The registry behind readSource().
#pragma once

#include "readers/source_format.h"

namespace cel {

/// What formats are recognised by.
struct FileHead {
    QString path;
    QByteArray bytes; ///< Up to the first 64 KiB.
    QString text;     ///< The same as text, from past any opening comments; empty if binary.

    static FileHead of(const QString& path);
};

struct SourceFormat {
    const char* name;
    SourceKind kind;
    const char* patterns; ///< For file dialogs: "*.ase *.aseprite".
    /// Must be quick, and say yes to a damaged file of its format, so that reading it can say what is wrong.
    bool (*recognizes)(const FileHead& file);
    /// Need not set the content's `kind` and `format`, list `path` in its files, or apply Source::prefix.
    SourceContent (*read)(const Source& source, const QString& path, const ReadContext& context);
};

/// In the order in which they are asked, animations first. What none of them takes is a sheet.
QList<SourceFormat> animationFormats();
QList<SourceFormat> atlasFormats();

SourceContent readSheet(const Source& source, const QString& path, const ReadContext& context);
/// The images that a source takes from the folder at `path`.
QStringList imagesOfFolder(const Source& source, const QString& path, ReadScope& scope);
SourceContent readFolder(const Source& source, const QString& path, const ReadContext& context);

} // namespace cel
