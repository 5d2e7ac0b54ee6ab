// Windows, motion, hit-stop and hits, where the traces do not reach.
import { Crowd, findContacts, findHits, hitMemory, Machine, Player, type Hit, type Notice } from 'celwright';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadLibrary } from './data.js';
import { spelling } from './scenario.js';

const library = loadLibrary('brawl');

function brawler(seconds: number, attacks: boolean, from = library): Machine {
  const machine = new Machine(from, 'brawler');
  machine.set('attack', attacks);
  machine.update(seconds);
  return machine;
}

test('a library lists windows, motion, properties and effects', () => {
  assert.deepEqual(library.windows, ['busy', 'cancel']);
  assert.deepEqual(library.pose('slash', 2)?.windows, ['busy']);
  assert.deepEqual(library.pose('dash', 0, true)?.move, { x: -100, y: -2 });
  assert.equal(library.clips.find((clip) => clip.stepped)?.name, 'dust');
  assert.deepEqual(library.clips[0]?.properties, { noise: 0, mood: 'calm' });
  assert.deepEqual([library.events[0]?.effect, library.events[0]?.point], ['dust', 'tip']);
  assert.deepEqual(library.machines[0]?.stateInfos[1], { name: 'slash', group: 'attacks', properties: {} });
});

test('an instance tells its group and properties', () => {
  const [idle, slashing] = [brawler(0, false), brawler(0, true)];
  assert.deepEqual(
    ['noise', 'mood', 'constructor'].map((name) => idle.property(name)),
    [2, 'calm', undefined],
  );
  assert.deepEqual([idle.isIn('idle'), idle.isIn('attacks'), slashing.isIn('attacks')], [true, false, true]);
  assert.throws(() => idle.isIn('atacks'), /unknown state or group "atacks"; there are: .*attacks/);
  const crowd = new Crowd(library, 'brawler', 2);
  crowd.copyFrom(1, slashing);
  assert.deepEqual([crowd.isIn(0, 'attacks'), crowd.isIn(1, 'attacks')], [false, true]);
  assert.deepEqual([crowd.property(0, 'mood'), crowd.property(1, 'mood')], ['calm', undefined]);
});

test('an instance has its own speed, phase and freeze', () => {
  const hero = new Machine(library, 'brawler');
  const crowd = new Crowd(library, 'brawler', 2);
  const player = new Player(library, 'idle');
  hero.speedScale = 2;
  hero.phase = 0.25;
  crowd.setSpeedScale(0, 2);
  crowd.setPhase(0, 0.25);
  crowd.freeze(1, 0.55);
  player.freeze(0.3);
  for (const sprite of [hero, crowd, player]) sprite.update(0.05);
  hero.freeze(1);
  assert.deepEqual([hero.speedScale, hero.phase, crowd.phase(0)], [2, 0.75, 0.75]);
  assert.deepEqual([hero.frozen, crowd.frozen(1), player.frozen], [1, 0.5, 0.25]);
});

test('notices tell of effects and exits', () => {
  const hero = new Machine(library, 'brawler');
  const seen: Notice[] = [];
  hero.flip = true;
  hero.fire('attack');
  hero.set('dodge', true);
  hero.update(0.16, (notice) => seen.push(notice));
  assert.deepEqual(seen.map(spelling), ['enter:slash', 'event:swish', 'exit:slash', 'enter:dash']);
  assert.deepEqual(
    seen.slice(1, 3).map(({ effect, at, angle, flip }) => [effect, at.x, at.y, angle, flip]),
    [
      ['dust', -14, 4, 150, true],
      [undefined, 0, 0, 0, false],
    ],
  );
});

test('a hitch loses no hit, and a swing lands once', () => {
  const attacker = { sprite: brawler(0.25, true), x: 100, y: 0 };
  const target = { sprite: brawler(0.25, false, loadLibrary('brawl')), x: 112, y: 0 };
  const memory = hitMemory();
  const hits: Hit[] = [];
  for (const count of [1, 0])
    assert.equal(
      findHits(attacker, target, memory, (hit) => hits.push(hit)),
      count,
    );
  assert.deepEqual(hits, [
    {
      member: -1,
      hitBox: { name: 'hit', x: 104, y: 2, w: 10, h: 4, properties: { damage: 7 } },
      hurtBox: { name: 'hurt', x: 108, y: 0, w: 8, h: 10, properties: { part: 'body' } },
      attacker: library.pose('slash', 1),
      target: target.sprite.pose,
      overlap: { x: 108, y: 2, w: 6, h: 4 },
      at: { x: 111, y: 4 },
      ago: 0.2,
    },
  ]);
  assert.equal(hits[0]?.target, target.sprite.pose);
});

test('contacts are scaled, and not remembered', () => {
  const sprite = brawler(0.075, true);
  const target = { sprite: brawler(0.075, false), x: 31, y: 0 };
  assert.deepEqual(
    [1, 2, 2].map((scale) => findContacts({ sprite, x: 0, y: 0, scale }, target)),
    [0, 1, 1],
  );
});

test("a player's motion cannot jump over a member", () => {
  const [dart, crowd] = [new Player(library, 'dash'), new Crowd(library, 'brawler', 3)];
  const seen: number[] = [];
  dart.update(0.15);
  crowd.update(0.15);
  findHits({ sprite: dart, ...dart.moved }, { sprite: crowd, member: 2, x: 56, y: 0 }, hitMemory(), (hit) =>
    seen.push(hit.member, hit.hitBox.x),
  );
  assert.deepEqual(seen, [2, 50]);
});

test('one call covers a crowd while memory grows, and its memories roll back', () => {
  for (const size of [30, 10_000, 30]) {
    const crowd = new Crowd(library, 'brawler', size);
    const positions = Float32Array.from({ length: 2 * size }, (_, index) => (index % 2 ? 0 : 2.5 * index));
    const attacker = { sprite: crowd, member: 20, x: 100, y: 0 };
    const memory = hitMemory(size);
    const saved = memory.slice();
    const struck: number[] = [];
    crowd.fire(20, 'attack');
    crowd.update(0.25);
    findHits(attacker, { crowd, positions }, memory, ({ member }) => {
      struck.push(member);
      assert.equal(
        findHits(attacker, { sprite: crowd, member, x: 112, y: 0 }, hitMemory(), () => 0),
        1,
      );
    });
    assert.deepEqual(struck, [21, 22, 23, 24, 25]);
    new Crowd(library, 'brawler', 10 * size).destroy();
    assert.equal(findHits(attacker, { crowd, positions }, memory), 0);
    assert.equal(findHits(attacker, { crowd, positions }, saved), 5);
  }
});

test('hits say what is wrong, and a handler may throw', () => {
  const crowd = new Crowd(library, 'brawler', 2);
  const attacker = { sprite: brawler(0.25, true), x: 0, y: 0 };
  const targets = { crowd, positions: [12, 0, 12, 0] };
  crowd.update(0.25);
  assert.throws(() => findHits(attacker, targets, hitMemory()), /use hitMemory\(2\)/);
  assert.throws(() => findHits(attacker, { crowd, positions: [0, 0] }, hitMemory(2)), /needs an x and a y/);
  assert.throws(() => findContacts(attacker, { sprite: crowd, x: 0, y: 0 }), /no member -1/);
  assert.throws(() => findHits(attacker, targets, hitMemory(2), () => assert.fail('mine')), /mine/);
  findContacts(attacker, { sprite: crowd, member: 0, x: 900, y: 0 }, () => assert.fail('left over'));
  attacker.sprite.destroy();
  assert.throws(() => findHits(attacker, targets, hitMemory(2)), /Machine has been destroyed/);
});
