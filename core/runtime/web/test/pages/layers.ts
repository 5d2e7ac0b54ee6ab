// Plays a character in an engine, and compares each tick's pixels with the untrimmed frames that the trace names.
import { Character, Player } from 'celwright';
import {
  applyCharacterInputs,
  parseTrace,
  spelling,
  type CharacterTraceLine,
  type Scenario,
} from '../scenario.js';
import { middle, phaserStage, pixiStage, size, type Stage } from './stage.js';

export interface Compared {
  drawn: number;
  wrong: number;
}

export interface Layered {
  ticks: (Compared & { notices: string[] })[];
  /** The same run, with a pack's skin of the same pictures in place of the library's own. */
  ticksWithPack: Layered['ticks'];
  /** One sprite in the library's skin, and then in the pack's. */
  sprites: Compared[];
}

type Layer = Omit<CharacterTraceLine['parts'][number], 'part'>;

const canvas = new OffscreenCanvas(size, size).getContext('2d', { willReadFrequently: true });
const get = (file: string): Promise<Response> => fetch(`data/layers/${file}`);
const files = (await (await get('frames/index.json')).json()) as Record<string, string>;

async function compare(stage: Stage, layers: Layer[]): Promise<Compared> {
  if (!canvas) throw new Error('there is no 2D canvas');
  const take = (): Uint32Array => {
    const pixels = new Uint32Array(canvas.getImageData(0, 0, size, size).data.buffer);
    canvas.reset();
    return pixels;
  };
  canvas.drawImage(stage.canvas, 0, 0);
  const actual = take();
  canvas.imageSmoothingEnabled = false;
  for (const { frame, anchor, at, flip, degrees } of layers) {
    const image = await createImageBitmap(await (await get(`frames/${files[frame] ?? ''}`)).blob());
    canvas.setTransform(
      new DOMMatrix()
        .translate(middle + at[0], middle + at[1])
        .rotate(degrees)
        .scale(flip ? -1 : 1, 1),
    );
    canvas.drawImage(image, -anchor[0], -anchor[1]);
  }
  const expected = take();
  return {
    drawn: expected.filter((pixel) => pixel !== 0).length,
    wrong: actual.filter((pixel, index) => pixel !== expected[index]).length,
  };
}

async function play(
  stage: Stage,
  scenario: Scenario,
  prepare: (knight: Character) => Promise<unknown>,
): Promise<Layered['ticks']> {
  const notices: string[] = [];
  const knight = new Character(stage.library, 'knight');
  const view = stage.addCharacter(knight, (notice) => notices.push(spelling(notice)));
  await prepare(knight);
  knight.reset();
  notices.length = 0;
  knight.start((notice) => notices.push(spelling(notice)));
  const ticks: Layered['ticks'] = [];
  for (const [tick, line] of parseTrace<CharacterTraceLine>(
    await (await get('expected.trace')).text(),
  ).entries()) {
    applyCharacterInputs(scenario, tick, knight);
    stage.step(tick === 0 ? 0 : 1000 / (scenario.rate ?? 60));
    ticks.push({ ...(await compare(stage, line.parts)), notices: notices.splice(0) });
  }
  view.destroy();
  return ticks;
}

async function wear(stage: Stage, player: Player, skin: string): Promise<Compared> {
  player.skin = skin;
  player.flip = true;
  const sprite = stage.add(player, () => undefined);
  stage.step(0);
  const compared = await compare(stage, [
    { frame: 'wide_1', anchor: [23, 16], at: [0, 0], flip: true, degrees: 0 },
  ]);
  sprite.destroy();
  return compared;
}

export async function main(engine: string): Promise<Layered> {
  const url = 'data/layers/layers.celb';
  const stage = await (engine === 'pixi.js' ? pixiStage(url) : phaserStage(engine, url));
  const scenario = await (await get('scenario.json')).text();
  const ticks = await play(stage, JSON.parse(scenario) as Scenario, () => Promise.resolve());

  let joined = stage.library;
  const ticksWithPack = await play(
    stage,
    JSON.parse(scenario.replaceAll('"wide"', '"later"')) as Scenario,
    async (knight) => {
      joined = await stage.addSkins('data/later/later.celb');
      knight.reload(joined);
    },
  );
  const sprites = [
    await wear(stage, new Player(stage.library, 'hold'), 'wide'),
    await wear(stage, new Player(joined, 'hold'), 'later'),
  ];
  return { ticks, ticksWithPack, sprites };
}
