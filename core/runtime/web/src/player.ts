import type { Contents } from './contents.js';
import { toFlicks, toSeconds } from './flicks.js';
import type { Library } from './library.js';
import { collector, lastPoseIndex, updatePlayer } from './mailbox.js';
import { api, savedBy, withBytes } from './native.js';
import { collectorFor, deliver, takeNotices } from './notices.js';
import { Resource } from './resource.js';
import { lastStep, mostSaved, type Step } from './steps.js';
import type { NoticeHandler, Playable, Pose, Vec2 } from './types.js';
import { vectorRoom, writtenVector } from './vectors.js';

/** Plays one clip at a time. An unknown name throws a RangeError. */
export class Player extends Resource implements Playable {
  #contents: Contents;
  // In flicks since WebAssembly was last called; see steps.ts. `#pose` holds while `#quiet` is above 0.
  #quiet = 0;
  #saved = 0;
  #lastSaved = -1;
  #pose: Pose | undefined;
  #step: Step | undefined;

  constructor(library: Library, clip?: string) {
    super(api.celw_player_create(library.pointer), api.celw_player_destroy);
    this.#contents = library.contents;
    if (clip !== undefined) this.play(clip);
  }

  /** @internal */
  get contents(): Contents {
    return this.#contents;
  }

  /** @internal */
  override get pointer(): number {
    const pointer = super.pointer;
    if (this.#lastSaved >= 0) {
      // The last by itself, for `moved` and hits.
      api.celw_player_update(pointer, toSeconds(this.#saved - this.#lastSaved), 0, 0);
      api.celw_player_update(pointer, toSeconds(this.#lastSaved), 0, 0);
    }
    this.#beginQuiet(0);
    return pointer;
  }

  /** @internal */
  override destroy(): void {
    this.#beginQuiet(0);
    super.destroy();
  }

  /** Starts the clip over. Without a handler, its first key's events wait for the next update. */
  play(clip: string, onNotice?: NoticeHandler): void {
    api.celw_player_play(this.pointer, this.#contents.clipNames.indexOf(clip), collectorFor(onNotice), 0);
    deliver(onNotice, this.#contents);
  }

  update(seconds: number, onNotice?: NoticeHandler): void {
    const flicks = toFlicks(seconds);
    const beyond = this.#saved + flicks - this.#quiet;
    if (flicks >= 0 && beyond < 0) {
      this.#saveUp(flicks);
      return;
    }
    const from = this.#step;
    const next = from?.next;
    if (next && flicks >= 0 && beyond < next.flicks && this.#quiet + next.flicks <= mostSaved) {
      this.#saveUp(flicks);
      this.#quiet += next.flicks;
      this.#step = next;
      this.#pose = next.pose;
      if (from.notices.length > 0) for (const notice of from.notices) onNotice?.({ ...notice });
      return;
    }
    this.#updateFully(seconds, beyond, onNotice);
  }

  /** As `update`, by a whole number of flicks. */
  updateFlicks(flicks: number, onNotice?: NoticeHandler): void {
    this.update(toSeconds(flicks), onNotice);
  }

  /** What to draw; nothing before the first `play`. */
  get pose(): Pose | undefined {
    if (this.#quiet > 0) return this.#pose;
    const pose = api.celw_player_pose(this.pointer);
    return pose === 0 ? undefined : this.#contents.poseAt(pose);
  }

  /** Moves within the lap, and reports nothing. */
  seek(seconds: number): void {
    api.celw_player_seek(this.pointer, seconds);
  }

  seekToKey(key: number): void {
    api.celw_player_seek_key(this.pointer, Math.min(key, 0x7fffffff));
  }

  /** Seconds into the lap. */
  get position(): number {
    return api.celw_player_position(this.pointer);
  }

  /** From -100 to 100; negative plays backwards. */
  get speed(): number {
    return api.celw_player_speed(this.pointer);
  }

  set speed(speed: number) {
    api.celw_player_set_speed(this.pointer, speed);
  }

  get paused(): boolean {
    return api.celw_player_paused(this.pointer) !== 0;
  }

  set paused(paused: boolean) {
    api.celw_player_set_paused(this.pointer, +paused);
  }

  /** Mirrors the sprite, its points and its boxes about the anchor. */
  get flip(): boolean {
    return api.celw_player_flip(this.pointer) !== 0;
  }

  set flip(flip: boolean) {
    api.celw_player_set_flip(this.pointer, +flip);
  }

  /** Its poses show this skin's counterparts, where it has them. Empty for none. */
  get skin(): string {
    return this.#contents.skinName(api.celw_player_skin(this.pointer));
  }

  set skin(name: string) {
    api.celw_player_set_skin(this.pointer, this.#contents.skinIndex(name));
  }

  get finished(): boolean {
    return api.celw_player_finished(this.pointer) !== 0;
  }

  /** How far the last update moved the sprite, for you to add to its position. */
  get moved(): Vec2 {
    api.celw_player_moved(this.pointer, vectorRoom);
    return writtenVector();
  }

  /** A hit-stop: the next updates spend this time before any passes, unless more is left already. */
  freeze(seconds: number): void {
    api.celw_player_freeze(this.pointer, seconds);
  }

  /** Seconds left frozen. */
  get frozen(): number {
    return api.celw_player_frozen(this.pointer);
  }

  /** If `into` has room, the result is the start of that, and not a new array. */
  save(into?: Uint8Array): Uint8Array {
    return savedBy((at, room) => api.celw_player_save(this.pointer, at, room), into);
  }

  /** Reports nothing. False, with no change, if the bytes are no state of this library. */
  restore(saved: Uint8Array): boolean {
    return withBytes(saved, (at, size) => api.celw_player_restore(this.pointer, at, size)) !== 0;
  }

  /** Moves to the clip of the same name, at the same phase. False if it is gone; there is then no pose. */
  reload(library: Library): boolean {
    const kept = api.celw_player_reload(this.pointer, library.pointer) !== 0;
    this.#contents = library.contents;
    return kept;
  }

  #saveUp(flicks: number): void {
    this.#lastSaved = flicks | 0;
    this.#saved += this.#lastSaved;
  }

  /** `beyond` is how far the update goes past the end of the step, in flicks. */
  #updateFully(seconds: number, beyond: number, onNotice: NoticeHandler | undefined): void {
    const from = this.#step;
    const notify = from ? collector : collectorFor(onNotice);
    this.#beginQuiet(updatePlayer(super.pointer, this.#saved, seconds, notify));
    const pose = lastPoseIndex();
    this.#pose = pose < 0 ? undefined : this.#contents.poses[pose];
    this.#step = lastStep(this.#contents, this.#pose);
    const notices = takeNotices(this.#contents);
    const wentOneStep = this.#step && this.#step.flicks - this.#quiet === beyond;
    if (from && !from.next && wentOneStep) {
      from.next = this.#step;
      from.notices = notices.map((notice) => ({ ...notice }));
    }
    if (notices.length > 0) for (const notice of notices) onNotice?.(notice);
  }

  #beginQuiet(flicks: number): void {
    this.#step = undefined;
    this.#quiet = flicks;
    this.#saved = 0;
    this.#lastSaved = -1;
  }
}
