// Scenarios and traces, for Node and the browser alike.
import type { Machine, Notice, Player } from 'celwright';

export interface Input {
  tick?: number;
  speed?: number;
  flip?: boolean;
  variant?: string;
  set?: Record<string, number | boolean>;
  fire?: string[];
}

export interface Scenario extends Input {
  clip?: string;
  machine?: string;
  rate?: number;
  ticks?: number;
  stepsMs?: number[];
  inputs?: Input[];
}

export interface TraceLine {
  frame: string;
  anchor: [number, number];
  notices: string[];
}

export function parseTrace(text: string): TraceLine[] {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as TraceLine);
}

export function spelling({ kind, name }: Notice): string {
  return name ? `${kind}:${name}` : kind;
}

export function applyInputs(scenario: Scenario, tick: number, sprite: Player | Machine): void {
  for (const input of [scenario, ...(scenario.inputs ?? [])]) {
    if ((input.tick ?? 0) !== tick) continue;
    sprite.flip = input.flip ?? sprite.flip;
    if ('play' in sprite) {
      sprite.speed = input.speed ?? sprite.speed;
      continue;
    }
    for (const [name, value] of Object.entries(input.set ?? {})) sprite.set(name, value);
    for (const name of input.fire ?? []) sprite.fire(name);
    sprite.variant = input.variant ?? sprite.variant;
  }
}
