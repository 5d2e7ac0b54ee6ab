// usage: node pack_folder.js FOLDER OUTPUT
// Makes an atlas with free-tex-packer-core, set as Celwright is by default.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { packAsync } from "free-tex-packer-core";

const [folder, output] = process.argv.slice(2);
const images = readdirSync(folder).map((name) => ({ path: name, contents: readFileSync(join(folder, name)) }));
// It trims, merges and rotates by default. Its padding is on every side, so 1 makes gaps of 2.
const files = await packAsync(images, { width: 4096, height: 4096, padding: 1 });
mkdirSync(output, { recursive: true });
for (const { name, buffer } of files) writeFileSync(join(output, name), buffer);
