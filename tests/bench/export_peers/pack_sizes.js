// usage: node pack_sizes.js SIZES WIDTHS
// Prints the smallest area in which maxrects-packer fits the sizes. Both arguments are JSON.
import process from "node:process";
import { MaxRectsPacker, PACKING_LOGIC, Rectangle } from "maxrects-packer/dist/maxrects-packer.mjs";

/** @type {[number, number][]} */
const sizes = JSON.parse(process.argv[2]);
/** @type {number[]} */
const widths = JSON.parse(process.argv[3]);

/**
 * Infinity if one page is not enough.
 * @param {number} width
 * @param {number} height
 * @param {PACKING_LOGIC} logic
 * @returns {number}
 */
function areaWithin(width, height, logic) {
  const packer = new MaxRectsPacker(width, height, 0, { smart: false, pot: false, allowRotation: true, logic });
  packer.addArray(sizes.map(([w, h]) => new Rectangle(w, h)));
  if (packer.bins.length > 1) return Infinity;
  const { rects } = packer.bins[0];
  return Math.max(...rects.map((r) => r.x + r.width)) * Math.max(...rects.map((r) => r.y + r.height));
}

// It does not search by itself, so each width's lowest page is found for it, by halving.
const drawn = sizes.reduce((sum, [w, h]) => sum + w * h, 0);
let best = 2 * drawn;
for (const width of widths) {
  for (const logic of [PACKING_LOGIC.MAX_AREA, PACKING_LOGIC.MAX_EDGE]) {
    let fails = Math.floor(drawn / width);
    for (let height = Math.floor((best - 1) / width); height > fails; ) {
      const area = areaWithin(width, height, logic);
      if (area === Infinity) fails = height;
      best = Math.min(best, area);
      height = Math.floor((fails + Math.ceil(best / width)) / 2);
    }
  }
}
process.stdout.write(`${best}\n`);
