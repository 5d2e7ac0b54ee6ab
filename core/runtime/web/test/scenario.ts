// Scenarios and traces, for Node and the browser alike.
import type { Character, CharacterCrowd, Crowd, Machine, Notice, Player } from 'celwright';

export interface Input {
  tick?: number;
  speed?: number;
  flip?: boolean;
  variant?: string;
  skin?: string;
  skins?: Record<string, string>;
  set?: Record<string, number | boolean>;
  fire?: string[];
  freezeMs?: number;
}

export interface Scenario extends Input {
  clip?: string;
  machine?: string;
  character?: string;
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

export interface CharacterTraceLine {
  parts: {
    part: string;
    frame: string;
    anchor: [number, number];
    at: [number, number];
    flip: boolean;
    degrees: number;
  }[];
  notices: string[];
}

export function parseTrace<Line = TraceLine>(text: string): Line[] {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Line);
}

export function spelling({ kind, name, part }: Notice): string {
  return (part ? `${part}/` : '') + (name ? `${kind}:${name}` : kind);
}

function inputsAt(scenario: Scenario, tick: number): Input[] {
  return [scenario, ...(scenario.inputs ?? [])].filter((input) => (input.tick ?? 0) === tick);
}

export function applyInputs(scenario: Scenario, tick: number, sprite: Player | Machine): void {
  for (const input of inputsAt(scenario, tick)) {
    sprite.freeze((input.freezeMs ?? 0) / 1000);
    sprite.flip = input.flip ?? sprite.flip;
    sprite.skin = input.skin ?? sprite.skin;
    if ('play' in sprite) {
      sprite.speed = input.speed ?? sprite.speed;
      continue;
    }
    for (const [name, value] of Object.entries(input.set ?? {})) sprite.set(name, value);
    for (const name of input.fire ?? []) sprite.fire(name);
    sprite.variant = input.variant ?? sprite.variant;
  }
}

export function applyMemberInputs(scenario: Scenario, tick: number, crowd: Crowd, member: number): void {
  for (const input of inputsAt(scenario, tick)) {
    if (input.freezeMs !== undefined) crowd.freeze(member, input.freezeMs / 1000);
    if (input.flip !== undefined) crowd.setFlip(member, input.flip);
    for (const [name, value] of Object.entries(input.set ?? {})) crowd.set(member, name, value);
    for (const name of input.fire ?? []) crowd.fire(member, name);
    if (input.skin !== undefined) crowd.setSkin(member, input.skin);
    if (input.variant !== undefined) crowd.setVariant(member, input.variant);
  }
}

export function applyCharacterInputs(scenario: Scenario, tick: number, character: Character): void {
  for (const input of inputsAt(scenario, tick)) {
    character.freeze((input.freezeMs ?? 0) / 1000);
    character.flip = input.flip ?? character.flip;
    for (const [name, value] of Object.entries(input.set ?? {})) character.set(name, value);
    for (const name of input.fire ?? []) character.fire(name);
    for (const [part, skin] of Object.entries(input.skins ?? {})) character.setSkin(part, skin);
  }
}

export function applyCharacterMemberInputs(
  scenario: Scenario,
  tick: number,
  crowd: CharacterCrowd,
  member: number,
): void {
  for (const input of inputsAt(scenario, tick)) {
    if (input.freezeMs !== undefined) crowd.freeze(member, input.freezeMs / 1000);
    if (input.flip !== undefined) crowd.setFlip(member, input.flip);
    for (const [name, value] of Object.entries(input.set ?? {})) crowd.set(member, name, value);
    for (const name of input.fire ?? []) crowd.fire(member, name);
    for (const [part, skin] of Object.entries(input.skins ?? {})) crowd.setSkin(member, part, skin);
  }
}
