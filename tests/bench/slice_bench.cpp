// Finding the islands of a large sheet, and how importing an atlas grows with its frames.
#include "bench.h"

#include "base/text.h"
#include "import/importer.h"
#include "large_sheet.h"
#include "slicing/islands.h"
#include "slicing/slicing_detection.h"
#include "support/fixtures.h"

#include <benchmark/benchmark.h>

#ifdef CELWRIGHT_HAS_OPENCV
#include <opencv2/imgproc.hpp>
#endif

#include <iostream>
#include <stdexcept>

namespace cel::bench {
namespace {

constexpr double nanosecondsPerMs = 1e6;

#ifdef CELWRIGHT_HAS_OPENCV
/// OpenCV is handed a ready 8-bit mask and outputs that are allocated already, while we start from 32-bit
/// pixels. It also writes an image of labels, which it cannot be told to leave out.
void compareWithOpenCv(const QImage& sheet, double ours)
{
    cv::setNumThreads(1);
    cv::Mat mask(sheet.height(), sheet.width(), CV_8U);
    for (int y = 0; y < sheet.height(); ++y) {
        std::transform(rowOf(sheet, y), rowOf(sheet, y) + sheet.width(), mask.ptr(y),
                       [](QRgb pixel) { return pixel == 0 ? 0 : 255; });
    }
    cv::Mat labels;
    cv::Mat stats;
    cv::Mat centroids;
    const auto label = [&] { return cv::connectedComponentsWithStats(mask, labels, stats, centroids, 8); };
    // OpenCV counts the background too.
    if (label() - 1 != Islands(sheet, 0, 1).rects().size())
        throw std::logic_error("OpenCV finds another number of islands");
    const double theirs = nanosecondsOf(label);
    print("opencv_ms", theirs / nanosecondsPerMs);
    print("islands_vs_opencv", ours / theirs);
}
#else
void compareWithOpenCv(const QImage& /*sheet*/, double /*ours*/)
{
    std::cerr << "This was built without OpenCV, so there is no islands_vs_opencv.\n";
}
#endif

/// A TexturePacker atlas of different 8 × 8 px frames in clips of ten, on a page that just holds them.
QString writeAtlas(const test::Sandbox& sandbox, int frames)
{
    constexpr int side = 8;
    constexpr int columns = 250;
    QImage page = clearImage(QSize(columns, frames / columns) * side);
    QStringList entries;
    for (int frame = 0; frame < frames; ++frame) {
        const QPoint at = QPoint(frame % columns, frame / columns) * side;
        copyPixels(test::distinctPixels({side, side}, frame), page, at);
        entries.append(fill(R"("move%1/frame_%2.png": {"frame": {"x": %3, "y": %4, "w": 8, "h": 8}, )"
                            R"("rotated": false, "trimmed": false, "sourceSize": {"w": 8, "h": 8}, )"
                            R"("spriteSourceSize": {"x": 0, "y": 0, "w": 8, "h": 8}})",
                            frame / 10, frame % 10, at.x(), at.y()));
    }
    sandbox.write("page.png", page);
    return sandbox.write("atlas.json", R"({"frames": {)" + entries.join(",\n").toUtf8() +
                                           R"(}, "meta": {"image": "page.png"}})");
}

/// From the files to a project in memory, with nothing cached.
double timeImport(int frames)
{
    const test::Sandbox sandbox;
    const QString atlas = writeAtlas(sandbox, frames);
    return nanosecondsOf([&] {
        ImageCache images;
        Progress progress;
        Diagnostics diagnostics;
        const auto result = importInto({}, {atlas}, {}, {images, progress, diagnostics});
        if (!result || result->project.sources.first().frames.size() != frames)
            throw std::logic_error("the atlas did not import whole: " + diagnostics.text().toStdString());
    });
}

void timeSheet()
{
    const QImage sheet = largeSheet(64);
    const Slicing defaults;
    const double islands = nanosecondsOf(
        [&] { benchmark::DoNotOptimize(Islands(sheet, defaults.mergeDistance, defaults.minSize).rects()); });
    print("islands_ms", islands / nanosecondsPerMs);
    compareWithOpenCv(sheet, islands);
    print("detection_ms",
          nanosecondsOf([&] { benchmark::DoNotOptimize(guessSlicing(sheet, "sheet")); }) / nanosecondsPerMs);
}

void slice()
{
    timeSheet();
    const double few = timeImport(5'000);
    const double many = timeImport(50'000);
    print("import_5000_ms", few / nanosecondsPerMs);
    print("import_50000_ms", many / nanosecondsPerMs);
    print("import_50000_vs_5000", many / few);
}

[[maybe_unused]] const bool isSliceRegistered = registerBenchmark("slice", slice);

} // namespace
} // namespace cel::bench
