import {
  Character,
  CharacterCrowd,
  Crowd,
  Machine,
  Player,
  type CharacterInfo,
  type Library,
  type Notice,
  type PlacedPose,
  type Pose,
  type Vec2,
} from 'celwright';
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { dataFolder, loadLibrary, readText } from './data.js';
import {
  applyCharacterInputs,
  applyCharacterMemberInputs,
  applyInputs,
  applyMemberInputs,
  parseTrace,
  spelling,
  type Scenario,
} from './scenario.js';

function unlessEmpty(name: string, value: object): object {
  return Object.keys(value).length > 0 ? { [name]: value } : {};
}

function marksOf({ points, boxes, windows }: Pose | PlacedPose): object {
  return {
    ...unlessEmpty(
      'points',
      Object.fromEntries(points.map(({ name, x, y, angle }) => [name, [x, y, angle]])),
    ),
    ...unlessEmpty(
      'boxes',
      boxes.map(({ name, x, y, w, h, properties }) => ({
        name,
        rect: [x, y, w, h],
        ...unlessEmpty('properties', properties),
      })),
    ),
    ...unlessEmpty('windows', windows),
  };
}

function happenings(notices: Notice[], moved: Vec2): object {
  return {
    notices: notices.map(spelling),
    ...((moved.x !== 0 || moved.y !== 0) && { moved: [moved.x, moved.y] }),
    ...unlessEmpty(
      'values',
      notices.flatMap((notice) => notice.value ?? []),
    ),
  };
}

function describe(pose: Pose, notices: Notice[], moved: Vec2): object {
  return {
    clip: pose.clip,
    key: pose.key,
    frame: pose.frame.name,
    anchor: [pose.anchorX, pose.anchorY],
    ...marksOf(pose),
    ...happenings(notices, moved),
  };
}

function describeParts(
  info: CharacterInfo,
  poses: readonly PlacedPose[],
  stateOf: (part: string) => string,
): object[] {
  return poses.map((placed) => {
    const { part, pose, at, degrees } = placed;
    const { machine, follows } = info.parts.find(({ name }) => name === part) ?? assert.fail(part);
    return {
      part,
      frame: pose.frame.name,
      anchor: [pose.anchorX, pose.anchorY],
      at: [at.x, at.y],
      flip: pose.flipped,
      degrees,
      ...(machine && { state: stateOf(part) }),
      ...(!follows && { clip: pose.clip, key: pose.key }),
      ...marksOf(placed),
    };
  });
}

/** The first, of no time, is the start. */
function stepsOf({ stepsMs, ticks = 0, rate = 60 }: Scenario): number[] {
  return [0, ...(stepsMs?.map((ms) => ms / 1000) ?? Array<number>(ticks).fill(1 / rate))];
}

function traceOf(library: Library, scenario: Scenario): object[] {
  const sprite = scenario.machine ? new Machine(library, scenario.machine) : new Player(library);
  return stepsOf(scenario).map((seconds, tick) => {
    const notices: Notice[] = [];
    const record = (notice: Notice): void => void notices.push(notice);
    applyInputs(scenario, tick, sprite);
    if (tick > 0) sprite.update(seconds, record);
    else if (sprite instanceof Machine) sprite.start(record);
    else sprite.play(scenario.clip ?? '', record);
    assert.ok(sprite.pose);
    return {
      tick,
      ...(sprite instanceof Machine && { state: sprite.state }),
      ...describe(sprite.pose, notices, sprite.moved),
    };
  });
}

function traceInACrowd(library: Library, scenario: Scenario, machine: string): object[] {
  const crowd = new Crowd(library, machine, 3);
  const member = 1;
  return stepsOf(scenario).map((seconds, tick) => {
    const notices: Notice[] = [];
    applyMemberInputs(scenario, tick, crowd, member);
    if (tick > 0) {
      crowd.update(seconds, (notice) => {
        if (notice.member === member) notices.push(notice);
      });
    } else {
      const copy = new Machine(library, machine);
      crowd.copyTo(member, copy);
      copy.start((notice) => notices.push(notice));
      crowd.copyFrom(member, copy);
    }
    return {
      tick,
      state: crowd.state(member),
      ...describe(crowd.pose(member), notices, crowd.moved(member)),
    };
  });
}

function characterTraceOf(library: Library, scenario: Scenario, name: string): object[] {
  const character = new Character(library, name);
  return stepsOf(scenario).map((seconds, tick) => {
    const notices: Notice[] = [];
    applyCharacterInputs(scenario, tick, character);
    if (tick > 0) character.update(seconds, (notice) => notices.push(notice));
    else character.start((notice) => notices.push(notice));
    const parts = describeParts(character.info, character.poses, (part) => character.state(part));
    return { tick, parts, ...happenings(notices, character.moved) };
  });
}

function characterTraceInACrowd(library: Library, scenario: Scenario, name: string): object[] {
  const crowd = new CharacterCrowd(library, name, 3);
  const member = 1;
  return stepsOf(scenario).map((seconds, tick) => {
    const notices: Notice[] = [];
    applyCharacterMemberInputs(scenario, tick, crowd, member);
    if (tick > 0) {
      crowd.update(seconds, (notice) => {
        if (notice.member === member) notices.push(notice);
      });
    } else {
      const copy = new Character(library, name);
      crowd.copyTo(member, copy);
      copy.start((notice) => notices.push(notice));
      crowd.copyFrom(member, copy);
    }
    const parts = describeParts(crowd.info, crowd.poses(member), (part) => crowd.state(member, part));
    return { tick, parts, ...happenings(notices, crowd.moved(member)) };
  });
}

function testTraces(folder: string, atLeast: number): void {
  const library = loadLibrary('cases', folder);
  const traces = readdirSync(new URL(`${folder}/`, dataFolder)).filter((file) => file.endsWith('.trace'));
  assert.ok(traces.length >= atLeast);
  for (const trace of traces) {
    test(trace, () => {
      const scenario = JSON.parse(readText(`${folder}/${trace.replace(/trace$/, 'json')}`)) as Scenario;
      const expected = parseTrace(readText(`${folder}/${trace}`));
      if (scenario.character) {
        assert.deepEqual(characterTraceOf(library, scenario, scenario.character), expected);
        assert.deepEqual(characterTraceInACrowd(library, scenario, scenario.character), expected);
        return;
      }
      assert.deepEqual(traceOf(library, scenario), expected);
      if (scenario.machine) assert.deepEqual(traceInACrowd(library, scenario, scenario.machine), expected);
    });
  }
}

testTraces('cases', 50);
if (existsSync(new URL('combat/', dataFolder))) testTraces('combat', 12);
if (existsSync(new URL('dolls/', dataFolder))) testTraces('dolls', 6);
