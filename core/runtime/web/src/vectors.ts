import { CVec2 } from './c_api.js';
import { allocate } from './native.js';
import type { Vec2 } from './types.js';

export const zero: Vec2 = Object.freeze({ x: 0, y: 0 });

/** Most are zero, and so need no object of their own. */
export function vector(x: number, y: number): Vec2 {
  return x === 0 && y === 0 ? zero : { x, y };
}

const written = new CVec2(allocate(CVec2.size));

/** The `celw_vec2*` for C to write to. Call `writtenVector` straight afterwards. */
export const vectorRoom = written.at;

export function writtenVector(): Vec2 {
  return vector(written.x, written.y);
}
