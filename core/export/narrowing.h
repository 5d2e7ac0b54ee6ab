// Cutting a project down to the part that is to be exported.
#pragma once

#include "export/export_content.h"

#include <QSet>

namespace cel {

/// Whether it is one of `folders`, or within one.
bool isInFolders(const QString& name, const QStringList& folders);

/// Some of a project's clips, frames, machines and characters.
struct ItemChoice {
    bool isAll = false;
    QStringList folders{};
    QSet<Id> items{}; ///< Besides those in the folders.

    [[nodiscard]] bool covers(const QString& name) const { return isAll || isInFolders(name, folders); }
    template <class Item>
    [[nodiscard]] bool has(const Item& item) const
    {
        return items.contains(item.id) || covers(item.name);
    }
};

/// Art that was there for something which is not exported. It stays only if it is still shown.
struct SpareFrames {
    QSet<QString> frames{};
    QSet<QString> sources{};

    [[nodiscard]] bool isEmpty() const { return frames.isEmpty() && sources.isEmpty(); }
};

struct Narrowing {
    ItemChoice choice{};
    std::optional<QStringList> skins{}; ///< Skins, or folders of them. None is all.
    bool unusedFrames = false;
    SpareFrames spare{};

    static Narrowing of(const ExportTarget& target);
};

/// What is chosen, and all that it needs. The rest is left out with its faults.
ExportContent narrowed(const ExportContent& whole, Narrowing narrowing, const QString& projectPath,
                       Diagnostics& diagnostics);

/// Those that are chosen, and those that chosen machines and characters play.
QSet<QString> clipsChosen(const Project& project, const ItemChoice& choice);
/// Call after removing clips, with the windows that the project had.
void closeWindowsThatAreGone(Project& project, QStringList before);

QSet<QString> framesShownBy(const QList<Clip>& clips);
QList<SourceArt> artOfSources(const Project& project, const Art& art);
void keepFrames(SourceArt& art, const std::function<bool(const QString&)>& isKept);

} // namespace cel
