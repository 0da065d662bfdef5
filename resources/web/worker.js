import { Engine, bytesOf } from './engine.js';

/** @typedef {{engine: string, game: string, actions: number[], strength: number, seed: number}} Question */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

self.addEventListener('message', async (/** @type {MessageEvent<Question>} */ {data}) => {
  compiled = compiled || bytesOf(data.engine).then((bytes) => WebAssembly.compile(bytes));
  const engine = await Engine.start(await compiled, data.game);
  data.actions.forEach((action) => engine.make(action));
  self.postMessage(engine.calls.think(data.strength, data.seed));
});
