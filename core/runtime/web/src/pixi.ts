import { Assets, groupD8, Rectangle, Texture, UPDATE_PRIORITY, type Sprite, type Ticker } from 'pixi.js';
import { Library } from './library.js';
import { checkOwnPose } from './own_pose.js';
import type { NoticeHandler, Playable, Pose } from './types.js';

/** Shows a library's poses on PixiJS sprites. It sets their texture and anchor, and leaves the rest to you. */
export class PixiAtlas {
  readonly #pages: readonly Texture[];
  readonly #textures: (Texture | undefined)[];

  /** `pages` has a texture for each of `library.pages`. */
  constructor(
    readonly library: Library,
    pages: readonly Texture[],
  ) {
    this.#pages = pages;
    this.#textures = library.poses.map(() => undefined);
  }

  /** Loads a .celb and the pages beside it. They get its query too, so `hero.celb?v=2` passes every cache. */
  static async load(url: string | URL): Promise<PixiAtlas> {
    const celb = new URL(url, location.href);
    const library = await Library.fetch(celb);
    const pages = library.pages.map((page) =>
      Assets.load<Texture>({
        src: new URL(encodeURIComponent(page.file) + celb.search, celb).href,
        data: page.premultiplied ? { alphaMode: 'premultiplied-alpha' } : {},
      }),
    );
    return new PixiAtlas(library, await Promise.all(pages));
  }

  /** The anchor of the pose lands on the sprite's position. */
  show(sprite: Sprite, pose: Pose | undefined): void {
    checkOwnPose(this.library, pose);
    const texture = pose ? (this.#textures[pose.index] ??= this.#textureOf(pose)) : Texture.EMPTY;
    if (sprite.texture === texture) return;
    sprite.texture = texture;
    if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
  }

  /**
   * Updates a player or a machine at each tick, after the game's own listeners, and shows it on the sprite. That
   * ends when either is destroyed, or the returned function is called.
   */
  drive(sprite: Sprite, animation: Playable, ticker: Ticker, onNotice?: NoticeHandler): () => void {
    const stop = (): void => void ticker.remove(tick);
    const lives = (): boolean => !sprite.destroyed && !animation.destroyed;
    const tick = (): void => {
      if (lives()) animation.update(ticker.deltaMS / 1000, onNotice);
      if (lives()) this.show(sprite, animation.pose);
      else stop();
    };
    this.show(sprite, animation.pose);
    ticker.add(tick, undefined, UPDATE_PRIORITY.LOW + 1);
    return stop;
  }

  /** Mirroring is part of the texture, so the sprite's scale stays the game's own. */
  #textureOf({ frame, flipped, left, top, anchorX, anchorY }: Pose): Texture {
    const page = this.#pages[frame.page];
    if (frame.w === 0) return Texture.EMPTY;
    if (!page) throw new RangeError(`there is no texture for page ${frame.page}`);
    const x = flipped ? frame.width - anchorX : anchorX;
    return new Texture({
      label: frame.name,
      source: page.source,
      frame: new Rectangle(page.frame.x + frame.x, page.frame.y + frame.y, frame.w, frame.h),
      orig: new Rectangle(0, 0, frame.width, frame.height),
      trim: new Rectangle(x + left, anchorY + top, frame.w, frame.h),
      defaultAnchor: { x: x / frame.width, y: anchorY / frame.height },
      rotate: flipped ? groupD8.MIRROR_HORIZONTAL : groupD8.E,
    });
  }
}
