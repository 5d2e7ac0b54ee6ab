import type Phaser from 'phaser';
import type { Character } from './character.js';
import { Library, LoadError } from './library.js';
import { ownerOf } from './own_pose.js';
import type { NoticeHandler, PlacedPose, Playable, Pose } from './types.js';

export type PhaserSprite = Phaser.GameObjects.Sprite | Phaser.GameObjects.Image;

function pageKey(key: string, page: number): string {
  return `${key}/${page}`;
}

/** The images that have been made to show a character, from back to front. */
const layersOf = new WeakMap<Phaser.GameObjects.Container, Phaser.GameObjects.Image[]>();

function drive(
  view: Phaser.GameObjects.GameObject,
  animation: Playable | Character,
  show: () => void,
  onNotice?: NoticeHandler,
): () => void {
  const { events } = view.scene;
  let driving = true;
  const lives = (): boolean => driving && !animation.destroyed;
  const stop = (): void => {
    driving = false;
    events.off('postupdate', tick);
    view.off('destroy', stop);
  };
  const tick = (_time: number, milliseconds: number): void => {
    if (lives() && view.active) animation.update(milliseconds / 1000, onNotice);
    if (lives()) show();
    else stop();
  };
  show();
  events.on('postupdate', tick);
  view.once('destroy', stop);
  return stop;
}

/** Shows a library's poses on Phaser sprites. It sets their frame, origin and flipX, and leaves the rest to you. */
export class PhaserAtlas {
  readonly library: Library;
  readonly #pageKeys: string[];
  readonly #kin: PhaserAtlas[];

  /** In a scene's `preload`: loads a .celb and the pages beside it, which get its query too. */
  static preload(scene: Phaser.Scene, key: string, url: string): void {
    const [, folder = '', query = ''] = /^([^?]*\/)?[^?]*(.*)$/.exec(url) ?? [];
    scene.load.binary(key, url);
    scene.load.once(`filecomplete-binary-${key}`, (_key: string, _type: string, bytes: ArrayBuffer) => {
      const library = Library.load(bytes, url);
      for (const [index, page] of library.pages.entries())
        scene.load.image(pageKey(key, index), folder + encodeURIComponent(page.file) + query);
      library.destroy();
    });
  }

  /** From `create` on, for a key that was preloaded. */
  constructor(scene: Phaser.Scene, key: string);
  /** @internal */
  constructor(scene: Phaser.Scene, key: string, base: PhaserAtlas); // eslint-disable-line @typescript-eslint/unified-signatures
  constructor(scene: Phaser.Scene, key: string, base?: PhaserAtlas) {
    const bytes = scene.cache.binary.get(key) as ArrayBuffer | undefined;
    if (!bytes) throw new LoadError('unreadable', `${key}: has not been preloaded`);
    const own = Library.load(bytes, key);
    const pageKeys = own.pages.map((page, index) => {
      if (page.premultiplied) throw new LoadError('unsupported', `${page.file}: Phaser needs straight alpha`);
      if (!scene.textures.exists(pageKey(key, index)))
        throw new LoadError('unreadable', `${page.file}: did not load`);
      return pageKey(key, index);
    });
    for (const { name, page, x, y, w, h, offsetX, offsetY, width, height } of own.frames) {
      if (w === 0) continue;
      // Null if another scene has added it already.
      const frame = scene.textures.get(pageKey(key, page)).add(name, 0, x, y, w, h);
      frame?.setTrim(width, height, offsetX, offsetY, w, h);
    }
    this.library = base ? base.library.withSkins(own) : own;
    if (base) own.destroy();
    this.#pageKeys = base ? [...base.#pageKeys, ...pageKeys] : pageKeys;
    this.#kin = base ? base.#kin : [];
    this.#kin.push(this);
  }

  /**
   * For a pack of skins that was preloaded under that key: an atlas whose library has those too. `reload` a sprite
   * onto that library to dress it from the pack. Either atlas shows the poses of both, so whatever is being driven
   * goes on.
   */
  withSkins(scene: Phaser.Scene, key: string): PhaserAtlas {
    return new PhaserAtlas(scene, key, this);
  }

  /** The anchor of the pose lands on the sprite's position. */
  show(sprite: PhaserSprite, pose: Pose | undefined): void {
    const texture = pose && ownerOf(this.#kin, pose).#pageKeys[pose.frame.page];
    if (!pose || pose.frame.w === 0 || texture === undefined) {
      sprite.setTexture('__DEFAULT'); // Phaser's clear one.
      return;
    }
    const { frame, flipped, anchorX, anchorY } = pose;
    if (sprite.frame.name !== frame.name || sprite.texture.key !== texture)
      sprite.setTexture(texture, frame.name);
    // Phaser mirrors a frame about its middle.
    sprite.setFlipX(flipped).setDisplayOrigin(flipped ? frame.width - anchorX : anchorX, anchorY);
  }

  /**
   * Updates a player or a machine after each of the scene's updates, and shows it on the sprite. That ends when
   * either is destroyed, or the returned function is called.
   */
  drive(sprite: PhaserSprite, animation: Playable, onNotice?: NoticeHandler): () => void {
    return drive(sprite, animation, () => this.show(sprite, animation.pose), onNotice);
  }

  /** Shows a character's poses on images that it adds to the container, whose position is the character's. */
  showCharacter(container: Phaser.GameObjects.Container, poses: readonly PlacedPose[]): void {
    let layers = layersOf.get(container);
    if (!layers?.every((layer) => layer.parentContainer === container)) {
      for (const layer of layers ?? []) layer.destroy();
      layersOf.set(container, (layers = []));
    }
    while (layers.length < poses.length) {
      const layer = container.scene.add.image(0, 0, '__DEFAULT');
      container.add(layer);
      layers.push(layer);
    }
    layers.forEach((layer, index) => {
      const placed = poses[index];
      layer.setVisible(placed !== undefined);
      if (!placed) return;
      this.show(layer, placed.pose);
      layer.setPosition(placed.at.x, placed.at.y).setAngle(placed.degrees);
    });
  }

  /** As `drive`, for a character. */
  driveCharacter(
    container: Phaser.GameObjects.Container,
    character: Character,
    onNotice?: NoticeHandler,
  ): () => void {
    return drive(container, character, () => this.showCharacter(container, character.poses), onNotice);
  }
}
