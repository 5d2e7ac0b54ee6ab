import {
  Assets,
  groupD8,
  Rectangle,
  Sprite,
  Texture,
  UPDATE_PRIORITY,
  type Container,
  type Ticker,
} from 'pixi.js';
import type { Character } from './character.js';
import type { Crowd } from './crowd.js';
import { Library } from './library.js';
import { ownerOf } from './own_pose.js';
import type { NoticeHandler, PlacedPose, Playable, Pose, Vec2 } from './types.js';

/** The sprites that have been made to show a character, from back to front. */
const layersOf = new WeakMap<Container, Sprite[]>();

let poseIndexes = new Int32Array();

function drive(
  view: Container,
  animation: Playable | Character,
  ticker: Ticker,
  show: () => void,
  onNotice?: NoticeHandler,
): () => void {
  const stop = (): void => void ticker.remove(tick);
  const lives = (): boolean => !view.destroyed && !animation.destroyed;
  const tick = (): void => {
    if (lives()) animation.update(ticker.deltaMS / 1000, onNotice);
    if (lives()) show();
    else stop();
  };
  show();
  ticker.add(tick, undefined, UPDATE_PRIORITY.LOW + 1);
  return stop;
}

/** Shows a library's poses on PixiJS sprites. It sets their texture and anchor, and leaves the rest to you. */
export class PixiAtlas {
  readonly #pages: readonly Texture[];
  readonly #textures: (Texture | undefined)[];
  readonly #anchors = new Map<string, Vec2>();
  #kin: PixiAtlas[] = [this];

  /** `pages` has a texture for each of `library.pages`. */
  constructor(
    readonly library: Library,
    pages: readonly Texture[],
  ) {
    this.#pages = pages;
    this.#textures = library.poses.map(() => undefined);
  }

  /**
   * Loads a .celb and the pages beside it, at one of the export's densities. They get its query too, so
   * `hero.celb?v=2` passes every cache.
   */
  static async load(url: string | URL, density = 1): Promise<PixiAtlas> {
    const mark = density === 1 ? '' : `@${density}x`; // PixiJS takes a texture's resolution from this.
    const celb = new URL(url, location.href);
    const library = await Library.fetch(celb);
    const pages = library.pages.map((page) =>
      Assets.load<Texture>({
        src: new URL(encodeURIComponent(page.file).replace(/\.\w+$/, `${mark}$&`) + celb.search, celb).href,
        data: page.premultiplied ? { alphaMode: 'premultiplied-alpha' } : {},
      }),
    );
    return new PixiAtlas(library, await Promise.all(pages));
  }

  /**
   * Loads a pack of skins, and gives an atlas whose library has those too. `reload` a sprite onto that library to
   * dress it from the pack. Either atlas shows the poses of both, so whatever is being driven goes on.
   */
  async withSkins(url: string | URL, density = 1): Promise<PixiAtlas> {
    const pack = await PixiAtlas.load(url, density);
    const joined = this.withKin(this.library.withSkins(pack.library), [
      ...this.#pages.slice(0, this.library.pages.length),
      ...pack.#pages,
    ]);
    pack.library.destroy();
    return joined;
  }

  /** @internal */
  get pages(): readonly Texture[] {
    return this.#pages;
  }

  /**
   * Another atlas, such that either shows the poses of both.
   * @internal
   */
  withKin(library: Library, pages: readonly Texture[]): PixiAtlas {
    const joined = new PixiAtlas(library, pages);
    joined.#kin = this.#kin;
    this.#kin.push(joined);
    return joined;
  }

  /** The anchor of the pose lands on the sprite's position. */
  show(sprite: Sprite, pose: Pose | undefined): void {
    const texture = pose ? ownerOf(this.#kin, pose).#textureOf(pose) : Texture.EMPTY;
    const before = sprite.texture;
    if (before === texture) return;
    sprite.texture = texture;
    // Most keys have the anchor of the one before, and merely reading a sprite's takes a third of the time.
    const anchor = texture.defaultAnchor;
    if (anchor && anchor !== before.defaultAnchor) sprite.anchor.copyFrom(anchor);
  }

  /**
   * Shows each member on the sprite of its index, touching only those that `crowd.takeChanged()` lists. So if you
   * put another sprite in a member's place, `show` that one yourself.
   */
  showCrowd(sprites: readonly Sprite[], crowd: Crowd): void {
    if (sprites.length < crowd.size)
      throw new RangeError(`there are ${sprites.length} sprites for ${crowd.size} members`);
    const changed = crowd.takeChanged();
    if (poseIndexes.length < changed.length) poseIndexes = new Int32Array(crowd.size);
    crowd.readPoses(poseIndexes, changed);
    const { poses } = crowd.contents;
    for (let at = 0; at < changed.length; at++)
      this.show(sprites[changed[at] as number] as Sprite, poses[poseIndexes[at] as number]);
  }

  /**
   * Updates a player or a machine at each tick, after the game's own listeners, and shows it on the sprite. That
   * ends when either is destroyed, or the returned function is called.
   */
  drive(sprite: Sprite, animation: Playable, ticker: Ticker, onNotice?: NoticeHandler): () => void {
    return drive(sprite, animation, ticker, () => this.show(sprite, animation.pose), onNotice);
  }

  /** Shows a character's poses on sprites that it adds to the container, whose position is the character's. */
  showCharacter(container: Container, poses: readonly PlacedPose[]): void {
    let layers = layersOf.get(container);
    if (!layers?.every((layer) => layer.parent === container)) {
      for (const layer of layers ?? []) layer.destroy();
      layersOf.set(container, (layers = []));
    }
    while (layers.length < poses.length) layers.push(container.addChild(new Sprite()));
    layers.forEach((layer, index) => {
      const placed = poses[index];
      layer.visible = placed !== undefined;
      if (!placed) return;
      this.show(layer, placed.pose);
      layer.position.copyFrom(placed.at);
      layer.angle = placed.degrees;
    });
  }

  /** As `drive`, for a character. */
  driveCharacter(
    container: Container,
    character: Character,
    ticker: Ticker,
    onNotice?: NoticeHandler,
  ): () => void {
    return drive(
      container,
      character,
      ticker,
      () => this.showCharacter(container, character.poses),
      onNotice,
    );
  }

  #textureOf(pose: Pose): Texture {
    return (this.#textures[pose.index] ??= this.#makeTexture(pose));
  }

  /** Equal anchors are one object, which only this atlas's textures have. */
  #anchorAt(x: number, y: number): Vec2 {
    const place = `${x},${y}`;
    const anchor = this.#anchors.get(place) ?? { x, y };
    this.#anchors.set(place, anchor);
    return anchor;
  }

  /** Mirroring is part of the texture, so the sprite's scale stays the game's own. */
  #makeTexture({ frame, flipped, left, top, anchorX, anchorY }: Pose): Texture {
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
      defaultAnchor: this.#anchorAt(x / frame.width, anchorY / frame.height),
      rotate: flipped ? groupD8.MIRROR_HORIZONTAL : groupD8.E,
    });
  }
}
