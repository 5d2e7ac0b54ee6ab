import { CLibraryInfo } from './c_api.js';
import { Contents } from './contents.js';
import { api, textAt, withBytes } from './native.js';
import { Resource } from './resource.js';
import type { CharacterInfo, ClipInfo, EventInfo, Frame, MachineInfo, Page, Pose } from './types.js';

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
  readonly skins: readonly string[];
  readonly characters: readonly CharacterInfo[];
  /** Every key of every clip, facing both ways; and then what skins make of them. */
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
    this.skins = this.contents.skins;
    this.characters = this.contents.characters.map((character) => character.info);
    this.poses = this.contents.poses;
  }

  /** Copies the bytes. Throws a LoadError, which begins with `source` if that is given. */
  static load(bytes: ArrayBuffer | Uint8Array, source?: string): Library {
    return Library.#checked(withBytes(new Uint8Array(bytes), api.celw_library_load), source);
  }

  static #checked(pointer: number, source?: string): Library {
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

  /**
   * A new library, with the pages, frames, skins and poses of a pack of skins after this one's own. `reload` moves
   * a sprite onto it unchanged. Throws a LoadError if both have a skin of the same name.
   */
  withSkins(pack: Library): Library {
    return Library.#checked(api.celw_library_with_skins(this.pointer, pack.pointer));
  }

  /** One key of a clip, with no player. */
  pose(clip: string, key: number, flip = false): Pose | undefined {
    return this.poseInSkin('', clip, key, flip);
  }

  /** The same with a skin's counterpart, if it has one. */
  poseInSkin(skin: string, clip: string, key: number, flip = false): Pose | undefined {
    const { contents } = this;
    const pose = api.celw_library_pose_in_skin(
      this.pointer,
      contents.skinIndex(skin),
      contents.clipNames.indexOf(clip),
      key,
      +flip,
    );
    return pose === 0 ? undefined : this.contents.poseAt(pose);
  }
}
