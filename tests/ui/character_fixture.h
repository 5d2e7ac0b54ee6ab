#pragma once

#include "animate_fixture.h"

#include "animate/character/part_list.h"
#include "animate/character/wardrobe.h"

namespace cel::test {

/// The base of the tests of characters and skins in Animate.
class CharacterFixture : public AnimateFixture {
protected:
    static constexpr int characters = 4;
    static constexpr int skins = 5;
    static constexpr QRgb legsColor = 0xff2040c0;
    static constexpr QRgb torsoColor = 0xff20a040;
    static constexpr QRgb swordColor = 0xffd0d0d0;
    static constexpr QRgb longColor = 0xffe0a020;
    static constexpr QRgb shortColor = 0xff803010;

    /// A strip of cells of 16 × 16, each with one block.
    void writeBlocks(const QString& name, int cells, const QRect& block, QRgb color)
    {
        QImage image(16 * cells, 16, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        for (int cell = 0; cell < cells; ++cell) {
            for (int y = block.top(); y <= block.bottom(); ++y) {
                for (int x = block.left(); x <= block.right(); ++x)
                    image.setPixel(16 * cell + x, y, color);
            }
        }
        QVERIFY(image.save(user->sandbox.write(name + ".png", QByteArray())));
    }

    /// Legs carry a torso, which has hair and carries a sword. Short hair lacks the torso's last frame.
    void openKnight()
    {
        writeBlocks("legs", 2, {4, 8, 8, 8}, legsColor);
        writeBlocks("torso", 3, {2, 4, 12, 12}, torsoColor);
        writeBlocks("sword", 1, {0, 6, 16, 4}, swordColor);
        writeBlocks("long", 3, {2, 0, 12, 4}, longColor);
        writeBlocks("short", 2, {5, 2, 6, 2}, shortColor);
        user->window().openOrImport({user->sandbox.write("knight.celw", R"({
"celwright": 1, "requires": ["characters", "skins"],
"sources": [
  {"name": "legs", "path": "legs.png", "slice": {"strip": 2}},
  {"name": "torso", "path": "torso.png", "slice": {"strip": 3}},
  {"name": "sword", "path": "sword.png", "slice": {"strip": 1}},
  {"name": "long", "path": "long.png", "slice": {"strip": 3}},
  {"name": "short", "path": "short.png", "slice": {"strip": 2}}],
"clips": [
  {"name": "sword", "anchor": [0, 8], "boxes": [{"name": "hit", "rect": [8, 5, 8, 6]}], "keys": ["sword_0"]},
  {"name": "stand", "anchor": [8, 16], "points": {"hip": [8, 8]}, "keys": ["legs_0"]},
  {"name": "run", "anchor": [8, 16], "points": {"hip": [10, 8]}, "keys": ["legs_0", "legs_1"]},
  {"name": "swing", "anchor": [8, 16], "points": {"hand": [4, 10]}, "keys": ["torso_0", "torso_1", "torso_2"]}],
"skins": [
  {"name": "gold", "sources": {"torso": "long"}},
  {"name": "boots", "sources": {"legs": "short"}},
  {"name": "hair/long", "sources": {"torso": "long"}},
  {"name": "hair/short", "sources": {"torso": "short"}}],
"machines": [
  {"name": "arms", "parameters": [{"name": "running", "type": "bool"}], "states": [{"name": "swing"}],
   "variants": [{"name": "still", "clips": {"swing": "swing"}}]},
  {"name": "legs", "states": [{"name": "stand"}, {"name": "run", "group": "going"}]}],
"characters": [{"name": "knight", "parts": [
  {"name": "legs", "machine": "legs"},
  {"name": "torso", "machine": "arms", "on": "legs", "at": "hip"},
  {"name": "hair", "follows": "torso", "skin": "hair/long"},
  {"name": "sword", "clip": "sword", "on": "torso", "at": "hand", "turn": true}]}]})")});
        user->openItem(characters, "knight");
    }

    const Character& character() { return *user->document().character(); }
    const CharacterPart& part(const QString& name) { return *findNamed(character().parts, name); }
    ui::PartList* partList() { return user->find<ui::PartList>("character.parts"); }
    qsizetype indexOfPart(const QString& name) { return namesOf(character().parts).indexOf(name); }
    QPointF partRow(const QString& name) { return partList()->rowOf(indexOfPart(name)).center(); }
    void openPart(const QString& name) { user->click(partList(), partRow(name)); }
    void pickSkin(const QString& tiles, const QString& skin)
    {
        auto* view = user->find<ui::SkinTiles>(tiles);
        user->click(view->viewport(), view->tileOf(skin).center());
    }
    /// A spot on the canvas, in pixels from the character's position.
    QPointF spot(double x, double y)
    {
        return canvas()->groundPosition() + QPointF(x, y) * canvas()->viewport().scale();
    }
    QRgb colorAt(double x, double y) { return canvas()->grab().toImage().pixel(spot(x, y).toPoint()); }
};

} // namespace cel::test
