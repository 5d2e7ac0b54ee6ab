// What our runtime shows, and how an engine's pictures are judged by it.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { exportTo, readJson, simulate, work, type Exported, type TraceLine } from "./celwright.js";
import { background, cell, found, rate, ticks, type Shapes, type Shot } from "./stage.js";

/** How far from the runtime's clock an engine may be, in milliseconds. */
export interface Slack {
  early: number;
  late: number;
}
/** For the rounding of floats. */
export const exact: Slack = { early: 0.01, late: 0.01 };

/** Engines round differently when they blend, so a pixel that is partly clear may be off by this much. */
const blendingError = 2;

/** The first pixel of a cell that is not as the runtime has it. */
function differenceIn(picture: PNG, cellIndex: number, frame: PNG, anchor: number[], flip: boolean): string | undefined {
  for (let y = 0; y < cell; ++y) {
    for (let x = 0; x < cell; ++x) {
      const frameX = anchor[0] + (flip ? cell / 2 - 1 - x : x - cell / 2);
      const frameY = anchor[1] + y - cell / 2;
      const source = (frameY * frame.width + frameX) * 4;
      const isInside = frameX >= 0 && frameX < frame.width && frameY >= 0 && frameY < frame.height;
      const alpha = isInside ? frame.data[source + 3] / 255 : 0;
      const drawn = (y * picture.width + cellIndex * cell + x) * 4;
      for (let channel = 0; channel < 3; ++channel) {
        const wanted = background[channel] * (1 - alpha) + (alpha > 0 ? frame.data[source + channel] * alpha : 0);
        const actual = picture.data[drawn + channel];
        if (Math.abs(actual - wanted) > (alpha % 1 === 0 ? 0 : blendingError)) {
          return `channel ${channel} of pixel ${x}, ${y} is ${actual}, not ${wanted}`;
        }
      }
    }
  }
  return undefined;
}

function inOrder({ points = {}, boxes = [] }: Partial<Shapes>): unknown {
  const round = (numbers: number[]): number[] => numbers.map((it) => Math.round(it * 1000) / 1000 + 0);
  const asNodeName = (name: string): string => name.replace(/[.:/]/g, "_");
  return {
    points: Object.entries(points).map(([name, point]) => [asNodeName(name), ...round(point)]).sort(),
    boxes: boxes.map(({ name, rect }) => [asNodeName(name), ...round(rect)]).sort(),
  };
}

function eventsIn(lines: TraceLine[]): string[] {
  return lines.flatMap((line) => line.notices.filter((it) => it.startsWith("event:")).map((it) => it.slice("event:".length)));
}

export class Reference {
  readonly #data: string;
  readonly #frames = new Map<string, PNG>();
  readonly #flips = new Map<string, boolean[]>();
  readonly #traces = new Map<string, TraceLine[]>();

  constructor(readonly project: string) {
    const folder = mkdtempSync(path.join(work, "reference"));
    const base = path.basename(project, ".celw");
    const from = (format: string): string => exportTo(path.join(folder, format), project, format);
    this.#data = path.join(from("runtime"), `${base}.celb`);
    const frames = from("frames");
    for (const [name, file] of Object.entries(readJson(frames, "index.json") as Record<string, string>)) {
      this.#frames.set(name, PNG.sync.read(readFileSync(path.join(frames, file))));
    }
    const { clips } = readJson(project) as { clips: { name: string; keys: { flip?: boolean }[] }[] };
    for (const { name, keys } of clips) this.#flips.set(name, keys.map((key) => key.flip ?? false));
  }

  /** Throws unless each shot shows, for every clip, what the runtime does at that time. */
  check(exported: Exported, shots: Shot[], slack = exact): void {
    assert.equal(shots.length, ticks);
    assert.deepEqual(exported.cells.map(([first]) => first.clip), [...this.#flips.keys()]);
    const pictures = shots.map((shot) => PNG.sync.read(Buffer.from(shot.picture, "base64")));
    exported.cells.forEach(([first], index) => {
      // Engines drop what is left of the update in which one animation follows another.
      const late = slack.late + (first.next === undefined ? 0 : 1000 / rate);
      const traces = [this.#trace(first.clip, slack.early), this.#trace(first.clip, -late)];
      shots.forEach((shot, tick) => {
        const where = `clip "${first.clip}", tick ${tick + 1}`;
        const lines = traces.map((trace) => trace[tick]);
        const shown = this.#lineShown(first.clip, lines, pictures[tick], index, where);
        if (shot.shapes) assert.deepEqual(inOrder(shot.shapes[index]), inOrder(shown), where);
      });
      if (shots[0].events) Reference.#checkEvents(first.clip, shots.map((it) => found(it.events, "events")[index]), traces);
    });
  }

  #lineShown(clip: string, lines: TraceLine[], picture: PNG, cellIndex: number, where: string): TraceLine {
    let difference: string | undefined;
    for (const line of lines) {
      const frame = found(this.#frames.get(line.frame), line.frame);
      difference = differenceIn(picture, cellIndex, frame, line.anchor, found(this.#flips.get(clip), clip)[line.key]);
      if (difference === undefined) return line;
    }
    assert.fail(`${where} does not show key ${lines[0].key}: ${difference}`);
  }

  static #checkEvents(clip: string, byTick: NonNullable<Shot["events"]>, [early, late]: TraceLine[][]): void {
    byTick.forEach((_, tick) => {
      const where = `the events of clip "${clip}" up to tick ${tick + 1}`;
      const fired = byTick.slice(0, tick + 1).flat();
      const possible = early.slice(0, tick + 1);
      const values = fired.map(([, value]) => value).filter((value) => value !== null);
      assert.ok(fired.length >= eventsIn(late.slice(0, tick + 1)).length, where);
      assert.deepEqual(fired.map(([name]) => name), eventsIn(possible).slice(0, fired.length), where);
      assert.deepEqual(values, possible.flatMap((line) => line.values ?? []).slice(0, values.length), where);
      if (fired.length === eventsIn(possible).length) {
        assert.equal(values.length, possible.flatMap((line) => line.values ?? []).length, where);
      }
    });
  }

  /** With the runtime's clock `shiftMs` ahead. */
  #trace(clip: string, shiftMs: number): TraceLine[] {
    const key = `${shiftMs} ${clip}`;
    const timeOf = (tick: number): number => (tick === 0 ? 0 : Math.max(0, (tick * 1000) / rate + shiftMs));
    const stepsMs = Array.from({ length: ticks }, (_, tick) => timeOf(tick + 1) - timeOf(tick));
    const trace = this.#traces.get(key) ?? simulate(this.#data, clip, stepsMs);
    this.#traces.set(key, trace);
    return trace;
  }
}
