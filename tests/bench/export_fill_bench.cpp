// How tightly the packer packs, beside other packers and beside atlases that other tools made.
#include "export_bench.h"

#include "base/json.h"
#include "bench.h"
#include "export/exporter.h"
#include "packing/packer.h"
#include "support/fixtures.h"

#include <QDir>

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>

#include <cmath>
#include <random>
#include <stdexcept>

namespace cel::bench {
namespace {

constexpr int largestPage = 4096;

double areaOf(QSize size)
{
    return static_cast<double>(size.width()) * size.height();
}

/// 300 icons, 120 figures and 30 backdrops.
QList<QSize> mixedSizes()
{
    std::mt19937 random(1);
    QList<QSize> sizes;
    for (const auto& [count, least, most] : {std::tuple{300, 8, 48}, {120, 48, 128}, {30, 128, 320}}) {
        const auto side = [&random, least = least, most = most] {
            return least + static_cast<int>(random() % (most - least + 1));
        };
        for (int i = 0; i < count; ++i)
            sizes.append(QSize{side(), side()});
    }
    return sizes;
}

/// Its best, of both its methods at each width. It cannot rotate.
double stbArea(const QList<QSize>& sizes, const QList<int>& widths)
{
    std::vector<stbrp_rect> rects;
    for (const QSize size : sizes)
        rects.push_back({0, size.width(), size.height(), 0, 0, 0});
    std::vector<stbrp_node> nodes(largestPage);
    double best = areaOf({largestPage, largestPage});
    for (const int width : widths) {
        for (const int method :
             {STBRP_HEURISTIC_Skyline_BL_sortHeight, STBRP_HEURISTIC_Skyline_BF_sortHeight}) {
            stbrp_context context;
            stbrp_init_target(&context, width, largestPage, nodes.data(), largestPage);
            stbrp_setup_heuristic(&context, method);
            if (stbrp_pack_rects(&context, rects.data(), static_cast<int>(rects.size())) == 0)
                continue;
            QRect used;
            for (const stbrp_rect& rect : rects)
                used |= QRect(rect.x, rect.y, rect.w, rect.h);
            best = std::min(best, areaOf(used.size()));
        }
    }
    return best;
}

double maxRectsArea(const QList<QSize>& sizes, const QList<int>& widths)
{
    const auto pair = [](QSize size) { return Json::list({size.width(), size.height()}); };
    return runProgram({"node", peerScript("pack_sizes.js"), writeJson(Json::listOf(sizes, pair)),
                       writeJson(Json::listOf(widths, std::identity()))})
        .trimmed()
        .toDouble();
}

struct Atlas {
    const char* path;
    int padding; ///< The smallest gap between its frames.
    bool rotates;
};

constexpr std::array<Atlas, 19> atlases{{
    {"cocos-plist/format0-no-metadata/ghosts.plist", 1, false},
    {"cocos-plist/format1/v1.plist", 2, false},
    {"cocos-plist/format2-duelyst/boss_andromeda.plist", 1, false},
    {"cocos-plist/format2-rotated/v2.plist", 2, true},
    {"cocos-plist/format3-aliases/grossini-aliases.plist", 2, false},
    {"cocos-plist/format3-rotated/v3.plist", 2, true},
    {"libgdx-atlas/dawnlike-large/Dawnlike.atlas", 2, false},
    {"libgdx-atlas/new-syntax-rotated/SingleTrimmedPageAtlasMap.atlas", 2, true},
    {"libgdx-atlas/old-syntax-multipage/MultipleTrimmedPageAtlasMap.atlas", 2, true},
    {"libgdx-atlas/spine4-pma/dragon-skeleton.atlas", 2, true},
    {"phaser-multiatlas/npc/npc_01.json", 0, false},
    {"starling-xml/kenney-enemies/enemies.xml", 0, false},
    {"starling-xml/kenney-robot/character_robot_sheet.xml", 0, false},
    {"starling-xml/starling-rotated/atlas.xml", 1, true},
    {"texturepacker-json/array-rotated-pivots/cityscene.json", 2, true},
    {"texturepacker-json/flash-utf16/p1_walk.json", 0, false},
    {"texturepacker-json/pixi-hash-rotated-anchors/building1.json", 2, true},
    {"texturepacker-json/pixi-multipack/multi-pack-0.json", 0, false},
    {"texturepacker-json/sunny-land-array/atlas.json", 2, false},
}};

double repackedArea(const Project& project, const Art& art, const Atlas& atlas)
{
    Progress progress;
    Diagnostics diagnostics;
    const ExportSettings settings{atlas.path,
                                  {.padding = atlas.padding, .border = 0, .rotate = atlas.rotates}};
    const ExportJob job{settings, project, art, progress, diagnostics};
    const std::optional<PackedAtlas> packed = packAtlas(job, {Rotation::Clockwise});
    if (!packed || packed->spots.isEmpty())
        throw std::logic_error(std::string(atlas.path) +
                               " was not packed: " + diagnostics.text().toStdString());
    double area = 0;
    for (const PackedAtlas::Page& page : packed->pages)
        area += areaOf(page.size);
    return area;
}

double medianOf(QList<double> values)
{
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace

void compareFill()
{
    const QList<QSize> sizes = mixedSizes();
    double drawn = 0;
    for (const QSize size : sizes)
        drawn += areaOf(size);
    // The others need a width, so they are given many.
    QList<int> widths;
    for (int percent = 70; percent <= 145; percent += 5)
        widths.append(static_cast<int>(std::sqrt(drawn) * percent / 100));
    const auto ourArea = [&](bool rotate) {
        return areaOf(packRectangles(sizes, {}, {.rotate = rotate}, Progress()).first().size);
    };
    print("fill_percent", 100 * drawn / ourArea(true));
    print("fill_upright_percent", 100 * drawn / ourArea(false));
    print("fill_stb_rect_pack_percent", 100 * drawn / stbArea(sizes, widths));
    print("fill_maxrects_packer_percent", 100 * drawn / maxRectsArea(sizes, widths));
}

// Many are padded to a power of two, so each is also measured with its clear border cropped away.
void repackCorpus()
{
    QList<double> ratios;
    QList<double> croppedRatios;
    for (const Atlas& atlas : atlases) {
        Project project;
        project.sources.append({.name = "atlas", .path = test::corpusPath(atlas.path)});
        ImageCache images;
        Progress progress;
        const Art art = Art::load(project, images, progress);
        double theirs = 0;
        double cropped = 0;
        for (const QString& file : art.files()) {
            if (!hasImageName(file) || !QFileInfo::exists(file))
                continue;
            const FrameImage page = FrameImage::from(test::loadImage(file));
            theirs += areaOf(page.size);
            cropped += areaOf(page.pixels.size());
        }
        const double ours = repackedArea(project, art, atlas);
        const std::string name =
            "repack_" + QFileInfo(atlas.path).dir().dirName().replace(u'-', u'_').toStdString();
        print(name + "_kilopixels", ours / 1000);
        print(name + "_their_kilopixels", theirs / 1000);
        ratios.append(ours / theirs);
        croppedRatios.append(ours / cropped);
    }
    print("repack_median_area_vs_theirs", medianOf(ratios));
    print("repack_median_area_vs_theirs_cropped", medianOf(croppedRatios));
    print("repack_worst_area_vs_theirs_cropped",
          *std::max_element(croppedRatios.begin(), croppedRatios.end()));
}

} // namespace cel::bench
