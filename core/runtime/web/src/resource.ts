const collected = new FinalizationRegistry<() => void>((release) => release());

/** Something in WebAssembly's memory. The garbage collector frees it in time, and `destroy` at once. */
export abstract class Resource {
  #pointer: number;
  readonly #release: (pointer: number) => void;

  /** @internal */
  protected constructor(pointer: number, release: (pointer: number) => void) {
    this.#pointer = pointer;
    this.#release = release;
    collected.register(this, release.bind(undefined, pointer), this);
  }

  get destroyed(): boolean {
    return this.#pointer === 0;
  }

  /** Using it afterwards throws. Players, machines, characters and crowds outlive the library that they were made from. */
  destroy(): void {
    collected.unregister(this);
    this.#release(this.#pointer);
    this.#pointer = 0;
  }

  /** @internal */
  get pointer(): number {
    if (this.#pointer === 0) throw new TypeError(`this ${this.constructor.name} has been destroyed`);
    return this.#pointer;
  }
}
