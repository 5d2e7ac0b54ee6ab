#!/usr/bin/env python3
"""Draws the sheets of the top-down sample, resources/samples/knight.

Rows face right, down and up. Columns are idle (2), walk (4), guard (4) and attack (3).
The last row faces right: hurt (2) and death (4).
"""
import math
import struct
import zlib
from pathlib import Path

Cell = dict[tuple[int, int], str]

SIZE = 40
COMMON = {"o": "231a2e", "f": "f6c9a0", "e": "231a2e", "b": "5a4038", "g": "f2c14e", "w": "ffffff", "t": "bfe9f2"}
SKINS = {
    "knight": {"H": "e3e9f2", "h": "aab6cc", "d": "6f7c9c", "P": "5ee2d1", "p": "23a596",
               "C": "5b8cf0", "c": "3c5cb8"},
    "shade": {"H": "7d7394", "h": "564d6e", "d": "3a3350", "P": "ff8a7a", "p": "d1454f",
              "C": "b8475c", "c": "7e2c48", "f": "2a2238", "e": "ffd75e"},
}
BODIES = {
    "right": """
..PPPP......
.PPppPP.....
Pp.HHHHHh...
p.HHHHHhhh..
.HHHHhhhhhh.
.HHhhhddddd.
.hhhhdfffef.
.hhhhdfffef.
.dhhhhdffff.
..ddddddd...
...cCCCCC...
...cCCCCC...
...cCCCCC...
...bbbbgb...
...ccCCCc...""",
    "down": """
.....PP.....
....PPpp....
...HHPphh...
..HHHHhhhh..
.HHHHhhhhhd.
.HHddddddhd.
.hdfeffefdd.
.hdfeffefdd.
.dhdffffdhd.
..dddddddd..
..CCCCCCcc..
..CCCggCcc..
..CCCCCCcc..
..bbbggbbb..
..cCCCCCcc..""",
    "up": """
.....PP.....
....PPpp....
...HPPpph...
..HHHPphhh..
.HHHHPphhhd.
.HHHhhphhhd.
.hHhhhhhhdd.
.hhhhhhhhdd.
.dhhhhhhddd.
..dddddddd..
..CCCCCCcc..
..CCCCCCcc..
..CCCCCccc..
..bbbbbbbb..
..cCCCCccc..""",
}
SHIELDS = {
    "right": "gH\ngP\ngP\ngP\ngp\ngp\n.g",
    "down": "ggggggg\ngPPHppg\ngHHHHHg\ngPPHppg\ngPPHppg\n.gPHpg.\n..ggg..",
    "up": "ggggg\ngbbbg\ngbbbg\ngbbbg\ngbbbg\n.ggg.",
}
SHIELD_PLACES = {"right": (25, 20), "down": (17, 22), "up": (11, 17)}
HEADINGS = {"right": 0, "down": 90, "up": -90}


def stamp(cell: Cell, picture: str, left: int, top: int) -> None:
    for y, line in enumerate(picture.strip("\n").split("\n")):
        cell.update({(left + x, top + y): ink for x, ink in enumerate(line) if ink != "."})


