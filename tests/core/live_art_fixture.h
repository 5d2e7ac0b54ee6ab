#pragma once

#include "support/gtest.h"

#include "base/text.h"
#include "celw/project_file.h"
#include "compile/compile.h"
#include "document/headless_project.h"
#include "import/importer.h"

#include <stdexcept>

namespace cel::test {

/// A figure with a head, a body and legs, standing in the middle of a cell. Its shape depends on `pose`, and
/// its colours on `tint` too.
inline QImage posedFigure(int pose, QSize cell = {24, 24}, int tint = 0)
{
    const QSize body(cell.width() * (8 + pose * 3 % 7) / 24, cell.height() * (7 + pose * 2 % 5) / 24);
    const QSize limb = cell / 6;
    const QPoint corner((cell.width() - body.width()) / 2, cell.height() - 2 - limb.height() - body.height());
    const int seed = pose + 40 * tint;
    QImage image = onCanvas(cell, corner, distinctPixels(body, seed));
    copyPixels(distinctPixels(limb, seed), image, corner + QPoint(pose % 4, -limb.height()));
    copyPixels(distinctPixels(limb, seed), image, corner + QPoint(pose % 3, body.height()));
    return image;
}

inline QImage posedSheet(const QList<int>& poses, QSize cell = {24, 24}, int tint = 0, int rows = 1)
{
    const int columns = static_cast<int>(poses.size()) / rows;
    QImage sheet = clearImage({cell.width() * columns, cell.height() * rows});
    for (int i = 0; i < poses.size(); ++i)
        copyPixels(posedFigure(poses[i], cell, tint), sheet,
                   {cell.width() * (i % columns), cell.height() * (i / columns)});
    return sheet;
}

/// A saved project that is open while its art changes.
struct LiveArt {
    Sandbox sandbox;
    Document document;
    QString path = sandbox.path("p.celw");
    Diagnostics messages;

    void import(const QString& input, const ImportOptions& options = {})
    {
        Progress progress;
        ImageCache images;
        const auto result = importInto({}, {sandbox.path(input)}, options, {images, progress, messages});
        saveProject(result.value().project, path, messages);
        reopen();
    }

    void reopen() { document.adopt(open(path)); }
    void save() { document.save(path, messages); }

    /// What the editor does when it hears of a change.
    void rescan()
    {
        Progress progress;
        document.takeArt(document.art().refreshed(*document.images(), progress).value_or(document.art()));
    }

    void edit(const QString& clip, const std::function<void(Clip&)>& change)
    {
        const Id id = clipNamed(clip).id;
        document.edit("edit", [&](Project& project, Selection&) { modify(project.clips, id, change); });
    }

    [[nodiscard]] const Clip& clipNamed(const QString& name) const
    {
        const Clip* clip = findNamed(document.project().clips, name);
        if (clip == nullptr)
            throw std::runtime_error("no clip " + name.toStdString() + " among " + clipNames().toStdString());
        return *clip;
    }

    [[nodiscard]] QString clipNames() const { return namesOf(document.project().clips).join(u' '); }
    [[nodiscard]] QByteArray text() const { return serializeProject(document.project(), path); }
    [[nodiscard]] QString errors() const
    {
        return checkProject(document.project(), document.art(), path).text(Severity::Error);
    }

    /// The saved project as the command line would bring it up to date.
    [[nodiscard]] QByteArray textHeadless() const
    {
        Progress progress;
        Diagnostics notes;
        return serializeProject(readUpToDate(path, progress, notes).value().project, path);
    }

    [[nodiscard]] QList<QImage> shownBy(const QString& clip) const
    {
        QList<QImage> images;
        for (const Key& key : clipNamed(clip).keys) {
            const Frame* frame = document.art().frame(key.frame);
            images.append(frame != nullptr ? frame->image.untrimmed() : QImage());
        }
        return images;
    }

    /// Each key's events, or a dash.
    [[nodiscard]] QString eventsOf(const QString& clip) const
    {
        QStringList events;
        for (const Key& key : clipNamed(clip).keys)
            events.append(key.events.isEmpty() ? "-" : namesOf(key.events).join(u'+'));
        return events.join(u' ');
    }
};

inline QList<QImage> posedFigures(const QList<int>& poses, QSize cell = {24, 24}, int tint = 0)
{
    QList<QImage> figures;
    for (const int pose : poses)
        figures.append(posedFigure(pose, cell, tint));
    return figures;
}

} // namespace cel::test
