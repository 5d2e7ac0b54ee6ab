import { CLibraryInfo } from './c_api.js';
import { Contents } from './contents.js';
import { api, textAt, withBytes } from './native.js';
import { Resource } from './resource.js';
import type { ClipInfo, EventInfo, Frame, MachineInfo, Page, Pose } from './types.js';

export class LoadError extends Error {
  override readonly name = 'LoadError';

  constructor(
    /** `unsupported` needs a newer version of this package. */
    readonly code: 'unreadable' | 'malformed' | 'unsupported',
    message: string,
  ) {
    super(message);
  }
}

/** The contents of a .celb. */
export class Library extends Resource {
  readonly pages: readonly Page[];
  readonly frames: readonly Frame[];
  readonly clips: readonly ClipInfo[];
  readonly events: readonly EventInfo[];
  readonly windows: readonly string[];
  readonly machines: readonly MachineInfo[];
  /** Every key of every clip, facing both ways. */
  readonly poses: readonly Pose[];
  /** @internal */
  readonly contents: Contents;

  private constructor(pointer: number) {
    super(pointer, api.celw_library_destroy);
    this.contents = new Contents(new CLibraryInfo(api.celw_library_contents(pointer)));
    this.pages = this.contents.pages;
    this.frames = this.contents.frames;
    this.clips = this.contents.clips;
    this.events = this.contents.events;
    this.windows = this.contents.windows;
    this.machines = this.contents.machines.map((machine) => machine.info);
    this.poses = this.contents.poses;
  }

  /** Copies the bytes. Throws a LoadError, which begins with `source` if that is given. */
  static load(bytes: ArrayBuffer | Uint8Array, source?: string): Library {
    const pointer = withBytes(new Uint8Array(bytes), api.celw_library_load);
    const error = api.celw_library_error(pointer);
    if (error === 0) return new Library(pointer);
    const { status } = new CLibraryInfo(api.celw_library_contents(pointer));
    const code = status === 'unsupported' ? status : 'malformed';
    const message = (source ? `${source}: ` : '') + textAt(error);
    api.celw_library_destroy(pointer);
    throw new LoadError(code, message);
  }

  /** Rejects with a LoadError, which names the URL. */
  static async fetch(url: string | URL): Promise<Library> {
    const unreadable = (cause: string): never => {
      throw new LoadError('unreadable', `${String(url)}: ${cause}`);
    };
    const failed = (error: unknown): never => unreadable(String(error));
    const response = await fetch(url).catch(failed);
    if (!response.ok) unreadable(`HTTP status ${response.status}`);
    return Library.load(await response.arrayBuffer().catch(failed), String(url));
  }

  /** One key of a clip, with no player. */
  pose(clip: string, key: number, flip = false): Pose | undefined {
    const pose = api.celw_library_pose(this.pointer, this.contents.clipNames.indexOf(clip), key, +flip);
    return pose === 0 ? undefined : this.contents.poseAt(pose);
  }
}
