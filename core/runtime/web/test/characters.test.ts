// Skins and characters, where the traces do not reach.
import {
  Character,
  CharacterCrowd,
  Crowd,
  findContacts,
  findHits,
  hitMemory,
  Machine,
  Player,
  type Hit,
  type PlacedPose,
} from 'celwright';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadLibrary } from './data.js';
import { spelling } from './scenario.js';

const library = loadLibrary('knight');

function spelt(poses: readonly PlacedPose[]): string {
  return poses.map(({ pose, at, degrees }) => `${pose.frame.name}@${at.x},${at.y}/${degrees}`).join(' ');
}

test('a library lists skins and characters', () => {
  assert.deepEqual(library.skins, ['red', 'wide']);
  assert.deepEqual(library.characters[1]?.parts[2], {
    name: 'sword',
    machine: undefined,
    clip: 'sword',
    follows: undefined,
    skin: undefined,
    carrier: 'torso',
    point: 'hand',
    turns: true,
  });
  assert.deepEqual(
    library.characters[1].parameters.map(({ name }) => name),
    ['vx', 'running', 'attack'],
  );
});

test("players, machines and crowds wear skins, whose poses share their keys' boxes", () => {
  const [player, machine, crowd] = [
    new Player(library, 'stand'),
    new Machine(library, 'legs'),
    new Crowd(library, 'legs', 2),
  ];
  player.skin = machine.skin = 'wide';
  crowd.setSkin(1, 'wide');
  const wide = library.poseInSkin('wide', 'stand', 0);
  assert.deepEqual([wide?.frame.name, wide?.anchorX], ['wide_0', 4]);
  for (const pose of [player.pose, machine.pose, crowd.pose(1)]) assert.equal(pose, wide);
  assert.equal(wide?.boxes, crowd.pose(0).boxes);
  assert.deepEqual([player.skin, machine.skin, crowd.skin(1), crowd.skin(0)], ['wide', 'wide', 'wide', '']);
  assert.throws(() => (player.skin = 'blue'), /unknown skin "blue"; there are: red, wide/);
});

test('only a part with a machine has a state', () => {
  const knight = new Character(library, 'knight');
  knight.start(() => undefined);
  knight.jumpTo('torso', 'swing');
  assert.deepEqual(
    [knight.state('torso'), knight.isIn('legs', 'going'), knight.variant('legs')],
    ['swing', false, ''],
  );
  const heard: string[] = [];
  knight.update(0, (notice) => heard.push(spelling(notice)));
  assert.deepEqual(heard, ['torso/enter:swing']);
  assert.deepEqual(
    [knight.partPose('sword')?.clip, knight.property('sword', 'damage')],
    ['sword', undefined],
  );
  assert.equal(new Character(library, 'doll').partPose('hat'), undefined);
  assert.throws(() => knight.state('sword'), /the part "sword" runs no machine/);
  assert.throws(() => knight.setSkin('tail', ''), /unknown part "tail"; there are: legs, torso, sword/);
  assert.throws(() => knight.fire('vx'), TypeError);
});

test('a part has its own variant and properties', () => {
  const layers = loadLibrary('layers');
  const [knight, crowd] = [new Character(layers, 'knight'), new CharacterCrowd(layers, 'knight', 1)];
  assert.deepEqual([knight.property('body', 'guard'), knight.property('sword', 'weight')], [2, 3]);
  knight.setVariant('body', 'posing');
  crowd.setVariant(0, 'body', 'posing');
  assert.equal(knight.variant('body'), 'posing');
  for (const poses of [knight.poses, crowd.poses(0)]) assert.equal(spelt(poses), 'wide_1@0,0/0');
});

