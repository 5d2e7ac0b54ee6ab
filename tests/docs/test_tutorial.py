"""The tutorial's game. tests/ui takes its steps in the editor."""

import subprocess

from manual import ROOT
from reader import ENVIRONMENT, Reader
from samples import sample


class Tutorial(Reader):
    def test_the_hero_falls_and_lands(self) -> None:
        if subprocess.run(["pkg-config", "--exists", "SDL2_image"], check=False).returncode != 0:
            self.skipTest("the game needs SDL2_image")
        self.shell("celwright export hero.celw --format runtime")
        self.write("game.cpp", sample("tutorial-game"))
        self.write("CMakeLists.txt", sample("tutorial-cmake"))
        *building, playing = sample("tutorial-build").splitlines()
        self.shell("\n".join([f'CELWRIGHT="{ROOT}"', *building]))

        with subprocess.Popen(["timeout", "--preserve-status", "120", playing], cwd=self.folder, encoding="utf-8",
                              env={**ENVIRONMENT, "SDL_VIDEODRIVER": "dummy"}, stdout=subprocess.PIPE) as game:
            assert game.stdout is not None
            printed = [game.stdout.readline(), game.stdout.readline()]
            game.terminate()  # SDL makes this a request to quit.
        self.assertEqual((printed, game.returncode), (["fall\n", "idle\n"], 0))
