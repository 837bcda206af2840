// The connection to the server: where a seat's calls go, and keeping at them while it is down.

import { Refused, call, gamePath } from "../lib/api.js";
import { el } from "../lib/dom.js";

/** No answer, too many requests, and a server that is stopping. */
const PASSING = [0, 429, 502, 503, 504];
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;
/** Longer than the server holds a wait: a connection can die without a word. */
const PATIENCE_MS = 35_000;

export class Connection {
  #banner = el(
    "div",
    { class: "reconnecting", role: "status" },
    el("b", {}, "Reconnecting…"),
    " Nothing is lost.",
  );

  /** @param {{game?: string, link?: string}} address The host names a game; a guest has a link. */
  constructor({ game = "", link }) {
    this.link = link && encodeURIComponent(link);
    this.path = this.link ? `links/${this.link}` : gamePath(game);
    const [whole, fixture] = link ? link.split(".") : game.split("/");
    /** For a league's fixture, the league's page. A fixture's link or name extends its league's. */
    this.league = fixture ? `/${link ? "join" : "leagues"}/${encodeURIComponent(whole)}` : null;
  }

  /** @param {string | null} seat A link has its own seat, whatever is asked for. */
  seatPath(seat) {
    return this.link ? this.path : `${this.path}/seats/${encodeURIComponent(seat ?? "~")}`;
  }

  /** @param {string} ruleset */
  rulebook(ruleset) {
    return `${this.link ? `/join/${this.link}` : ""}/rules/${ruleset}`;
  }

  /**
   * Call until the server answers. An order names its question, so it cannot be taken twice.
   * @template {{}} Reply
   * @param {(again: boolean) => string} path Told whether an earlier try failed.
   * @param {object} [body]
   * @param {AbortSignal} [unwanted] Ends the trying, with null.
   * @returns {Promise<Reply | null>}
   */
  async insist(path, body, unwanted) {
    for (let tries = 0; !unwanted?.aborted; tries++) {
      const attempt = new AbortController();
      const abort = () => attempt.abort();
      const timer = setTimeout(abort, PATIENCE_MS);
      unwanted?.addEventListener("abort", abort);
      try {
        /** @type {Reply} */
        const reply = await call(path(tries > 0), body, undefined, attempt.signal);
        this.#banner.remove();
        return reply;
      } catch (error) {
        if (unwanted?.aborted) break;
        if (!(error instanceof Refused) || !PASSING.includes(error.status)) {
          this.#banner.remove();
          throw error;
        }
      } finally {
        clearTimeout(timer);
        unwanted?.removeEventListener("abort", abort);
      }
      if (!this.#banner.isConnected) document.body.append(this.#banner);
      await pause(Math.min(FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS));
    }
    return null;
  }
}

/** @param {number} ms */
export function pause(ms = LONGEST_PAUSE_MS) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
