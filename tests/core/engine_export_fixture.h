#pragma once

#include "support/gtest.h"

#include "base/json.h"
#include "base/text.h"
#include "export/exporter.h"
#include "import/importer.h"

namespace cel::test {

/// Builds a project in memory, exports it to out/, and imports what that gives.
class EngineExport : public testing::Test {
protected:
    void addFrame(const QString& name, const QImage& image)
    {
        const QString path = sandbox.write(fill("art/%1.png", project.sources.size()), image);
        project.sources.append({.name = name, .path = path, .frames = {{name, {image.rect()}}}});
    }

    static QList<Key> keysOf(const QStringList& frames)
    {
        QList<Key> keys;
        for (const QString& frame : frames)
            keys.append({.frame = frame});
        return keys;
    }

    static Art artOf(const Project& of)
    {
        ImageCache images;
        Progress progress;
        return Art::load(of, images, progress);
    }

    bool run(const QString& format, const PackOptions& packing = {})
    {
        messages = {};
        Progress progress;
        const auto summary = runExport(project, artOf(project), sandbox.path("hero.celw"),
                                       {format, sandbox.path("out/" + format), packing}, progress, messages);
        folder = sandbox.path("out/" + format);
        files = summary ? summary->files : QStringList();
        return summary.has_value();
    }

    [[nodiscard]] QString out(const QString& file) const { return folder + u'/' + file; }
    [[nodiscard]] QString text(const QString& file) const { return QString::fromUtf8(contentsOf(out(file))); }

    /// It must import with no warning.
    [[nodiscard]] Project imported(const QString& file, const ImportOptions& options = {}) const
    {
        ImageCache images;
        Progress progress;
        Diagnostics diagnostics;
        const auto result = importInto({}, {out(file)}, options, {images, progress, diagnostics});
        EXPECT_EQ(diagnostics.text(Severity::Warning), "");
        return result ? result->project : Project();
    }

    Sandbox sandbox;
    Project project;
    Diagnostics messages;
    QString folder;
    QStringList files;
};

} // namespace cel::test
