// 100,000 looping sprites at 60 Hz, each at its own point in its clip. Nothing is drawn.
import { Crowd, Player, type Notice, type Pose } from 'celwright';
import { PixiAtlas } from 'celwright/pixi';
import { AnimatedSprite, Sprite, Ticker, type Texture } from 'pixi.js';

const count = 100_000;
const seconds = 1 / 60;
const clips = ['idle', 'run', 'slime'];

interface Contender {
  name: string;
  tick: () => void;
}

function many<Item>(make: (clip: string, lead: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) =>
    make(clips[index % clips.length] ?? '', (index * 7) % 61),
  );
}

function pixiAlone(atlas: PixiAtlas): Contender {
  const textureOf = (pose: Pose): Texture => {
    const sprite = new Sprite();
    atlas.show(sprite, pose);
    return sprite.texture;
  };
  const timings = new Map(
    atlas.library.clips.map(({ name, keyCount, duration }) => {
      const textures = atlas.library.poses
        .filter((pose) => pose.clip === name && !pose.flipped)
        .map(textureOf);
      return [name, { textures, animationSpeed: keyCount / duration / 60 }];
    }),
  );
  const ticker = new Ticker();
  const sprites = many((clip, lead) => {
    const sprite = new AnimatedSprite({
      textures: [],
      ...timings.get(clip),
      autoUpdate: false,
      updateAnchor: true,
    });
    sprite.play();
    ticker.deltaTime = lead;
    sprite.update(ticker);
    return sprite;
  });
  ticker.deltaTime = 1;
  return {
    name: 'pixi_animated_sprite_ns',
    tick() {
      for (const sprite of sprites) sprite.update(ticker);
    },
  };
}

function ours(atlas: PixiAtlas, onNotice: (notice: Notice) => void): Contender[] {
  const makePlayer = (clip: string, lead: number): Player => {
    const player = new Player(atlas.library, clip);
    player.update(lead * seconds);
    return player;
  };
  const players = many(makePlayer);
  const driven = many(makePlayer);

  // Half stand and half run; they set off at different ticks.
  const crowd = new Crowd(atlas.library, 'hero');
  for (let tick = 1; tick <= 40; tick++) {
    const first = crowd.size;
    crowd.resize((count * tick) / 40);
    for (let member = first; member < crowd.size; member += 2) crowd.set(member, 'vx', 3);
    crowd.update(seconds);
  }
  const sprites = many(() => new Sprite());
  const members = many(() => new Sprite());
  const [positions, vertices, poses] = [
    new Float32Array(2 * count),
    new Float32Array(16 * count),
    new Int32Array(count),
  ];

  return [
    {
      name: 'web_player_with_sprite_ns',
      tick() {
        // A sprite is touched only when its pose changes, as the manual advises.
        for (let index = 0; index < count; index++) {
          const player = driven[index] as Player;
          const before = player.pose;
          player.update(seconds, onNotice);
          if (player.pose !== before) atlas.show(sprites[index] as Sprite, player.pose);
        }
      },
    },
    {
      name: 'web_crowd_with_sprite_ns',
      tick() {
        crowd.update(seconds, onNotice);
        atlas.showCrowd(members, crowd);
      },
    },
    {
      name: 'web_player_ns',
      tick() {
        for (const player of players) player.update(seconds, onNotice);
      },
    },
    { name: 'web_crowd_ns', tick: () => crowd.update(seconds, onNotice) },
    { name: 'web_crowd_unheard_ns', tick: () => crowd.update(seconds) },
    { name: 'web_read_poses_ns', tick: () => crowd.readPoses(poses) },
    { name: 'web_write_vertices_ns', tick: () => crowd.writeVertices(vertices, { positions }) },
  ];
}

/** Nanoseconds a sprite a tick: the median of several rounds, in which the contenders take turns. */
export async function main(): Promise<Record<string, number>> {
  const atlas = await PixiAtlas.load('data/hero/hero.celb');
  let notices = 0;
  const contenders = [pixiAlone(atlas), ...ours(atlas, () => notices++)].map((each) => ({
    ...each,
    times: [] as number[],
  }));
  const [rounds, ticks] = [7, 24];
  for (let round = 0; round < rounds; round++) {
    for (const { tick, times } of contenders) {
      const start = performance.now();
      for (let done = 0; done < ticks; done++) tick();
      times.push(((performance.now() - start) * 1e6) / ticks / count);
    }
  }
  if (notices === 0) throw new Error('no notice was delivered');
  return Object.fromEntries(
    contenders.map(({ name, times }) => [name, times.sort((a, b) => a - b)[rounds >> 1] ?? NaN]),
  );
}
