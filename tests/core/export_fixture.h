#pragma once

#include "support/gtest.h"

#include "base/text.h"
#include "export/exporter.h"

namespace cel::test {

class ExportTest : public testing::Test {
protected:
    void addFrame(const QString& name, const QImage& image)
    {
        const QString path = sandbox.write(fill("art/%1.png", project.sources.size()), image);
        project.sources.append({.name = name, .path = path, .frames = {{name, {image.rect()}}}});
    }

    bool run(const ExportTarget& target = {}) { return !runAll({target}).isEmpty(); }

    QList<ExportSummary> runAll(const QList<ExportTarget>& targets)
    {
        messages = {};
        return runExports(project, art(), sandbox.path("hero.celw"), targets, progress, messages);
    }

    std::optional<PackedAtlas> pack(const PackOptions& options, PackRules rules)
    {
        messages = {};
        return packAtlas({{sandbox.path("hero.celw"), options}, project, art(), progress, messages}, rules);
    }

    [[nodiscard]] Art art() const
    {
        ImageCache images;
        Progress unwatched;
        return Art::load(project, images, unwatched);
    }

    [[nodiscard]] QString out(const QString& file = {}) const
    {
        return sandbox.path("export/runtime/" + file);
    }
    [[nodiscard]] rt::Library exported() const
    {
        return rt::Library::loadFile(out("hero.celb").toStdString());
    }

    Sandbox sandbox;
    Project project;
    Progress progress;
    Diagnostics messages;
};

} // namespace cel::test
