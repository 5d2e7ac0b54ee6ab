// Reads the structs of celwright.h, once, into plain objects.
import { intAt, textAt, type Fields, type Pointer } from './native.js';
import type * as types from './types.js';

/** For an index that the runtime gave, which is always good. */
export function at<Item>(list: readonly Item[], index: number): Item {
  return list[index] as Item;
}

/** The indexes of one list's names. */
export class Names {
  readonly #indexes: Map<string, number>;
  readonly #noun: string;

  constructor(noun: string, names: readonly string[]) {
    this.#noun = noun;
    this.#indexes = new Map(names.map((name, index) => [name, index]));
  }

  indexOf(name: string): number {
    const index = this.#indexes.get(name);
    if (index !== undefined) return index;
    const known = [...this.#indexes.keys()];
    const choices = known.slice(0, 12).join(', ') + (known.length > 12 ? ', …' : '');
    throw new RangeError(`unknown ${this.#noun} "${name}"; there are: ${choices || 'none'}`);
  }
}

export class MachineContents {
  readonly parameters: Names;
  readonly states: Names;
  readonly #variants: Names;

  constructor(readonly info: types.MachineInfo) {
    this.parameters = new Names('parameter', namesOf(info.parameters));
    this.states = new Names('state', info.states);
    this.#variants = new Names('variant', info.variants);
  }

  trigger(name: string): number {
    const index = this.parameters.indexOf(name);
    if (at(this.info.parameters, index).type !== 'trigger') throw new TypeError(`"${name}" is not a trigger`);
    return index;
  }

  variant(name: string): number {
    return name === '' ? -1 : this.#variants.indexOf(name);
  }
}

export class Contents {
  readonly pages: types.Page[];
  readonly frames: types.Frame[];
  readonly clips: types.ClipInfo[];
  readonly events: types.EventInfo[];
  readonly machines: MachineContents[];
  readonly poses: types.Pose[];
  readonly clipNames: Names;
  readonly machineNames: Names;

  constructor(fields: Fields) {
    const counts = fields.ints('status', 'pages', 'frames', 'clips', 'events', 'machines', 'poses');
    const frames = new Map<Pointer, types.Frame>();
    this.pages = fields.list(counts.pages, readPage);
    this.frames = fields.list(counts.frames, (item) => {
      const frame = readFrame(item);
      frames.set(item.start, frame);
      return frame;
    });
    this.clips = fields.list(counts.clips, readClip);
    this.events = fields.list(counts.events, readEvent);
    this.machines = fields.list(counts.machines, (item) => new MachineContents(readMachine(item)));
    this.poses = fields.list(counts.poses, (item) => readPose(item, frames, this.clips));
    this.clipNames = new Names('clip', namesOf(this.clips));
    this.machineNames = new Names('machine', namesOf(this.machines.map((machine) => machine.info)));
  }

  /** The object for a `celw_pose*` that is not null. */
  poseAt(pose: Pointer): types.Pose {
    return this.poses[intAt(pose + 4)] as types.Pose; // Not through at(), which is slow for seeing every kind of list.
  }

  machine(name: string): MachineContents {
    return at(this.machines, this.machineNames.indexOf(name));
  }
}

function namesOf(list: readonly { name: string }[]): string[] {
  return list.map((item) => item.name);
}

export function readValue(fields: Fields): types.Value | undefined {
  const number = fields.double();
  const text = fields.int();
  const type = fields.int();
  return type === 1 ? number : type === 2 ? textAt(text) : undefined;
}

function readPage(fields: Fields): types.Page {
  return { file: fields.text(), ...fields.ints('width', 'height'), premultiplied: fields.flag() };
}

function readFrame(fields: Fields): types.Frame {
  return {
    name: fields.text(),
    ...fields.ints('page', 'x', 'y', 'w', 'h', 'offsetX', 'offsetY', 'width', 'height'),
  };
}

function readClip(fields: Fields): types.ClipInfo {
  return {
    duration: fields.double(),
    name: fields.text(),
    wrap: at(['once', 'loop', 'pingpong'] as const, fields.int()),
    keyCount: fields.int(),
  };
}

function readEvent(fields: Fields): types.EventInfo {
  return { name: fields.text(), sound: fields.text() || undefined, volume: fields.float() };
}

function readParameter(fields: Fields): types.ParameterInfo {
  const initial = fields.double();
  fields.double(); // The trigger's buffer.
  return {
    initial,
    name: fields.text(),
    type: at(['bool', 'int', 'float', 'trigger'] as const, fields.int()),
  };
}

function readMachine(fields: Fields): types.MachineInfo {
  const name = fields.text();
  const counts = fields.ints('parameters', 'states', 'variants', 'rules');
  return {
    name,
    parameters: fields.list(counts.parameters, readParameter),
    states: fields.list(counts.states, (state) => state.text()),
    variants: fields.list(counts.variants, (variant) => variant.text()),
  };
}

function readPoint(fields: Fields): types.Point {
  return { name: fields.text(), x: fields.float(), y: fields.float(), angle: fields.float() };
}

function readBox(fields: Fields): types.Box {
  return {
    name: fields.text(),
    x: fields.float(),
    y: fields.float(),
    w: fields.float(),
    h: fields.float(),
    properties: Object.fromEntries(
      fields.list(fields.int(), (property) => [property.text(), readValue(property.struct())] as const),
    ),
  };
}

function readPose(fields: Fields, frames: Map<Pointer, types.Frame>, clips: types.ClipInfo[]): types.Pose {
  const pose = {
    frame: frames.get(fields.int()) as types.Frame,
    index: fields.int(),
    clip: at(clips, fields.int()).name,
    key: fields.int(),
    flipped: fields.flag(),
    left: fields.float(),
    top: fields.float(),
    anchorX: fields.float(),
    anchorY: fields.float(),
  };
  const counts = fields.ints('points', 'boxes');
  return {
    ...pose,
    points: fields.list(counts.points, readPoint),
    boxes: fields.list(counts.boxes, readBox),
  };
}
