// Saved crowds, and whole-number time.
import {
  Character,
  CharacterCrowd,
  Crowd,
  flicksPerSecond,
  Library,
  Machine,
  Player,
  toFlicks,
  toSeconds,
} from 'celwright';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dataFolder, loadLibrary } from './data.js';

const [library, knights] = [loadLibrary('hero'), loadLibrary('knight')];
const tick = flicksPerSecond / 60;

test('a crowd rolls back, to the size that it had', () => {
  const crowd = new Crowd(library, 'hero', 3);
  crowd.fire(2, 'attack');
  crowd.freeze(1, toSeconds(2 * tick));
  crowd.updateFlicks(tick);
  const saved = crowd.save();
  crowd.resize(1);
  assert.equal(crowd.restore(saved.subarray(0, -1)), false);
  assert.equal(crowd.restore(saved.slice().fill(255, 8)), false);
  assert.equal(crowd.size, 1);
  assert.equal(crowd.restore(saved), true);
  assert.deepEqual([crowd.size, crowd.state(2), toFlicks(crowd.frozen(1))], [3, 'attack', tick]);
});

test('a crowd of characters rolls back', () => {
  const [crowd, other] = [new CharacterCrowd(knights, 'doll', 2), new CharacterCrowd(knights, 'doll')];
  crowd.setSkin(1, 'hat', 'wide');
  crowd.freeze(1, toSeconds(7));
  crowd.updateFlicks(3);
  assert.equal(other.restore(crowd.save()), true);
  assert.deepEqual([other.size, other.skin(1, 'hat'), toFlicks(other.frozen(1))], [2, 'wide', 4]);
});

test("saving fills the caller's array, if that has room", () => {
  const room = new Uint8Array(4096);
  const sprites = [
    new Player(library, 'run'),
    new Machine(library, 'hero'),
    new Character(knights, 'knight'),
    new Crowd(library, 'hero', 2),
    new CharacterCrowd(knights, 'knight', 2),
  ];
  for (const sprite of sprites) {
    sprite.updateFlicks(tick);
    assert.equal(sprite.save(room).buffer, room.buffer);
    assert.deepEqual(sprite.save(room), sprite.save());
    assert.deepEqual(sprite.save(new Uint8Array(1)), sprite.save());
  }
});

test('flicks are counted exactly, from one to a day of them', () => {
  const hero = new Machine(library, 'hero');
  let total = 0;
  for (let flicks = 1; flicks < 86_400 * flicksPerSecond; flicks = 3 * flicks + 1) {
    hero.speedScale = 0;
    hero.updateFlicks(flicks);
    assert.equal(toFlicks(hero.time), (total += flicks));
  }
});

test('a player that is left alone is as one that is asked at every update', () => {
  let seed = 1;
  const pick = <Item>(...items: Item[]): Item =>
    items[(seed = (seed * 48271) % 0x7fffffff) % items.length] as Item;
  const files = readdirSync(dataFolder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.celb'),
  );
  const sources = files.sort().map((file) => Library.load(readFileSync(new URL(file, dataFolder))));
  assert.ok(sources.length > 5);
  for (const source of sources.filter(({ clips }) => clips.length > 0)) {
    const [alone, asked] = [new Player(source), new Player(source)];
    for (let round = 0; round < 120; round++) {
      const clip = pick(...source.clips).name;
      const skin = pick('', '', '', '', ...source.skins.slice(0, 2));
      const number = pick(1, 1, 1, 1, 1, 1, 0, -1, 0.37, 2.5);
      const change = pick<(player: Player) => unknown>(
        (player) => player.play(clip),
        (player) => (player.speed = number),
        (player) => (player.paused = number === 0),
        (player) => (player.flip = round % 2 === 0),
        (player) => player.freeze(number / 20),
        (player) => player.seek(number / 5),
        (player) => (player.skin = skin),
        () => undefined,
      );
      const steps = Array.from({ length: pick(1, 2, 9, 40, 200) }, () =>
        pick(1 / 60, 1 / 60, 1 / 240, 0.05, 0, -1, NaN),
      );
      const seen = (player: Player, ask: () => unknown): unknown[] => {
        const story: unknown[] = [];
        change(player);
        for (const seconds of steps) {
          player.update(seconds, (notice) => story.push(notice));
          ask();
          story.push(player.pose?.index);
        }
        return [story, player.moved, player.position, player.finished, player.save()];
      };
      assert.deepEqual(
        seen(alone, () => undefined),
        seen(asked, () => asked.position),
      );
    }
  }
});

test('a player that is destroyed within a key is of no more use', () => {
  const player = new Player(library, 'idle');
  player.updateFlicks(1);
  player.updateFlicks(1);
  player.destroy();
  assert.throws(() => player.updateFlicks(1), TypeError);
  assert.throws(() => player.pose, TypeError);
});
