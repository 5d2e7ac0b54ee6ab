// The projects that come with the editor, inside its own file.
#pragma once

#include "base/diagnostic.h"

#include <QImage>

#include <optional>

namespace cel::ui {

struct Sample {
    QString name; ///< Of its folder and its project.
    QString title;
    QString description;
    QSize cell; ///< Of the sheet that is named after it.

    [[nodiscard]] QImage picture() const;
    /// Copies it to a new folder among the user's documents, and gives the path of the project there.
    std::optional<QString> makeCopy(Diagnostics& diagnostics) const;
};

QList<Sample> samples();

} // namespace cel::ui
