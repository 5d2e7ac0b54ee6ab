import { CPlacedPose, CPlacedPoses } from './c_api.js';
import { at, readBox, readPoint, type CharacterContents, type Contents } from './contents.js';
import { intAt, type Pointer } from './native.js';
import type { PlacedPose, Pose } from './types.js';
import { vector } from './vectors.js';

const none = Object.freeze([]);

/** Reads the placed poses of one kind of character. It makes a new one only where a pose is placed anew. */
export class PlacedReader {
  readonly #contents: Contents;
  readonly #character: CharacterContents;
  /** For each part, how each pose was last placed. */
  readonly #known: Map<Pose, PlacedPose>[];
  #last: readonly PlacedPose[] = none;

  constructor(contents: Contents, character: CharacterContents) {
    this.#contents = contents;
    this.#character = character;
    this.#known = character.info.parts.map(() => new Map<Pose, PlacedPose>());
  }

  /** For a `celw_placed_poses*`. It gives the same list as last time if nothing differs. */
  read(pointer: Pointer): readonly PlacedPose[] {
    const { poseCount, posesAt } = new CPlacedPoses(pointer);
    const last = this.#last;
    let fresh: PlacedPose[] | undefined = poseCount === last.length ? undefined : [];
    for (let index = 0; index < poseCount; index++) {
      const placed = this.#readOne(new CPlacedPose(intAt(posesAt + 4 * index)));
      if (placed !== last[index]) fresh ??= last.slice(0, index);
      fresh?.push(placed);
    }
    return (this.#last = fresh ?? last);
  }

  #readOne(placed: CPlacedPose): PlacedPose {
    const { part, atX, atY, degrees } = placed;
    const pose = this.#contents.poseAt(placed.pose.at);
    const known = this.#known[part] as Map<Pose, PlacedPose>;
    const old = known.get(pose);
    if (old?.at.x === atX && old.at.y === atY && old.degrees === degrees) return old;
    const made = {
      part: at(this.#character.info.parts, part).name,
      pose,
      at: vector(atX, atY),
      degrees,
      points: placed.pointCount > 0 ? placed.points.map(readPoint) : none,
      boxes: placed.boxCount > 0 ? placed.boxes.map(readBox) : none,
      windows: placed.windowCount > 0 ? pose.windows : none,
    };
    known.set(pose, made);
    return made;
  }
}
