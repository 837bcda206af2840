// Acts that overlap. Each waits only for the earlier acts of its own figures.

/** @typedef {import("./token.js").Token} Token */

export class Cues {
  /** @type {Map<Token, Promise<unknown>>} Each figure's latest act. */
  #latest = new Map();
  #scene;

  /** @param {() => unknown} scene An act is dropped if another scene is drawn before its cue. */
  constructor(scene) {
    this.#scene = scene;
  }

  /**
   * @param {Token} token
   * @param {() => unknown} act
   * @param {unknown} [cue] Something more to wait for.
   */
  add(token, act, cue) {
    const scene = this.#scene();
    const done = Promise.all([this.free(token), cue]).then(() => this.#scene() === scene && act());
    this.#latest.set(token, done);
    return done;
  }

  /** @param {Token} token Resolves once it has done all that it has been given, and stands still. */
  async free(token) {
    await this.#latest.get(token);
    await token.sliding?.done;
  }

  /** Resolves once every act is over, though slides that have begun may go on. */
  async over() {
    const acts = [...this.#latest.values()];
    this.#latest.clear();
    await Promise.all(acts);
  }
}
