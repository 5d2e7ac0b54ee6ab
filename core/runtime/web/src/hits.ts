// Hits are collected while WebAssembly runs, and handled once it has returned, so a handler may throw.
import { CFighter, CHit, CHitMemory } from './c_api.js';
import { Character } from './character.js';
import { CharacterCrowd } from './character_crowd.js';
import { readBox } from './contents.js';
import { Crowd } from './crowd.js';
import { Machine } from './machine.js';
import { allocate, api, pointerTo, Room, type Pointer } from './native.js';
import { Player } from './player.js';
import type { Hit, HitHandler } from './types.js';

/** A sprite where the game has it, once its motion has been applied. */
export interface Placed {
  readonly sprite: Player | Machine | Crowd;
  /** Which of a crowd. */
  readonly member?: number;
  readonly x: number;
  readonly y: number;
  /** The size at which it is drawn, which scales its motion too. */
  readonly scale?: number;
}

/** All of a crowd's members, where the game has them. */
export interface PlacedCrowd {
  readonly crowd: Crowd;
  /** An x and a y for each. */
  readonly positions: ArrayLike<number>;
  readonly scale?: number;
}

/** The same for a character. Its parts share one memory, so one swing hits a target once. */
export interface PlacedCharacter extends Omit<Placed, 'sprite'> {
  readonly sprite: Character | CharacterCrowd;
}

export interface PlacedCharacterCrowd extends Omit<PlacedCrowd, 'crowd'> {
  readonly crowd: CharacterCrowd;
}

type Fighter = Placed | PlacedCharacter;
type Sprite = Fighter['sprite'];

const wordsPerTarget = CHitMemory.size / 4;
const placedAttacker = new CFighter(allocate(CFighter.size));
const placedTarget = new CFighter(allocate(CFighter.size));
const positionRoom = new Room();
const memoryRoom = new Room();

const found: Hit[] = [];
let attackers: Sprite | undefined;
let targets: Sprite | undefined;

function partOf(sprite: Sprite, part: number): string | undefined {
  return sprite instanceof Character || sprite instanceof CharacterCrowd
    ? sprite.info.parts[part]?.name
    : undefined;
}

const collect = pointerTo((at) => {
  if (!attackers || !targets) return;
  const hit = new CHit(at);
  found.push({
    member: hit.member,
    hitBox: readBox(hit.hit),
    hurtBox: readBox(hit.hurt),
    attacker: attackers.contents.poseAt(hit.attacker.at),
    target: targets.contents.poseAt(hit.target.at),
    ...(hit.attackerPart >= 0 && { attackerPart: partOf(attackers, hit.attackerPart) }),
    ...(hit.targetPart >= 0 && { targetPart: partOf(targets, hit.targetPart) }),
    overlap: { x: hit.overlapX, y: hit.overlapY, w: hit.overlapW, h: hit.overlapH },
    at: { x: hit.atX, y: hit.atY },
    ago: hit.ago,
  });
});

/** The `celw_hit_fn` to pass. Call `deliver` straight afterwards. */
function collectorFor(handler: HitHandler | undefined, attacker: Fighter, target: Sprite): Pointer {
  attackers = attacker.sprite;
  targets = target;
  return handler ? collect : 0;
}

function deliver(handler: HitHandler | undefined): void {
  attackers = targets = undefined;
  if (found.length > 0) for (const hit of found.splice(0)) handler?.(hit);
}

function writeSprite(sprite: Sprite, scale: number, to: CFighter): Pointer {
  to.player = sprite instanceof Player ? sprite.pointer : 0;
  to.machine = sprite instanceof Machine ? sprite.pointer : 0;
  to.crowd = sprite instanceof Crowd ? sprite.pointer : 0;
  to.character = sprite instanceof Character ? sprite.pointer : 0;
  to.characterCrowd = sprite instanceof CharacterCrowd ? sprite.pointer : 0;
  to.scale = scale;
  return to.at;
}

function write({ sprite, member = -1, x, y, scale = 1 }: Fighter, to: CFighter): Pointer {
  to.member = sprite instanceof Crowd || sprite instanceof CharacterCrowd ? sprite.checked(member) : -1;
  to.x = x;
  to.y = y;
  return writeSprite(sprite, scale, to);
}

function holdMemory(memory: Uint32Array, count: number): Pointer {
  if (memory.length < wordsPerTarget * count)
    throw new RangeError(`the memory is too small; use hitMemory(${count})`);
  return memoryRoom.holdIntegers(memory);
}

function searchOne(attacker: Fighter, target: Fighter, memory: Uint32Array, onHit?: HitHandler): number {
  return api.celw_find_fighter_hits(
    write(attacker, placedAttacker),
    write(target, placedTarget),
    holdMemory(memory, 1),
    collectorFor(onHit, attacker, target.sprite),
    0,
  );
}

function searchCrowd(
  attacker: Fighter,
  target: PlacedCrowd | PlacedCharacterCrowd,
  memory: Uint32Array,
  onHit?: HitHandler,
): number {
  const { crowd, positions, scale = 1 } = target;
  if (positions.length < 2 * crowd.size)
    throw new RangeError(`each of ${crowd.size} members needs an x and a y`);
  return api.celw_find_fighter_crowd_hits(
    write(attacker, placedAttacker),
    writeSprite(crowd, scale, placedTarget),
    positionRoom.holdFloats(positions),
    holdMemory(memory, crowd.size),
    crowd.size,
    collectorFor(onHit, attacker, crowd),
    0,
  );
}

/**
 * Two numbers for each target, which tell the last of one attacker's swings that hit it. Copy them for rollback,
 * and fill them with 0 when the attacker is reset or replaced.
 */
export function hitMemory(count = 1): Uint32Array {
  return new Uint32Array(wordsPerTarget * count);
}

/**
 * Reports each swing of the attacker's `hit` boxes that touched a target's `hurt` boxes and has not hit it before,
 * and returns how many. Call it after both have been updated by the same step. A crowd's member never hits itself
 * when the whole crowd is the target.
 */
export function findHits(
  attacker: Placed | PlacedCharacter,
  target: Placed | PlacedCrowd | PlacedCharacter | PlacedCharacterCrowd,
  memory: Uint32Array,
  onHit?: HitHandler,
): number {
  const count =
    'sprite' in target
      ? searchOne(attacker, target, memory, onHit)
      : searchCrowd(attacker, target, memory, onHit);
  if (count > 0) memoryRoom.returnIntegers(memory);
  deliver(onHit);
  return count;
}

/** Reports every two boxes that touched, once or more, and remembers nothing: for a fire, or a debug view. */
export function findContacts(
  attacker: Placed | PlacedCharacter,
  target: Placed | PlacedCharacter,
  onHit?: HitHandler,
): number {
  const count = api.celw_find_fighter_contacts(
    write(attacker, placedAttacker),
    write(target, placedTarget),
    collectorFor(onHit, attacker, target.sprite),
    0,
  );
  deliver(onHit);
  return count;
}
