/// <reference types="phaser" />
import { anchorOf, found, type Shot, type Show } from "../stage.js";
import { loadScript, makeCanvas, record, urlOf } from "./common.js";

function load(scene: Phaser.Scene, show: Show): void {
  const { base } = show;
  if (show.format === "aseprite") {
    scene.load.aseprite(base, urlOf(show, `${base}.png`), urlOf(show, `${base}.json`));
  } else {
    scene.load.multiatlas(base, urlOf(show, `${base}.json`), show.folder);
    scene.load.animation(`${base}-anims`, urlOf(show, `${base}.anims.json`));
  }
}

function start(scene: Phaser.Scene, show: Show): void {
  show.cells.forEach((animations, index) => {
    const sprite = scene.add.sprite(...anchorOf(index), show.base);
    if (show.format === "aseprite") {
      sprite.anims.createFromAseprite(show.base);
      // Phaser does not read a tag's repeat.
      for (const { name, loop } of animations) found(sprite.anims.get(name), name).repeat = loop ? -1 : 0;
    }
    sprite.play(animations[0].name);
    for (const next of animations.slice(1)) sprite.chain(next.name);
  });
}

export async function run(show: Show, npmPackage: string): Promise<Shot[]> {
  await loadScript(`/node_modules/${npmPackage}/dist/phaser.min.js`);
  const canvas = makeCanvas(show);
  const scene = await new Promise<Phaser.Scene>((created) => {
    new Phaser.Game({
      type: Phaser.WEBGL,
      canvas,
      width: canvas.width,
      height: canvas.height,
      transparent: true,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      scene: {
        preload(this: Phaser.Scene) {
          load(this, show);
        },
        create(this: Phaser.Scene) {
          created(this);
        },
      },
    });
  });
  scene.game.loop.stop();
  start(scene, show);
  return record(canvas, (stepMs, nowMs) => {
    scene.game.step(nowMs, stepMs);
    return {};
  });
}
