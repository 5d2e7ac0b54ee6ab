// The commands of `celwright`. Each returns the exit status.
#pragma once

#include "import/importer.h"

namespace cel::cli {

inline constexpr int success = 0;
inline constexpr int badInput = 1;
inline constexpr int wrongUsage = 2;

/// What is left empty comes from the project's saved target, or is the default.
struct ExportOptions {
    std::optional<QString> format;
    std::optional<QString> folder;
    std::optional<int> maxSize;
    std::optional<int> padding;
    std::optional<int> extrude;
};

int runImport(const QStringList& inputs, const QString& projectPath, const ImportOptions& options);
int runInfo(const QString& projectPath, bool asJson);
int runCheck(const QString& projectPath);
int runSimulate(const QString& dataPath, const QString& scenarioPath);
int runExport(const QString& projectPath, const ExportOptions& options);

} // namespace cel::cli
