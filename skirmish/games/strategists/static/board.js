// Strategists is three kinds of play. The first scene says which board is wanted.

/** @import { BoardTypes, CountingTypes, SkittlesTypes } from "./types.js" */
/** @import { Scene } from "./wire.js" */
/** @typedef {BoardTypes | CountingTypes | SkittlesTypes} Types */
/** @typedef {import("/static/js/lib/types.js").Board<Types>} Board */

/** @type {Record<string, string>} */
const MODULES = {
  board: "./cells/board.js",
  counting: "./counting/board.js",
  skittles: "./skittles/board.js",
};

/**
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {import("/static/js/lib/types.js").Seat<Types> | null} seat
 * @returns {Board}
 */
export function createBoard(places, seat) {
  /** @type {Board | null} */
  let board = null;
  /** @type {Promise<void> | null} */
  let loading = null;
  let destroyed = false;
  /** @type {{scene: Scene | null, question: Parameters<Board["ask"]>[0]}} */
  const latest = { scene: null, question: null };

  /** @param {Scene} first */
  async function load(first) {
    const module = await import(MODULES[first.play]);
    if (destroyed) return;
    board = /** @type {Board} */ (module.createBoard(places, seat));
    board.draw(latest.scene ?? first);
    board.ask(latest.question);
  }

  return {
    draw(scene) {
      latest.scene = scene;
      loading ??= load(scene);
      board?.draw(scene);
    },
    async animate(event, pace) {
      await loading;
      await board?.animate(event, pace);
    },
    ask(question) {
      latest.question = question;
      board?.ask(question);
    },
    destroy() {
      destroyed = true;
      board?.destroy();
    },
  };
}
