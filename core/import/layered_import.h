// Importing art as skins of other art, as the slots of a doll, or as a part for each of a file's layers.
#pragma once

#include "import/importer.h"

namespace cel {

enum class ImportWay : quint8 {
    Plain, ///< As importInto() does.
    Skins,
    Doll,
    Parts,
};

struct Layering {
    ImportWay way = ImportWay::Plain;
    QString original{};  ///< The source that has the clips; empty to have it found.
    QString character{}; ///< The name of the doll; empty to take it from the files.
};

struct LayeredResult : ImportResult {
    QList<Id> skins{}; ///< Those that were added.
    /// The inputs' characters. The leading part of a new one plays a clip, until it is given a machine.
    QList<Id> characters{};
};

/// As importInto(). `art` is the project's.
std::optional<LayeredResult> importLayered(const Project& project, const Art& art, const QStringList& inputs,
                                           const Layering& layering, const ImportOptions& options,
                                           const ReadContext& context);

/// The ways that suit the inputs' images, the likeliest first. `Plain` is always among them.
QList<ImportWay> waysToImport(const Project& project, const Art& art, const QStringList& inputs,
                              const ImportOptions& options, ImageCache& images, Progress& progress);
/// Whether any of the sources is a file whose layers could be parts, and are not yet.
bool offersParts(const Project& project, const Art& art, const QList<Id>& sources);

} // namespace cel
