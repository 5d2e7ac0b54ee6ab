// Notices are collected while WebAssembly runs, and handled once it has returned, so a handler may throw.
import { CNotice } from './c_api.js';
import { at, readValue, CharacterContents, type Contents, type MachineContents } from './contents.js';
import { pointerTo, type Pointer } from './native.js';
import type { Notice, NoticeHandler, Value } from './types.js';
import { vector, zero } from './vectors.js';

// Where the numbers of a waiting notice are kept.
const [event, state, clip, key, member, part, stride] = [0, 1, 2, 3, 4, 5, 6];

// A crowd has thousands at once, so they wait as numbers. Those before `claimed` are being delivered: a
// handler may update something else, whose notices go after them.
let numbers = new Int32Array(64 * stride);
const kinds: Notice['kind'][] = [];
const values: (Value | undefined)[] = [];
const spawns: (Pick<Notice, 'at' | 'angle' | 'flip'> | undefined)[] = [];
let count = 0;
let claimed = 0;

const collect = pointerTo((pointer) => {
  if ((count + 1) * stride > numbers.length) {
    const grown = new Int32Array(2 * numbers.length);
    grown.set(numbers);
    numbers = grown;
  }
  const notice = new CNotice(pointer);
  const start = count * stride;
  numbers[start + event] = notice.event;
  numbers[start + state] = notice.state;
  numbers[start + clip] = notice.clip;
  numbers[start + key] = notice.key;
  numbers[start + member] = notice.member;
  numbers[start + part] = notice.part;
  kinds[count] = notice.kind;
  spawns[count] =
    notice.effect < 0
      ? undefined
      : { at: vector(notice.atX, notice.atY), angle: notice.angle, flip: notice.flip };
  values[count++] = readValue(notice.value);
});

function numberOf(index: number, field: number): number {
  return numbers[index * stride + field] ?? -1;
}

function noticeAt(index: number, contents: Contents, machine: MachineContents | undefined): Notice {
  const eventIndex = numberOf(index, event);
  const stateIndex = numberOf(index, state);
  const info = eventIndex >= 0 ? contents.events[eventIndex] : undefined;
  const spawn = spawns[index];
  return {
    kind: kinds[index] as Notice['kind'],
    name: (stateIndex >= 0 ? machine?.info.states[stateIndex] : info?.name) ?? '',
    event: info,
    value: values[index],
    clip: contents.clips[numberOf(index, clip)]?.name ?? '',
    key: numberOf(index, key),
    member: numberOf(index, member),
    effect: info?.effect,
    at: spawn?.at ?? zero,
    angle: spawn?.angle ?? 0,
    flip: spawn?.flip ?? false,
  };
}

function noticeOfPart(index: number, contents: Contents, character: CharacterContents): Notice {
  const partIndex = numberOf(index, part);
  const notice = noticeAt(index, contents, character.machines[partIndex]);
  return Object.assign(notice, { part: at(character.info.parts, partIndex).name });
}

/** The `celw_notice_fn` to pass. Call `deliver` straight afterwards. */
export function collectorFor(handler: NoticeHandler | undefined): Pointer {
  return handler ? collect : 0;
}

export function deliver(
  handler: NoticeHandler | undefined,
  contents: Contents,
  source?: MachineContents | CharacterContents,
): void {
  if (count === claimed) return;
  const first = claimed;
  const end = (claimed = count);
  try {
    for (let index = first; index < end; index++)
      handler?.(
        source instanceof CharacterContents
          ? noticeOfPart(index, contents, source)
          : noticeAt(index, contents, source),
      );
  } finally {
    count = claimed = first;
  }
}