def outlined(cell: Cell) -> Cell:
    rim = {(x + dx, y + dy): "o" for x, y in cell for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return rim | cell


def polar(degrees: float, radius: float) -> tuple[int, int]:
    angle = math.radians(degrees)
    return math.floor(20 + radius * math.cos(angle)), math.floor(22 + radius * math.sin(angle))


def figure(facing: str, stride: int = 0, bob: int = 0) -> Cell:
    """`stride` is -1, 0 or 1: which foot is forward."""
    cell: Cell = {}
    if facing == "right":
        stamp(cell, "dd\nbbb", 17 - 2 * stride, 27)
        stamp(cell, "hh\nbbb", 20 + stride, 27)
    else:
        stamp(cell, "hhh\nhhh\nbbb", 16, 26 - max(stride, 0))
        stamp(cell, "hhh\nhhh\nbbb", 21, 26 - max(-stride, 0))
    stamp(cell, BODIES[facing], 14, 12 + bob)
    if facing == "right":
        stamp(cell, "Hh\nhh\nff", 19 - 2 * stride, 22 + bob)
    else:
        stamp(cell, "Hh\nhh\nff", 14, 22 + bob + stride)
        stamp(cell, "hd\nhd\nff", 24, 22 + bob - stride)
    return outlined(cell)


def holding(body: Cell, held: Cell, facing: str) -> Cell:
    return held | body if facing == "up" else body | held


def guarding(facing: str, stride: int, bob: int) -> Cell:
    shield: Cell = {}
    left, top = SHIELD_PLACES[facing]
    stamp(shield, SHIELDS[facing], left, top + bob)
    return holding(figure(facing, stride, bob), outlined(shield), facing)


def attacking(facing: str, swing: int, trail: int) -> Cell:
    """The blade is `swing` degrees from straight ahead, and has just swept `trail` degrees."""
    angle = HEADINGS[facing] + swing
    blade = {polar(angle, half / 2): "g" if half < 16 else "w" for half in range(11, 31)}
    sweep = {polar(angle - back, 16 - half / 2): "w" if half < 2 else "t"
             for back in range(trail) for half in range(round(9 * (1 - back / trail)) + 1)}
    return holding(figure(facing, 1 if trail else 0, 1 if trail else 0), sweep | outlined(blade), facing)


def row_of(facing: str) -> list[Cell]:
    steps = [(1, 0), (0, -1), (-1, 0), (0, -1)]
    return ([figure(facing), figure(facing, bob=1)]
            + [figure(facing, *step) for step in steps]
            + [guarding(facing, *step) for step in steps]
            + [attacking(facing, -80, 0), attacking(facing, 35, 110), attacking(facing, 65, 35)])


def toppled(cell: Cell, degrees: int) -> Cell:
    """Leaning back by `degrees`, with its lowest pixel still on the ground."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    places = {(x, y): (20 + round((x - 20) * cos - (y - 21) * sin), 21 + round((x - 20) * sin + (y - 21) * cos))
              for x in range(SIZE) for y in range(SIZE)}
    turned = {place: cell[source] for place, source in places.items() if cell.get(source, "o") != "o"}
    drop = max(y for _, y in cell) - 1 - max(y for _, y in turned)
    return outlined({(x - degrees // 30, y + drop): ink for (x, y), ink in turned.items()})


def struck_row() -> list[Cell]:
    reeling = figure("right", stride=-1, bob=1)
    flash = {(x - 1, y): ink if ink == "o" else "w" for (x, y), ink in reeling.items()}
    return [flash, reeling] + [toppled(figure("right"), degrees) for degrees in (15, 40, 70, 90)]


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png(rows: list[list[Cell]], inks: dict[str, str]) -> bytes:
    def pixel(cell: Cell, x: int, y: int) -> bytes:
        return bytes.fromhex(inks[cell[x, y]] + "ff") if (x, y) in cell else bytes(4)

    lines = [b"\0" + b"".join(pixel(cell, x, y) for cell in row for x in range(SIZE))
             for row in rows for y in range(SIZE)]
    header = struct.pack(">IIBBBBB", SIZE * len(rows[0]), SIZE * len(rows), 8, 6, 0, 0, 0)
    pixels = zlib.compress(b"".join(lines), 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def main() -> None:
    folder = Path(__file__).resolve().parent.parent / "resources" / "samples" / "knight"
    rows = [row_of(facing) for facing in BODIES] + [struck_row()]
    rows[-1] += [{}] * (len(rows[0]) - len(rows[-1]))
    for name, inks in SKINS.items():
        (folder / f"{name}.png").write_bytes(png(rows, COMMON | inks))


if __name__ == "__main__":
    main()
