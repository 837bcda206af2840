// Strategists is three kinds of play. The first scene says which board is wanted.

/** @typedef {import("/static/js/lib/types.js").Board} Board */

/** @type {Record<string, string>} */
const MODULES = {
  board: "./cells/board.js",
  counting: "./counting/board.js",
  skittles: "./skittles/board.js",
};

/**
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {import("/static/js/lib/types.js").Seat | null} seat
 * @returns {Board}
 */
export function createBoard(places, seat) {
  /** @type {Board | null} */
  let board = null;
  /** @type {Promise<void> | null} */
  let loading = null;
  let destroyed = false;
  /** @type {{scene: import("/static/js/lib/types.js").Json, question: Parameters<Board["ask"]>[0]}} */
  const latest = { scene: {}, question: null };

  async function load() {
    const module = await import(MODULES[latest.scene.play]);
    if (destroyed) return;
    board = /** @type {Board} */ (module.createBoard(places, seat));
    board.draw(latest.scene);
    board.ask(latest.question);
  }

  return {
    draw(scene) {
      latest.scene = scene;
      loading ??= load();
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
