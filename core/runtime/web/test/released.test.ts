// Holds the packed package's exports to released.txt. Add to that file; change a line only to widen it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const entries = ['index', 'pixi', 'phaser'].map((name) =>
  fileURLToPath(new URL(`node_modules/celwright/dist/${name}.d.ts`, import.meta.url)),
);
const printer = ts.createPrinter({ removeComments: true });

function textOf(node: ts.Node): string {
  return printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\s+/g, ' ');
}

/** Its heading, and then each of its members that is not private. */
function linesOf(declaration: ts.Declaration): string[] {
  if (!ts.isClassDeclaration(declaration) && !ts.isInterfaceDeclaration(declaration))
    return [textOf(declaration)];
  const members = declaration.members.map(textOf).filter((member) => !/^(#|private )/.test(member));
  const [heading = ''] = textOf(declaration).split(' {');
  return [heading, ...members.map((member) => `${declaration.name?.text ?? ''}: ${member}`)];
}

test('exports all that has been released, and nothing unlisted', () => {
  const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const present = entries
    .map((entry) => checker.getSymbolAtLocation(program.getSourceFile(entry) ?? assert.fail(entry)))
    .flatMap((module) => checker.getExportsOfModule(module ?? assert.fail()))
    .map((name) => (name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name))
    .flatMap((name) => name.declarations?.flatMap(linesOf) ?? []);
  const released = readFileSync(new URL('released.txt', import.meta.url), 'utf8');
  assert.deepEqual(present.sort(), released.trimEnd().split('\n').sort());
});
