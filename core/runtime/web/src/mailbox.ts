// The calls of web_api.cpp, and what they leave in memory.
import { CNotice } from './c_api.js';
import { api as runtime, intAt, setIntAt, type Pointer } from './native.js';

const api = runtime as unknown as {
  celw_web_mailbox: () => Pointer;
  celw_web_collector: () => Pointer;
  celw_web_player_update: (player: Pointer, saved: number, seconds: number, notify: Pointer) => number;
};

const mailbox = api.celw_web_mailbox();
const noticeSize = intAt(mailbox + 4);

/** A `celw_notice_fn` that leaves notices in the mailbox. */
export const collector = api.celw_web_collector();

export const updatePlayer = api.celw_web_player_update;

/** How many notices are waiting. Read them before the next call into WebAssembly, which writes over them. */
export function takeNoticeCount(): number {
  const count = intAt(mailbox);
  setIntAt(mailbox, 0);
  return count;
}

export function waitingNotice(index: number): CNotice {
  return new CNotice(intAt(mailbox + 8) + index * noticeSize);
}

/** After `updatePlayer`: an index into the library's poses, or -1. */
export function lastPoseIndex(): number {
  return intAt(mailbox + 12);
}

/** Likewise: a number for the player's step, or -1 if what follows it cannot be told from that alone. */
export function lastStepNumber(): number {
  return intAt(mailbox + 16);
}

export function lastStepFlicks(): number {
  return intAt(mailbox + 20);
}
