import type Phaser from 'phaser';
import { Library, LoadError } from './library.js';
import { checkOwnPose } from './own_pose.js';
import type { NoticeHandler, Playable, Pose } from './types.js';

export type PhaserSprite = Phaser.GameObjects.Sprite | Phaser.GameObjects.Image;

function pageKey(key: string, page: number): string {
  return `${key}/${page}`;
}

/** Shows a library's poses on Phaser sprites. It sets their frame, origin and flipX, and leaves the rest to you. */
export class PhaserAtlas {
  readonly library: Library;
  readonly #pageKeys: string[];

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
  constructor(scene: Phaser.Scene, key: string) {
    const bytes = scene.cache.binary.get(key) as ArrayBuffer | undefined;
    if (!bytes) throw new LoadError('unreadable', `${key}: has not been preloaded`);
    this.library = Library.load(bytes, key);
    this.#pageKeys = this.library.pages.map((page, index) => {
      if (page.premultiplied) throw new LoadError('unsupported', `${page.file}: Phaser needs straight alpha`);
      if (!scene.textures.exists(pageKey(key, index)))
        throw new LoadError('unreadable', `${page.file}: did not load`);
      return pageKey(key, index);
    });
    for (const { name, page, x, y, w, h, offsetX, offsetY, width, height } of this.library.frames) {
      if (w === 0) continue;
      // Null if another scene has added it already.
      const frame = scene.textures.get(pageKey(key, page)).add(name, 0, x, y, w, h);
      frame?.setTrim(width, height, offsetX, offsetY, w, h);
    }
  }

  /** The anchor of the pose lands on the sprite's position. */
  show(sprite: PhaserSprite, pose: Pose | undefined): void {
    checkOwnPose(this.library, pose);
    const texture = pose && pose.frame.w > 0 ? this.#pageKeys[pose.frame.page] : undefined;
    if (!pose || texture === undefined) {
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
    const { events } = sprite.scene;
    let driving = true;
    const lives = (): boolean => driving && !animation.destroyed;
    const stop = (): void => {
      driving = false;
      events.off('postupdate', tick);
      sprite.off('destroy', stop);
    };
    const tick = (_time: number, milliseconds: number): void => {
      if (lives() && sprite.active) animation.update(milliseconds / 1000, onNotice);
      if (lives()) this.show(sprite, animation.pose);
      else stop();
    };
    this.show(sprite, animation.pose);
    events.on('postupdate', tick);
    sprite.once('destroy', stop);
    return stop;
  }
}
