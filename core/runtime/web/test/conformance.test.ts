import { Machine, Player, type Notice, type Pose } from 'celwright';
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { dataFolder, loadLibrary, readText } from './data.js';
import { applyInputs, parseTrace, spelling, type Scenario } from './scenario.js';

const library = loadLibrary('cases');

function unlessEmpty(name: string, value: object): object {
  return Object.keys(value).length > 0 ? { [name]: value } : {};
}

function describe(pose: Pose, notices: Notice[]): object {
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
    ...unlessEmpty(
      'values',
      notices.flatMap((notice) => notice.value ?? []),
    ),
  };
}

function traceOf(scenario: Scenario): object[] {
  const sprite = scenario.machine ? new Machine(library, scenario.machine) : new Player(library);
  const steps =
    scenario.stepsMs?.map((ms) => ms / 1000) ??
    Array<number>(scenario.ticks ?? 0).fill(1 / (scenario.rate ?? 60));
  return [0, ...steps].map((seconds, tick) => {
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
      ...describe(sprite.pose, notices),
    };
  });
}

const traces = readdirSync(new URL('cases/', dataFolder)).filter((file) => file.endsWith('.trace'));
assert.ok(traces.length >= 50);
for (const trace of traces) {
  test(trace, () => {
    const scenario = JSON.parse(readText(`cases/${trace.replace(/trace$/, 'json')}`)) as Scenario;
    assert.deepEqual(traceOf(scenario), parseTrace(readText(`cases/${trace}`)));
  });
}
