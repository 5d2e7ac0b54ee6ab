import type { Library } from './library.js';
import type { Pose } from './types.js';

/**
 * Of an atlas and those that `withSkins` made of it, the one that has the pose. Any other would show a wrong
 * picture, as after a `reload` that it was not told of.
 */
export function ownerOf<Atlas extends { library: Library }>(kin: readonly Atlas[], pose: Pose): Atlas {
  for (const atlas of kin) if (atlas.library.poses[pose.index] === pose) return atlas;
  throw new RangeError('the pose is of another library than this atlas; after a reload, use the new atlas');
}
