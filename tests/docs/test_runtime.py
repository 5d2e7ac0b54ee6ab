"""The samples in C++ and C."""

from reader import Reader
from samples import sample


class Games(Reader):
    def setUp(self) -> None:
        super().setUp()
        self.edit("hero.celw", '"rect": [43, 3, 18, 22]', '"rect": [43, 3, 18, 22], "properties": {"damage": 5}')
        self.shell("celwright export hero.celw --format runtime -o data; cp data/hero.celb .")

    def test_cpp(self) -> None:
        self.write("fighter.celw", self.read("hero.celw"))
        self.edit("fighter.celw", '"fps": 3,', '"fps": 3, "boxes": [{"name": "hurt", "rect": [10, 9, 12, 23]}],')
        self.shell("celwright export fighter.celw --format runtime -o fight")
        self.shell("celwright export hero.celw --format names-cpp -o .")
        self.shell("mkdir -p art/fox; cp hero.png art/fox/run.png; cp hero_hurt.png art/fox/hurt.png")
        self.shell(sample("readme-commands"))
        self.shell("cp export/runtime/fox.{celb,png} .")
        self.assertEqual(self.play("game.cpp").splitlines(), [
            "draw fox.png down to 200", "playing run",
            "remove spark_4",
            "footstep", "state run", "state attack",
            "draw hero.png flipped down to 200", "strike 71 171 18 22 for 5",
            "hear step from 7", "pose hero_2", "pose hurt_0", "pose hero_0",
            "health 15",
            "reloaded attack_2 3",
            "names run 1",
        ])

    def test_c(self) -> None:
        self.assertEqual(self.play("game.c"), "play hero-sounds/step.wav\ndraw hero.png down to 200\nhero_2\n")
