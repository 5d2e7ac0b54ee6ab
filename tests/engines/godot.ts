import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import { here, readJson, work, type Exported } from "./celwright.js";
import { anchorOf, background, cell, markOf, rate, ticks, type Shot } from "./stage.js";

function run(project: string, command: string[]): string {
  // A script error does not end Godot.
  const { status, stdout, stderr } = spawnSync("timeout", ["120", ...command, "--path", project], {
    encoding: "utf8",
    env: { ...process.env, HOME: project, XDG_DATA_HOME: project, XDG_CONFIG_HOME: project, LC_ALL: "C.UTF-8" },
  });
  assert.equal(status, 0, stdout + stderr);
  return stdout + stderr;
}

/** A Godot 3 project with the export in a folder of it. */
function projectWith(folder: string): string {
  const project = mkdtempSync(path.join(work, "godot"));
  cpSync(path.join(here, "godot"), project, { recursive: true });
  cpSync(folder, path.join(project, "art"), { recursive: true });
  run(project, ["godot3-server", "--editor"]); // Imports the pages.
  return project;
}

/** The lines that it prints, of which none may be an error. */
function runCleanly(project: string, command: string[]): string[] {
  const lines = run(project, command).split("\n");
  assert.deepEqual(lines.filter((line) => line.includes("ERROR") && !line.includes("locale")), []);
  return lines;
}

/** Runs a script, with no display, on a node that has the export's scene as its child. */
export function runScriptInGodot(folder: string, script: string): string[] {
  const project = projectWith(folder);
  writeFileSync(path.join(project, "level.gd"), script);
  return runCleanly(project, ["godot3-server", "--fixed-fps", "60", "--script", "run_level.gd"]);
}

/** Runs edit.gd in the editor. */
export function editInGodot(folder: string): string[] {
  const project = projectWith(folder);
  cpSync(path.join(project, "edit.gd"), path.join(project, "errand.gd"));
  return run(project, ["godot3-server", "--editor"]).split("\n");
}

/** Plays the export as its scene, and as bare SpriteFrames. */
export function playInGodot(exported: Exported): { scene: Shot[]; frames: Shot[] } {
  const project = projectWith(exported.folder);
  const cells = exported.cells.map((animations, index) => ({ animations, anchor: anchorOf(index) }));
  writeFileSync(path.join(project, "show.json"), JSON.stringify({ base: exported.base + markOf(exported), zoom: exported.density, cells, cell, ticks, background }));

  const player = ["godot3-runner", "--audio-driver", "Dummy", "--fixed-fps", String(rate), "--script", "play.gd"];
  runCleanly(project, ["xvfb-run", "--auto-servernum", ...player]);
  return readJson(project, "shots.json") as { scene: Shot[]; frames: Shot[] };
}

export interface Sighting {
  ms: number;
  frame: string;
  boxes: number[][];
}

/** For each animation of the cells: what the scene shows as it plays backwards from its end, straight after another. */
export function playBackwardsInGodot(exported: Exported): Sighting[][] {
  const project = projectWith(exported.folder);
  const names = exported.cells.flat().map((animation) => animation.inScene);
  writeFileSync(path.join(project, "show.json"), JSON.stringify({ base: exported.base, names, rate }));
  runCleanly(project, ["godot3-server", "--script", "play_backwards.gd"]);
  return readJson(project, "laps.json") as Sighting[][];
}

/** Plays scenarios with the exported scripts. */
export function traceInGodot(folder: string, cases: { library: string; scenario: unknown }[]): Record<string, unknown>[][] {
  const project = projectWith(folder);
  writeFileSync(path.join(project, "cases.json"), JSON.stringify(cases.map(({ library, scenario }) => ({ library, scenario }))));
  runCleanly(project, ["godot3-server", "--script", "trace.gd"]);
  return readJson(project, "traces.json") as Record<string, unknown>[][];
}

/** Draws an exported scene as it starts. Returns the folder of plain.png and flipped.png. */
export function shootInGodot(folder: string, show: unknown): string {
  const project = projectWith(folder);
  writeFileSync(path.join(project, "show.json"), JSON.stringify(show));
  runCleanly(project, ["xvfb-run", "--auto-servernum", "godot3-runner", "--audio-driver", "Dummy", "--script", "shoot.gd"]);
  return project;
}
