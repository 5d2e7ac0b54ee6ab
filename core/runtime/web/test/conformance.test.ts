import { Crowd, Machine, Player, type Library, type Notice, type Pose, type Vec2 } from 'celwright';
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { dataFolder, loadLibrary, readText } from './data.js';
import { applyInputs, applyMemberInputs, parseTrace, spelling, type Scenario } from './scenario.js';

function unlessEmpty(name: string, value: object): object {
  return Object.keys(value).length > 0 ? { [name]: value } : {};
}

function describe(pose: Pose, notices: Notice[], moved: Vec2): object {
  const boxes = pose.boxes.map(({ name, x, y, w, h, properties }) => ({
    name,
    rect: [x, y, w, h],
    ...unlessEmpty('properties', properties),
  }));
  return {
    clip: pose.clip,
    key: pose.key,
    frame: pose.frame.name,
    anchor: [pose.anchorX, pose.anchorY],
    notices: notices.map(spelling),
    ...unlessEmpty(
      'points',
      Object.fromEntries(pose.points.map(({ name, x, y, angle }) => [name, [x, y, angle]])),
    ),
    ...unlessEmpty('boxes', boxes),
    ...unlessEmpty('windows', pose.windows),
    ...((moved.x !== 0 || moved.y !== 0) && { moved: [moved.x, moved.y] }),
    ...unlessEmpty(
      'values',
      notices.flatMap((notice) => notice.value ?? []),
    ),
  };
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

function testTraces(folder: string, atLeast: number): void {
  const library = loadLibrary('cases', folder);
  const traces = readdirSync(new URL(`${folder}/`, dataFolder)).filter((file) => file.endsWith('.trace'));
  assert.ok(traces.length >= atLeast);
  for (const trace of traces) {
    test(trace, () => {
      const scenario = JSON.parse(readText(`${folder}/${trace.replace(/trace$/, 'json')}`)) as Scenario;
      const expected = parseTrace(readText(`${folder}/${trace}`));
      assert.deepEqual(traceOf(library, scenario), expected);
      if (scenario.machine) assert.deepEqual(traceInACrowd(library, scenario, scenario.machine), expected);
    });
  }
}

testTraces('cases', 50);
if (existsSync(new URL('combat/', dataFolder))) testTraces('combat', 12);
