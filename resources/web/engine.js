/**
 * A player picks the cells of `picks` and then taps `target`, which is -1 where the action needs a button.
 * @typedef {{verb: number, picks: number[], target: number, code: number}} Action
 */

/**
 * Seats are numbered from 0, and `out` and `winners` have a bit for each.
 * @typedef {object} State
 * @property {number[]} occupants Each cell's is 0, or has its owner in three bits and its kind, from 1, in five more.
 * @property {number[]} reserves These are pairs of an occupant and a count.
 * @property {number[]} alerts These cells hold a royal piece in check, or the pieces that decided the game.
 * @property {Action[]} actions
 * @property {number} seat
 * @property {number} turn
 * @property {number} phase This is 0 unless a piece is in the middle of hopping or being promoted.
 * @property {number} out
 * @property {number} swapped This is 1 once the first two players have exchanged sides.
 * @property {number} over
 * @property {number} winners
 * @property {number} subject The ending speaks of this seat.
 * @property {number} ending This is -1 where no sentence ended the game.
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} resize
 * @property {() => void} load
 * @property {() => number} state
 * @property {() => number} record
 * @property {(index: number) => number} describe
 * @property {(index: number) => number} make
 * @property {() => void} undo
 * @property {(strength: number, seed: number) => number} think
 * @property {(depth: number) => number} count
 */

/** @param {string} base64 This is of bytes that zlib has compressed. */
export async function bytesOf(base64) {
  const packed = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
  /** @type {new (format: string) => TransformStream} */
  const Inflater = Reflect.get(self, 'DecompressionStream');
  return new Uint8Array(await new Response(packed.stream().pipeThrough(new Inflater('deflate'))).arrayBuffer());
}

/** This is one match in the studio's own engine, which knows an action by its place in `State.actions`. */
export class Engine {
  /**
   * @param {WebAssembly.Module} module
   * @param {string} game
   */
  static async start(module, game) {
    // The C++ library asks for these only to report a crash.
    const stop = () => {
      throw new Error('The engine has stopped.');
    };
    const names = WebAssembly.Module.imports(module).map(({name}) => [name, stop]);
    const instance = await WebAssembly.instantiate(module, {wasi_snapshot_preview1: Object.fromEntries(names)});
    return new Engine(/** @type {Exports} */ (/** @type {unknown} */ (instance.exports)), await bytesOf(game));
  }

  /**
   * @param {Exports} calls
   * @param {Uint8Array} game
   */
  constructor(calls, game) {
    this.calls = calls;
    calls._initialize();
    this.buffer(game.length).set(game);
    calls.load();
  }

  /** @param {number} size */
  buffer(size) {
    const start = this.calls.resize(size);
    return new Uint8Array(this.calls.memory.buffer, start, size);
  }

  /** @param {number} size */
  text(size) {
    return new TextDecoder().decode(this.buffer(size));
  }

  /** @returns {State} */
  state() {
    return JSON.parse(this.text(this.calls.state()));
  }

  /** Each line is a move, as the studio reads it. */
  record() {
    return this.text(this.calls.record()).split('\n').slice(0, -1);
  }

  /** @param {number} index */
  describe(index) {
    return this.text(this.calls.describe(index));
  }

  /** @param {number} index */
  make(index) {
    return this.calls.make(index) !== 0;
  }
}
