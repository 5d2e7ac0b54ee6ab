import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import { here, readJson, work, type Exported } from "./celwright.js";
import { anchorOf, background, cell, rate, ticks, type Shot } from "./stage.js";

function run(project: string, command: string[]): string {
  // A script error does not end Godot.
  const { status, stdout, stderr } = spawnSync("timeout", ["120", ...command, "--path", project], {
    encoding: "utf8",
    env: { ...process.env, HOME: project, XDG_DATA_HOME: project, XDG_CONFIG_HOME: project, LC_ALL: "C.UTF-8" },
  });
  assert.equal(status, 0, stdout + stderr);
  return stderr;
}

/** Plays the export, which lies in a folder of a Godot 3 project: as its scene, and as bare SpriteFrames. */
export function playInGodot(exported: Exported): { scene: Shot[]; frames: Shot[] } {
  const project = mkdtempSync(path.join(work, "godot"));
  cpSync(path.join(here, "godot"), project, { recursive: true });
  cpSync(exported.folder, path.join(project, "art"), { recursive: true });
  const cells = exported.cells.map((animations, index) => ({ animations, anchor: anchorOf(index) }));
  writeFileSync(path.join(project, "show.json"), JSON.stringify({ base: exported.base, cells, cell, ticks, background }));

  run(project, ["godot3-server", "--editor", "--quit"]); // Imports the pages.
  const player = ["godot3-runner", "--audio-driver", "Dummy", "--fixed-fps", String(rate), "--script", "play.gd"];
  const messages = run(project, ["xvfb-run", "--auto-servernum", ...player]).split("\n");
  assert.deepEqual(messages.filter((line) => line.includes("ERROR") && !line.includes("locale")), []);
  return readJson(project, "shots.json") as { scene: Shot[]; frames: Shot[] };
}
