import { backgroundCss, cell, found, rate, ticks, type Shot, type Show } from "../stage.js";

export function loadScript(url: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: url, onload, onerror }));
  });
}

export function urlOf(show: Show, file: string): string {
  return show.folder + encodeURIComponent(file);
}

export function makeCanvas(show: Show): HTMLCanvasElement {
  const size = { width: show.cells.length * cell, height: cell };
  return document.body.appendChild(Object.assign(document.createElement("canvas"), size));
}

/** Calls `update` for each tick, and takes a picture of what it has drawn. */
export function record(
  canvas: HTMLCanvasElement,
  update: (stepMs: number, nowMs: number) => Omit<Shot, "picture">,
): Shot[] {
  const copy = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
  const context = found(copy.getContext("2d", { willReadFrequently: true }), "2D context");
  context.fillStyle = backgroundCss;
  return Array.from({ length: ticks }, (_, index) => {
    const reported = update(1000 / rate, ((index + 1) * 1000) / rate);
    context.fillRect(0, 0, copy.width, copy.height);
    context.drawImage(canvas, 0, 0);
    return { ...reported, picture: copy.toDataURL().split(",")[1] };
  });
}

export interface Sequence<Frame> {
  frames: (Frame & { ms: number })[];
  loops: boolean;
}

/** For loaders that cannot play: the frames entered by `nowMs`, of which the last is showing. */
export function framesUntil<Frame>(sequences: Sequence<Frame>[], nowMs: number): Frame[] {
  const entered: Frame[] = [];
  let left = nowMs;
  for (const { frames, loops } of sequences) {
    do {
      for (const frame of frames) {
        entered.push(frame);
        left -= frame.ms;
        if (left < 0) return entered;
      }
    } while (loops);
  }
  return entered;
}
