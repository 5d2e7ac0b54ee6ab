import type { Library } from './library.js';
import type { Pose } from './types.js';

/** An atlas would otherwise show a wrong picture, as after a `reload` that it was not told of. */
export function checkOwnPose(library: Library, pose: Pose | undefined): void {
  if (pose && library.poses[pose.index] !== pose)
    throw new RangeError('the pose is of another library than this atlas; after a reload, use the new atlas');
}
