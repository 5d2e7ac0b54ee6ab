// Sorting images into the choices of a wardrobe, by their paths.
#pragma once

#include "import/importer.h"

namespace cel {

struct LayerFile {
    QString path;
    QSize size{};
    /// Its folders and its stem. Sorting takes out what names the animation, which leaves the choice.
    QStringList trail{};
    QString animation{};   ///< Empty for a sheet that holds them all.
    bool isBehind = false; ///< It is the side of its choice that the body hides.
};

/// One look of one layer: a file, or a file for each animation or frame.
struct Choice {
    QStringList trail;
    bool isBehind = false;
    QList<LayerFile> files{};
};

/// The plain images among the inputs and in their folders. Any other art is added to `others`. None if
/// there are more files than `most`.
QList<LayerFile> imagesGiven(const QStringList& inputs, const ImportOptions& options,
                             const ReadContext& context, QStringList& others, qsizetype most);
/// The images of the sheets and folders that the project's clips show, less folders of more than `most`.
QList<LayerFile> imagesWithClips(const Project& project, const Art& art, qsizetype most);

/// The folders whose images are frames, and so no choices: those that the project reads so, any with the same
/// names in it, and numbered ones that have a twin.
QSet<QString> foldersOfFrames(const QList<LayerFile>& files, const Project& project);
/// Moves the animation out of each trail, as in `red/idle`, `idle/red` and `red_idle`.
QList<LayerFile> withAnimations(QList<LayerFile> files, const QSet<QString>& frameFolders);

/// The files of each trail, in the order of the first.
QList<Choice> choicesOf(const QList<LayerFile>& files);

} // namespace cel
