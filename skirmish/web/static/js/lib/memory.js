// Unfinished business that a reload should not lose, kept by game for as long as the tab is open.

/** @param {string} game */
const prefix = (game) => `skirmish/${encodeURIComponent(game)}/`;

/**
 * @template [Kept=any] Taken from where the result goes, so declare that.
 * @param {string} game
 * @param {string} topic
 * @returns {Kept | null} Null if there is nothing.
 */
export function recall(game, topic) {
  try {
    return JSON.parse(sessionStorage.getItem(prefix(game) + topic) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} game
 * @param {string} topic
 * @param {unknown} value
 */
export function remember(game, topic, value) {
  try {
    sessionStorage.setItem(prefix(game) + topic, JSON.stringify(value));
  } catch {
    // Storage is full or switched off, and play goes on without it.
  }
}

/**
 * A new game may have a deleted one's name, and must not inherit from it.
 * @param {string} game
 */
export function forget(game) {
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(prefix(game)));
    for (const key of keys) sessionStorage.removeItem(key);
  } catch {
    // Storage is switched off, so nothing was kept.
  }
}