test('the poses are the same list until something changes, and a follower has no boxes', () => {
  const doll = new Character(library, 'doll');
  const first = doll.poses;
  doll.update(0.01);
  assert.equal(doll.poses, first);
  assert.deepEqual(
    first.map(({ boxes }) => boxes.length),
    [0, 1, 0],
  );
  doll.setSkin('hat', 'wide');
  assert.equal(spelt(doll.poses), 'wide_0@0,0/0 f_0@0,0/0 wide_0@0,0/0');
  assert.equal(spelt(first), 'wide_0@0,0/0 f_0@0,0/0 red_0@0,0/0');
});

test('rolling back restores every part', () => {
  const knight = new Character(library, 'knight');
  knight.fire('attack');
  knight.start();
  const saved = knight.save();
  knight.setSkin('legs', 'red');
  knight.update(0.05);
  assert.equal(spelt(knight.poses), 'red_0@0,0/0 f_5@0,-2/0 f_7@4,-2/0');
  assert.equal(new Character(library, 'doll').restore(saved), false);
  assert.ok(knight.restore(saved));
  assert.equal(spelt(knight.poses), 'f_0@0,0/0 f_7@0,-2/225 f_4@0,-2/0');
});

test('characters and their crowds reload onto a library with a further pack of skins', () => {
  const pack = loadLibrary('later');
  const joined = library.withSkins(pack);
  assert.deepEqual(joined.poses.slice(0, library.poses.length), library.poses);
  assert.throws(() => joined.withSkins(pack), { name: 'LoadError', message: /already has the skin "later"/ });

  const [doll, crowd] = [new Character(library, 'doll'), new CharacterCrowd(library, 'doll', 2)];
  doll.set('vx', 1);
  crowd.set(1, 'vx', 1);
  doll.update(0.01);
  crowd.update(0.01);
  assert.throws(() => doll.reload(pack), /unknown character "doll"/);
  assert.ok(doll.reload(joined) && crowd.reload(joined));
  doll.setSkin('cape', 'later');
  crowd.setSkin(1, 'cape', 'later');
  assert.equal(spelt(doll.poses), 'thin_1@0,0/0 f_1@0,0/0 red_1@0,0/0');
  assert.deepEqual(crowd.poses(1), doll.poses);
  assert.equal(joined.pages[doll.poses[0]?.pose.frame.page ?? -1]?.file, 'later.png');
  assert.deepEqual(
    [doll.skin('cape'), crowd.skin(0, 'cape'), crowd.isIn(1, 'body', 'going')],
    ['later', 'wide', true],
  );
  assert.throws(() => crowd.copyTo(0, new Character(library, 'doll')), TypeError);
});

test('a carried sword hits sprites, characters and crowds of them', () => {
  const knight = new Character(library, 'knight');
  const [machine, doll, crowd] = [
    new Machine(library, 'legs'),
    new Character(library, 'doll'),
    new CharacterCrowd(library, 'doll', 3),
  ];
  knight.fire('attack');
  for (const sprite of [knight, machine, doll, crowd]) sprite.update(0.25);

  const hits: unknown[] = [];
  const keep = (hit: Hit): number => hits.push([hit.member, hit.attackerPart, hit.targetPart, hit.hitBox.x]);
  const attacker = { sprite: knight, x: 0, y: 0 };
  const memory = hitMemory(3);
  findHits(attacker, { sprite: machine, x: 20, y: 0 }, hitMemory(), keep);
  findHits(attacker, { sprite: doll, x: 20, y: 0 }, hitMemory(), keep);
  for (let asked = 0; asked < 2; asked++)
    findHits(attacker, { crowd, positions: [20, 0, -40, 0, 22, -1] }, memory, keep);
  assert.deepEqual(hits, [
    [-1, 'sword', undefined, 14],
    [-1, 'sword', 'body', 14],
    [0, 'sword', 'body', 14],
    [2, 'sword', 'body', 14],
  ]);
  assert.ok(findContacts(attacker, { sprite: crowd, member: 1, x: 20, y: 0 }) > 0);
  assert.throws(() => findContacts(attacker, { sprite: crowd, member: 3, x: 20, y: 0 }), RangeError);
});
