"""The samples in C++ and C."""

import shutil

from manual import ROOT
from reader import Reader
from samples import sample


class Games(Reader):
    def setUp(self) -> None:
        super().setUp()
        self.shell("celwright export hero.celw --format runtime -o data; cp data/hero.celb .")

    def test_cpp(self) -> None:
        self.shell("celwright export hero.celw --format names-cpp -o .")
        self.shell("mkdir -p art/fox; cp hero.png art/fox/run.png; cp hero_hurt.png art/fox/hurt.png")
        self.shell(sample("readme-commands"))
        self.shell("cp export/runtime/fox.{celb,png} .")
        shutil.copytree(ROOT / "resources/samples/ranger", self.folder / "ranger")
        self.shell("celwright export ranger/ranger.celw --format runtime -o data; cp data/ranger.celb .")
        self.assertEqual(self.play("game.cpp").splitlines(), [
            "draw fox.png down to 200", "playing run",
            "remove spark_4",
            "footstep", "state run", "state attack",
            "draw hero.png flipped down to 200", "strike 71 171 18 22 for 2",
            "hear step from 7", "pose hero_2", "pose hurt_0", "pose hero_0",
            "health 18",
            "brawl 1 1 5 at -4",
            "part 17 wide at 100 200 turned 0", "part 23 wide at 95 180 turned 225",
            "part 13 wide at 100 191 turned 0", *["part 14 wide at 100 191 turned 0"] * 2,
            "reloaded attack_2 3",
            "names run 1",
        ])

    def test_c(self) -> None:
        self.assertEqual(self.play("game.c"), "play hero-sounds/step.wav\ndraw hero.png down to 200\nhero_2\n")
