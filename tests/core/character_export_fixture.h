#pragma once

#include "core/export_fixture.h"

#include "base/json.h"

#include <QPainter>

namespace cel::test {

/// A doll with hair and an oversize cape, and a knight whose legs carry a torso that carries a sword.
class CharacterExport : public ExportTest {
protected:
    static constexpr QSize canvas{160, 160};
    static constexpr QPoint middle{80, 80};

    void SetUp() override
    {
        sandbox.write("body.png", stripOf({12, 16}, {1, 2, 3, 4}));
        sandbox.write("long.png", sheetOf({12, 16}, {3, 2, 4, 5}, {11, 12, -1, 14}));
        sandbox.write("short.png", sheetOf({12, 16}, {5, 3, 5, 2}, {21, 21, 23, 24}));
        sandbox.write("cape.png", sheetOf({25, 23}, {1, 9, 14, 6}, {31, 32, 33, 34}));
        sandbox.write("torso.png", sheetOf({8, 8}, {1, 1, 5, 6}, {41, 42, 43, 44}));
        sandbox.write("sword.png", sheetOf({10, 4}, {1, 1, 9, 2}, {51}));
        sandbox.write("coin.png", stripOf({8, 8}, {61}));
        project = open(sandbox.write("hero.celw", QByteArray(R"({"celwright": 1,
 "sources": [
  {"name": "body", "path": "body.png", "slice": {"strip": 4}},
  {"name": "long", "path": "long.png", "slice": {"strip": 4, "skipEmpty": false}},
  {"name": "short", "path": "short.png", "slice": {"strip": 4}},
  {"name": "cape", "path": "cape.png", "slice": {"strip": 4}},
  {"name": "torso", "path": "torso.png", "slice": {"strip": 4}},
  {"name": "sword", "path": "sword.png", "slice": {"strip": 1}},
  {"name": "coin", "path": "coin.png", "slice": {"strip": 1}}],
 "clips": [
  {"name": "stand", "ms": 100, "points": {"hip": [6, 7]}, "keys": ["body_0"]},
  {"name": "run", "ms": 100, "points": {"hip": [7, 6]}, "boxes": [{"name": "hurt", "rect": [2, 2, 8, 12]}], "keys": [
   {"frame": "body_1", "move": [5, 0], "events": ["step"]}, {"frame": "body_2", "flip": true}]},
  {"name": "hold", "ms": 100, "points": {"hand": [6, 3, 270]}, "keys": ["torso_0"]},
  {"name": "arms/run", "ms": 40, "points": {"hand": [6, 4]}, "keys": ["torso_0", {"frame": "torso_1", "events": ["puff"]}]},
  {"name": "swing", "ms": 50, "wrap": "once", "behind": ["sword"], "keys": [
   {"frame": "torso_2", "points": {"hand": [3, 3, 180]}}, {"frame": "torso_3", "points": {"hand": [3, 3, 90]}, "behind": []}]},
  {"name": "sword", "anchor": [1, 2], "boxes": [{"name": "hit", "rect": [4, 1, 6, 2], "properties": {"damage": 3}}], "keys": ["sword_0"]},
  {"name": "coin", "keys": ["coin_0"]}],
 "skins": [
  {"name": "hair/long", "sources": {"body": "long"}},
  {"name": "hair/short", "sources": {"body": "short"}},
  {"name": "cape", "sources": {"body": "cape"}}],
 "machines": [
  {"name": "legs", "parameters": [{"name": "vx", "type": "float"}], "states": [{"name": "stand"}, {"name": "run"}],
   "rules": [{"from": "*", "to": "run", "when": "vx != 0"}, {"from": "*", "to": "stand"}]},
  {"name": "arms", "parameters": [{"name": "attack", "type": "trigger"}, {"name": "running", "type": "bool"}],
   "states": [{"name": "hold"}, {"name": "run", "clip": "arms/run"}, {"name": "swing"}],
   "rules": [{"from": "*", "to": "run", "when": "running"}, {"from": "hold", "to": "swing", "when": "attack"},
             {"from": "*", "to": "hold", "when": "atEnd"}]}],
 "characters": [
  {"name": "doll", "parts": [
   {"name": "cape", "follows": "body", "skin": "cape", "hidden": true},
   {"name": "body", "machine": "legs"},
   {"name": "hair", "follows": "body", "skin": "hair/long"}]},
  {"name": "knight", "parts": [
   {"name": "legs", "machine": "legs"},
   {"name": "torso", "machine": "arms", "on": "legs", "at": "hip", "feeds": {"running": "legs.run"}},
   {"name": "sword", "clip": "sword", "on": "torso", "at": "hand", "turn": true}]}]})")))
                      .project;
    }

    /// Each cell has distinct pixels in `drawn`, or none for a negative seed.
    static QImage sheetOf(QSize cell, QRect drawn, const QList<int>& seeds)
    {
        QImage sheet = clearImage({cell.width() * static_cast<int>(seeds.size()), cell.height()});
        for (int index = 0; index < seeds.size(); ++index) {
            if (seeds[index] >= 0)
                copyPixels(distinctPixels(drawn.size(), seeds[index]), sheet,
                           drawn.topLeft() + QPoint(index * cell.width(), 0));
        }
        return sheet;
    }

    testing::AssertionResult exports(const ExportTarget& target)
    {
        return run(target) ? testing::AssertionSuccess()
                           : testing::AssertionFailure() << messages.text().toStdString();
    }

    /// As a game draws it, from the pages of the `runtime` export.
    [[nodiscard]] QImage drawn(const rt::Library& library, const rt::Character& character) const
    {
        QImage image = clearImage(canvas);
        QPainter painter(&image);
        for (const rt::PlacedPose& placed : character.poses()) {
            if (placed.pose.source().w == 0)
                continue;
            painter.setTransform(QTransform::fromTranslate(middle.x() + placed.at.x, middle.y() + placed.at.y)
                                     .rotate(placed.degrees));
            painter.drawImage(-middle, drawPose(library, out(), placed.pose, canvas));
        }
        return image;
    }

    [[nodiscard]] Json jsonOf(const QString& format, const QString& name = "hero") const
    {
        Diagnostics diagnostics;
        return readJsonFile(sandbox.path(fill("export/%1/%2.celwright.json", format, name)), diagnostics)
            .value();
    }

    static const Json& itemNamed(const Json& holder, const QString& list, const QString& name)
    {
        for (const Json& item : holder.find(list)->items) {
            if (item.find(u"name")->text == name)
                return item;
        }
        throw std::runtime_error("there is no " + name.toStdString());
    }

    /// With spaces between.
    static QString namesAt(const Json& holder, const QString& list)
    {
        QStringList names;
        const Json* found = holder.find(list);
        for (const Json& item : found != nullptr ? found->items : std::vector<Json>())
            names.append(item.find(u"name")->text);
        return names.join(u' ');
    }

    Clip& clipNamed(const QString& name) { return *std::ranges::find(project.clips, name, &Clip::name); }
};

} // namespace cel::test
