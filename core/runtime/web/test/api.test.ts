// What the conformance traces do not reach.
import { Crowd, Library, Machine, Player, type Notice } from 'celwright';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadLibrary } from './data.js';
import { spelling } from './scenario.js';

const library = loadLibrary('hero');

function noticesOf(sprite: Player | Machine | Crowd, seconds: number): Notice[] {
  const notices: Notice[] = [];
  sprite.update(seconds, (notice) => notices.push(notice));
  return notices;
}

test('describes a library', () => {
  assert.deepEqual(
    library.pages.map((page) => [page.file, page.premultiplied]),
    [['hero.png', false]],
  );
  assert.deepEqual(
    library.clips.find((clip) => clip.name === 'coin'),
    { name: 'coin', wrap: 'pingpong', keyCount: 4, duration: 0.6, stepped: false, properties: {} },
  );
  assert.deepEqual(library.machines[0]?.parameters[0], { name: 'onGround', type: 'bool', initial: 1 });
  const [step] = noticesOf(new Player(library, 'run'), 0);
  assert.match(step?.event?.sound ?? '', /step\.wav$/);
  assert.equal(step?.event?.volume, 1);
});

test('says what is wrong', () => {
  assert.throws(() => Library.load(new Uint8Array(40), 'zeros.celb'), {
    name: 'LoadError',
    code: 'malformed',
    message: /^zeros\.celb: ./,
  });
  assert.throws(() => Library.load(new ArrayBuffer(0)), { code: 'malformed' });
  assert.throws(() => new Player(library, 'rnu'), /unknown clip "rnu"; there are: idle, run/);
  assert.throws(() => new Machine(library, 'villain'), /unknown machine "villain"; there are: hero/);
  assert.throws(() => new Machine(library, 'hero').fire('vx'), /"vx" is not a trigger/);
  assert.throws(() => new Crowd(library, 'hero', 2).pose(2), /no member 2/);
  assert.throws(() => new Crowd(library, 'hero', -1), /cannot have -1/);
  assert.throws(() => new Crowd(library, 'hero', 2 ** 30), /cannot have/);
  const player = new Player(library);
  player.destroy();
  player.destroy();
  assert.throws(() => player.update(1), /Player has been destroyed/);
});

test('a fetch that fails is a LoadError that names the URL', async () => {
  await assert.rejects(Library.fetch('data:no-comma'), { code: 'unreadable', message: /^data:no-comma: ./ });
});

test('a player seeks, pauses and rolls back', () => {
  const player = new Player(library, 'spark');
  player.seek(0.06);
  const saved = player.save();
  player.seekToKey(Infinity);
  player.paused = true;
  assert.deepEqual([noticesOf(player, 1), player.position, player.paused], [[], 0.2, true]);
  player.paused = false;
  assert.deepEqual([noticesOf(player, 1).map(spelling), player.finished], [['finish'], true]);
  assert.equal(player.restore(saved.subarray(1)), false);
  assert.equal(player.restore(saved), true);
  assert.equal(player.pose, library.pose('spark', 1));
});

test('a machine jumps, faces and rolls back', () => {
  const hero = new Machine(library, 'hero');
  hero.jumpTo('attack');
  hero.update(0.125);
  const saved = hero.save();
  hero.reset();
  assert.equal(hero.state, 'idle');
  assert.equal(hero.restore(saved), true);
  assert.deepEqual(
    [hero.state, hero.time, hero.position, hero.atEnd, hero.get('onGround')],
    ['attack', 0.125, 0.125, false, 1],
  );

  const cases = loadLibrary('cases');
  const rover = new Machine(cases, 'rover');
  rover.face(-1, 0);
  rover.start();
  assert.equal(rover.pose, cases.pose('idle', 0, true));
  const crowd = new Crowd(cases, 'rover', 1);
  crowd.setVariant(0, 'ghost');
  crowd.copyTo(0, rover);
  assert.equal(rover.variant, 'ghost');
  assert.throws(() => crowd.copyFrom(0, hero), /same machine/);
});

test('a handler may play, throw or destroy', () => {
  const player = new Player(library, 'spark');
  const seen: string[] = [];
  player.update(1, () => player.play('run', (notice) => seen.push(spelling(notice))));
  assert.deepEqual(seen, ['event:step']);
  assert.throws(() => player.update(1, () => assert.fail('from the handler')), /from the handler/);
  assert.deepEqual(noticesOf(player, 0), []);
  player.update(0.4, (notice) => {
    player.destroy();
    seen.push(spelling(notice));
  });
  assert.equal(seen.length, 4);
});

test('a crowd gives what single machines give, while memory grows', () => {
  const crowd = new Crowd(library, 'hero', 50_000);
  assert.equal(noticesOf(crowd, 0).at(-1)?.member, 49_999);
  crowd.resize(0);
  crowd.resize(4);
  const singles = Array.from({ length: 4 }, () => new Machine(library, 'hero'));
  for (let tick = 0; tick < 200; tick++) {
    const member = tick % 4;
    const single = singles[member] ?? assert.fail();
    crowd.set(member, 'vx', tick % 3);
    single.set('vx', tick % 3);
    crowd.setFlip(member, (single.flip = tick % 7 === 0));
    if (tick % 45 === 0) {
      crowd.fire(member, 'attack');
      single.fire('attack');
    }
    const expected = singles.flatMap((each, index) =>
      noticesOf(each, 0.04).map((notice) => ({ ...notice, member: index })),
    );
    assert.deepEqual(noticesOf(crowd, 0.04), expected);
    assert.equal(crowd.pose(member), single.pose);
    assert.equal(crowd.state(member), single.state);
  }
  crowd.remove(0);
  assert.deepEqual([crowd.size, crowd.get(0, 'vx')], [3, singles[3]?.get('vx')]);
});

test('everything outlives its library, and moves onto reloaded data by name', () => {
  const old = loadLibrary('hero');
  const [player, hero, crowd] = [new Player(old, 'run'), new Machine(old, 'hero'), new Crowd(old, 'hero', 1)];
  old.destroy();
  hero.set('vx', 3);
  crowd.set(0, 'vx', 3);
  const fresh = loadLibrary('edges');
  for (const sprite of [player, hero, crowd]) {
    sprite.update(0);
    sprite.update(0.25);
    assert.equal(sprite.reload(fresh), true);
  }
  for (const pose of [player.pose, hero.pose, crowd.pose(0)]) assert.equal(pose, fresh.pose('run', 2));
  assert.equal(hero.get('vx'), 3);
  assert.throws(() => hero.reload(loadLibrary('cases')), /unknown machine "hero"/);
  assert.equal(hero.state, 'run');
});
