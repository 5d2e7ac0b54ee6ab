"""The sample on the page about characters."""

import json
import shutil

from manual import ROOT
from reader import Reader
from samples import sample


class Characters(Reader):
    def test_the_torso_pumps_as_soon_as_the_legs_run(self) -> None:
        shutil.copytree(ROOT / "resources/samples/ranger", self.folder / "ranger")
        project = json.loads(self.read("ranger/ranger.celw"))
        project["characters"] = [json.loads(sample("characters-parts"))]
        self.write("ranger/ranger.celw", json.dumps(project))
        self.write("run.json", '{"character": "ranger", "ticks": 1, "inputs": [{"tick": 1, "set": {"vx": 90}}]}')
        rows = map(json.loads, self.shell("celwright simulate ranger/ranger.celw run.json").splitlines())
        self.assertEqual([[part.get("clip", part["frame"]) for part in row["parts"]] for row in rows],
                         [["stand", "hold", "hat/wizard_0", "carry"], ["run", "pump", "hat/wizard_1", "carry"]])
