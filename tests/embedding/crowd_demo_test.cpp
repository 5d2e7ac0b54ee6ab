// The real crowd demo, drawn from its vertex buffers, beside the editor's painting of each fox's pose.
#include "support/gtest.h"

#include "canvas/sprite_painting.h"
#include "export/exporter.h"

#include <herd.h>

#include <QPainter>
#include <QProcess>

namespace cel::test {
namespace {

TEST(CrowdDemo, DrawsWhatTheEditorDraws)
{
    constexpr std::size_t count = 2 * rt::Crowd::shareSize + 100;
    Sandbox sandbox;
    const QString path = sandbox.copySample(repoPath("resources/samples/hero"));
    const LoadedProject sample = open(path);
    Diagnostics diagnostics;
    Progress progress;
    runExports(sample.project, sample.art, path, {ExportTarget()}, progress, diagnostics, Replacing::AnyFile);
    const QString celb = sandbox.path("export/runtime/hero.celb");
    ASSERT_EQ(QProcess::execute(CELWRIGHT_CROWD_DEMO,
                                {celb, QString::number(count), "--shot", sandbox.path("shot.png")}),
              0);

    demo::Herd herd(libraryOf(sample), count);
    for (int tick = 0; tick < 60; ++tick)
        herd.update();
    QImage expected(QSize(demo::viewWidth, demo::viewHeight) * demo::viewsAcross(count),
                    QImage::Format_RGB32);
    expected.fill(0xff27304f);
    QPainter painter(&expected);
    QSet<std::uint32_t> poses;
    for (std::size_t fox = 0; fox < count; ++fox) {
        ui::Viewport view;
        view.pan({herd.positions()[fox].x, herd.positions()[fox].y});
        ui::paintPose(painter, view, sample.art, herd.crowd().pose(fox));
        poses.insert(herd.crowd().pose(fox).number());
    }
    EXPECT_GT(poses.size(), 20);
    EXPECT_TRUE(QImage(sandbox.path("shot.png")).convertToFormat(QImage::Format_RGB32) == expected);
}

} // namespace
} // namespace cel::test
