// Notices are collected while WebAssembly runs, and handled once it has returned, so a handler may throw.
import type { CNotice } from './c_api.js';
import { at, readValue, CharacterContents, type Contents, type MachineContents } from './contents.js';
import { collector, takeNoticeCount, waitingNotice } from './mailbox.js';
import type { Pointer } from './native.js';
import type { Notice, NoticeHandler } from './types.js';
import { vector, zero } from './vectors.js';

function readNotice(notice: CNotice, contents: Contents, machine: MachineContents | undefined): Notice {
  const { event, state, clip } = notice;
  const info = event >= 0 ? contents.events[event] : undefined;
  const spawns = notice.effect >= 0;
  return {
    kind: notice.kind,
    name: (state >= 0 ? machine?.info.states[state] : info?.name) ?? '',
    event: info,
    value: info && readValue(notice.value),
    clip: contents.clips[clip]?.name ?? '',
    key: notice.key,
    member: notice.member,
    effect: info?.effect,
    at: spawns ? vector(notice.atX, notice.atY) : zero,
    angle: spawns ? notice.angle : 0,
    flip: spawns && notice.flip,
  };
}

function readNoticeOfPart(notice: CNotice, contents: Contents, character: CharacterContents): Notice {
  const { part } = notice;
  const read = readNotice(notice, contents, character.machines[part]);
  return Object.assign(read, { part: at(character.info.parts, part).name });
}

/** The `celw_notice_fn` to pass. Call `deliver` straight afterwards. */
export function collectorFor(handler: NoticeHandler | undefined): Pointer {
  return handler ? collector : 0;
}

const none: readonly Notice[] = [];

/** All are read before any is handled, since a handler may update something else, or destroy the library. */
export function takeNotices(
  contents: Contents,
  source?: MachineContents | CharacterContents,
): readonly Notice[] {
  const count = takeNoticeCount();
  if (count === 0) return none;
  const notices = new Array<Notice>(count);
  for (let index = 0; index < count; index++)
    notices[index] =
      source instanceof CharacterContents
        ? readNoticeOfPart(waitingNotice(index), contents, source)
        : readNotice(waitingNotice(index), contents, source);
  return notices;
}

export function deliver(
  handler: NoticeHandler | undefined,
  contents: Contents,
  source?: MachineContents | CharacterContents,
): void {
  const notices = takeNotices(contents, source);
  if (notices.length > 0) for (const notice of notices) handler?.(notice);
}
