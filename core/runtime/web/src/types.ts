// Times are in seconds, and places in pixels with y down.

/** What an event or a box's property carries. */
export type Value = number | string;

export interface Page {
  /** A PNG, relative to the .celb. */
  readonly file: string;
  readonly width: number;
  readonly height: number;
  readonly premultiplied: boolean;
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

/** Its rectangle is the trimmed pixels on the page, never rotated. A blank frame has no area. */
export interface Frame extends Rect {
  readonly name: string;
  /** An index into `Library.pages`. */
  readonly page: number;
  /** Where the pixels lie in the untrimmed frame. */
  readonly offsetX: number;
  readonly offsetY: number;
  /** Untrimmed. */
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** Degrees clockwise from +x, from 0 up to 360. */
  readonly angle: number;
}

export interface Box extends Rect {
  readonly name: string;
  readonly properties: Readonly<Partial<Record<string, Value>>>;
}

/** One key of a clip, facing one way. Equal poses are the same object, so `===` tells whether to redraw. */
export interface Pose {
  /** Its place in `Library.poses`. */
  readonly index: number;
  readonly frame: Frame;
  readonly clip: string;
  readonly key: number;
  /** Whether to mirror the frame's pixels left to right. */
  readonly flipped: boolean;
  /** Where the top left of those pixels goes, from the sprite's position. */
  readonly left: number;
  readonly top: number;
  /** From the top left of the untrimmed, unflipped frame. */
  readonly anchorX: number;
  readonly anchorY: number;
  /** From the sprite's position, and already mirrored. */
  readonly points: readonly Point[];
  readonly boxes: readonly Box[];
}

export interface ClipInfo {
  readonly name: string;
  readonly wrap: 'once' | 'loop' | 'pingpong';
  readonly keyCount: number;
  /** Of one lap. */
  readonly duration: number;
}

export interface EventInfo {
  readonly name: string;
  /** Relative to the .celb. */
  readonly sound: string | undefined;
  readonly volume: number;
}

export interface ParameterInfo {
  readonly name: string;
  readonly type: 'bool' | 'int' | 'float' | 'trigger';
  readonly initial: number;
}

export interface MachineInfo {
  readonly name: string;
  readonly parameters: readonly ParameterInfo[];
  readonly states: readonly string[];
  readonly variants: readonly string[];
}

/** Something that happened. Later versions may add kinds: ignore those that you do not know. */
export interface Notice {
  readonly kind: 'event' | 'loop' | 'finish' | 'enter' | 'cycle' | 'overflow';
  /** The event's, or the entered state's; otherwise empty. */
  readonly name: string;
  readonly event: EventInfo | undefined;
  readonly value: Value | undefined;
  /** Where it came from. */
  readonly clip: string;
  readonly key: number;
  /** Its index in a crowd; otherwise -1. */
  readonly member: number;
}

/** Is called in order, once the state is final, so it may play another clip or set parameters. */
export type NoticeHandler = (notice: Notice) => void;

/** A player or a machine. */
export interface Playable {
  readonly pose: Pose | undefined;
  readonly destroyed: boolean;
  update(seconds: number, onNotice?: NoticeHandler): void;
}
