// The exports that tests/embedding/run.sh puts beside the compiled tests.
import { Library } from 'celwright';
import { readFileSync } from 'node:fs';

export const dataFolder = new URL('data/', import.meta.url);

export function readText(name: string): string {
  return readFileSync(new URL(name, dataFolder), 'utf8');
}

export function loadLibrary(name: string, folder = name): Library {
  return Library.load(readFileSync(new URL(`${folder}/${name}.celb`, dataFolder)));
}
