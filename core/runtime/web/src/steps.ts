// Most updates of a player end within its key, or in the next. Those are only counted here, and WebAssembly has
// them when it is next called. No rule of playback is repeated: what follows a key is remembered from the first
// player that the runtime took there.
import type { Contents } from './contents.js';
import { lastStepFlicks, lastStepNumber } from './mailbox.js';
import type { Notice, Pose } from './types.js';

/** One showing of a key, in a lap at the normal speed. */
export interface Step {
  readonly pose: Pose;
  readonly flicks: number;
  next: Step | undefined;
  /** Those of going on to the next. */
  notices: readonly Notice[];
}

/** In flicks, as in web_api.cpp. */
export const mostSaved = 2 ** 30 - 1;

const stepsOf = new WeakMap<Contents, Map<number, Step>>();

/** The step that `updatePlayer` has just left a player in. */
export function lastStep(contents: Contents, pose: Pose | undefined): Step | undefined {
  const number = lastStepNumber();
  if (number < 0 || !pose) return undefined;
  const steps = stepsOf.get(contents) ?? new Map<number, Step>();
  if (steps.size === 0) stepsOf.set(contents, steps);
  if (!steps.has(number)) steps.set(number, { pose, flicks: lastStepFlicks(), next: undefined, notices: [] });
  return steps.get(number);
}
