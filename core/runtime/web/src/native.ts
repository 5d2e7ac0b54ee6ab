// The WebAssembly instance, which all libraries share, and the reading of its memory.
import { wasmBase64 } from './wasm.js';

export type Pointer = number;
type Flag = number;

/** The part of celwright.h that this package calls. */
export interface Api {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  _initialize: () => void;
  malloc: (size: number) => Pointer;
  free: (bytes: Pointer) => void;

  celw_library_load: (bytes: Pointer, size: number) => Pointer;
  celw_library_destroy: (library: Pointer) => void;
  celw_library_error: (library: Pointer) => Pointer;
  celw_library_contents: (library: Pointer) => Pointer;
  celw_library_pose: (library: Pointer, clip: number, key: number, flip: Flag) => Pointer;

  celw_player_create: (library: Pointer) => Pointer;
  celw_player_destroy: (player: Pointer) => void;
  celw_player_play: (player: Pointer, clip: number, notify: Pointer, user: Pointer) => Flag;
  celw_player_update: (player: Pointer, seconds: number, notify: Pointer, user: Pointer) => void;
  celw_player_pose: (player: Pointer) => Pointer;
  celw_player_seek: (player: Pointer, seconds: number) => void;
  celw_player_seek_key: (player: Pointer, key: number) => void;
  celw_player_position: (player: Pointer) => number;
  celw_player_set_speed: (player: Pointer, speed: number) => void;
  celw_player_speed: (player: Pointer) => number;
  celw_player_set_paused: (player: Pointer, paused: Flag) => void;
  celw_player_paused: (player: Pointer) => Flag;
  celw_player_set_flip: (player: Pointer, flip: Flag) => void;
  celw_player_flip: (player: Pointer) => Flag;
  celw_player_finished: (player: Pointer) => Flag;
  celw_player_save: (player: Pointer, bytes: Pointer, room: number) => number;
  celw_player_restore: (player: Pointer, bytes: Pointer, size: number) => Flag;
  celw_player_reload: (player: Pointer, library: Pointer) => Flag;

  celw_machine_create: (library: Pointer, machine: number) => Pointer;
  celw_machine_destroy: (machine: Pointer) => void;
  celw_machine_reset: (machine: Pointer) => void;
  celw_machine_start: (machine: Pointer, notify: Pointer, user: Pointer) => void;
  celw_machine_update: (machine: Pointer, seconds: number, notify: Pointer, user: Pointer) => void;
  celw_machine_jump_to: (machine: Pointer, state: number, notify: Pointer, user: Pointer) => Flag;
  celw_machine_set: (machine: Pointer, parameter: number, value: number) => Flag;
  celw_machine_get: (machine: Pointer, parameter: number) => number;
  celw_machine_set_flip: (machine: Pointer, flip: Flag) => void;
  celw_machine_flip: (machine: Pointer) => Flag;
  celw_machine_set_variant: (machine: Pointer, variant: number) => Flag;
  celw_machine_variant: (machine: Pointer) => number;
  celw_machine_face: (machine: Pointer, x: number, y: number) => void;
  celw_machine_pose: (machine: Pointer) => Pointer;
  celw_machine_state: (machine: Pointer) => number;
  celw_machine_position: (machine: Pointer) => number;
  celw_machine_time: (machine: Pointer) => number;
  celw_machine_at_end: (machine: Pointer) => Flag;
  celw_machine_save: (machine: Pointer, bytes: Pointer, room: number) => number;
  celw_machine_restore: (machine: Pointer, bytes: Pointer, size: number) => Flag;
  celw_machine_reload: (machine: Pointer, library: Pointer) => Flag;

  celw_crowd_create: (library: Pointer, machine: number, size: number) => Pointer;
  celw_crowd_destroy: (crowd: Pointer) => void;
  celw_crowd_resize: (crowd: Pointer, size: number) => Flag;
  celw_crowd_remove: (crowd: Pointer, member: number) => Flag;
  celw_crowd_update: (crowd: Pointer, seconds: number, notify: Pointer, user: Pointer) => void;
  celw_crowd_set: (crowd: Pointer, member: number, parameter: number, value: number) => Flag;
  celw_crowd_get: (crowd: Pointer, member: number, parameter: number) => number;
  celw_crowd_set_flip: (crowd: Pointer, member: number, flip: Flag) => Flag;
  celw_crowd_set_variant: (crowd: Pointer, member: number, variant: number) => Flag;
  celw_crowd_pose: (crowd: Pointer, member: number) => Pointer;
  celw_crowd_state: (crowd: Pointer, member: number) => number;
  celw_crowd_copy_to: (crowd: Pointer, member: number, machine: Pointer) => Flag;
  celw_crowd_copy_from: (crowd: Pointer, member: number, machine: Pointer) => Flag;
  celw_crowd_reload: (crowd: Pointer, library: Pointer) => Flag;
}

