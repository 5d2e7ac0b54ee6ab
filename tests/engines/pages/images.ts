// GIFs, animated PNGs and strips, as the browser decodes them.
import { anchorOf, found, type Animation, type Shot, type Show } from "../stage.js";
import { framesUntil, makeCanvas, record, urlOf, type Sequence } from "./common.js";

type Pictures = Sequence<{ image: CanvasImageSource }>;

async function decodeAnimated(file: Response, type: string): Promise<Pictures> {
  const decoder = new ImageDecoder({ data: await file.arrayBuffer(), type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const track = found(decoder.tracks.selectedTrack, "track");
  const frames = [];
  for (let frameIndex = 0; frameIndex < track.frameCount; ++frameIndex) {
    const { image } = await decoder.decode({ frameIndex });
    // A file with one frame is a still, which has no duration.
    frames.push({ image, ms: image.duration ? image.duration / 1000 : Infinity });
  }
  return { frames, loops: track.repetitionCount === Infinity };
}

async function cutStrip(file: Response, { size, steps, loop }: Animation): Promise<Pictures> {
  const strip = await createImageBitmap(await file.blob());
  const [width, height] = found(size, "size");
  const cells = steps.map(async ({ key, ms }) => ({ image: await createImageBitmap(strip, key * width, 0, width, height), ms }));
  return { frames: await Promise.all(cells), loops: loop };
}

export async function run(show: Show): Promise<Shot[]> {
  const canvas = makeCanvas(show);
  const context = found(canvas.getContext("2d"), "2D context");
  const films = await Promise.all(
    show.cells.map(async ([animation]) => {
      const file = await fetch(urlOf(show, found(animation.file, "file")));
      if (show.format === "strip") return cutStrip(file, animation);
      return decodeAnimated(file, show.format === "gif" ? "image/gif" : "image/png");
    }),
  );
  return record(canvas, (_, nowMs) => {
    context.clearRect(0, 0, canvas.width, canvas.height);
    films.forEach((film, index) => {
      const [x, y] = anchorOf(index);
      const [anchorX, anchorY] = found(show.cells[index][0].anchor, "anchor");
      context.drawImage(found(framesUntil([film], nowMs).at(-1), "frame").image, x - anchorX, y - anchorY);
    });
    return {};
  });
}