function instantiate(bytes: Uint8Array<ArrayBuffer>, imports: WebAssembly.Imports): WebAssembly.Exports {
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports;
}

export const api = instantiate(
  Uint8Array.from(atob(wasmBase64), (letter) => letter.charCodeAt(0)),
  {
    env: {
      emscripten_notify_memory_growth: () => {
        heap = new DataView(api.memory.buffer);
      },
    },
    wasi_snapshot_preview1: {
      proc_exit: () => {
        throw new RangeError('Celwright is out of memory');
      },
    },
  },
) as unknown as Api;
let heap = new DataView(api.memory.buffer);
api._initialize();

/** A C function pointer to a callback that takes two pointers. */
export function pointerTo(callback: (first: Pointer, second: Pointer) => void): Pointer {
  // A table holds only WebAssembly's own functions, so this module imports the callback and exports it again.
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const type = [1, 6, 1, 0x60, 2, 0x7f, 0x7f, 0];
  const importAsEF = [2, 7, 1, 1, 101, 1, 102, 0, 0];
  const exportAsF = [7, 5, 1, 1, 102, 0, 0];
  const { f } = instantiate(new Uint8Array([header, type, importAsEF, exportAsF].flat()), {
    e: { f: callback },
  });
  const slot = api.__indirect_function_table.grow(1);
  api.__indirect_function_table.set(slot, f);
  return slot;
}

export function intAt(at: Pointer): number {
  return heap.getInt32(at, true);
}

const utf8 = new TextDecoder();

export function textAt(at: Pointer): string {
  const bytes = new Uint8Array(heap.buffer, at);
  return utf8.decode(bytes.subarray(0, bytes.indexOf(0)));
}

function withRoom<Result>(size: number, use: (at: Pointer) => Result): Result {
  const at = api.malloc(size || 1);
  if (at === 0) throw new RangeError('Celwright is out of memory');
  try {
    return use(at);
  } finally {
    api.free(at);
  }
}

/** Lends a copy of the bytes to C. */
export function withBytes<Result>(bytes: Uint8Array, use: (at: Pointer, size: number) => Result): Result {
  return withRoom(bytes.length, (at) => {
    new Uint8Array(heap.buffer).set(bytes, at);
    return use(at, bytes.length);
  });
}

/** What one of the C API's save functions writes. */
export function savedBy(save: (at: Pointer, room: number) => number): Uint8Array {
  const size = save(0, 0);
  return withRoom(size, (at) => {
    save(at, size);
    return new Uint8Array(heap.buffer, at, size).slice();
  });
}

/** Reads a C struct's fields, which must be asked for in their order. */
export class Fields {
  #at: Pointer;

  constructor(readonly start: Pointer) {
    this.#at = start;
  }

  int(): number {
    return heap.getInt32(this.#next(4), true);
  }

  ints<Name extends string>(...names: Name[]): Record<Name, number> {
    return Object.fromEntries(names.map((name) => [name, this.int()])) as Record<Name, number>;
  }

  flag(): boolean {
    return this.int() !== 0;
  }

  float(): number {
    return heap.getFloat32(this.#next(4), true);
  }

  /** celwright.h puts these first, so they never need padding. */
  double(): number {
    return heap.getFloat64(this.#next(8), true);
  }

  text(): string {
    return textAt(this.int());
  }

  struct(): Fields {
    return new Fields(this.int());
  }

  list<Item>(count: number, read: (fields: Fields) => Item): Item[] {
    const pointers = this.struct();
    return Array.from({ length: count }, () => read(pointers.struct()));
  }

  #next(size: number): Pointer {
    this.#at += size;
    return this.#at - size;
  }
}
