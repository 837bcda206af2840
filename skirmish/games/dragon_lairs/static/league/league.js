// A league as one page knows it: its state, where its calls go, and keeping up with other screens.

import { Connection, pause } from "/static/js/game/connection.js";
import { Refused, call } from "/static/js/lib/api.js";
import { toast } from "/static/js/lib/dialogs.js";

/** @import { Account, CampaignReport, RecordSheet } from "../wire.js" */
/** @import { LeagueState, MatchReport, StandingReport } from "../routes/leagues/wire.js" */

const GONE = [403, 404, 410];

/**
 * A page's own address, and the API's paths for the league and for whoever is at the screen.
 * @param {{game?: string, link?: string}} address The organiser names a league; others have a link.
 */
export function pathsOf({ game = "", link }) {
  const key = encodeURIComponent(link ?? game);
  const whole = link ? `links/${key}/league` : `leagues/${key}`;
  const actsFor = link ? null : new URLSearchParams(location.search).get("as");
  return {
    page: link ? `/join/${key}` : `/leagues/${key}`,
    query: actsFor ? `?${new URLSearchParams({ as: actsFor })}` : "",
    path: actsFor ? `${whole}/as/${encodeURIComponent(actsFor)}` : whole,
  };
}

export class League {
  /** @type {number | null} Null is the latest. */
  shownRound = null;
  /** @type {Map<string, {length: number, value: any}>} */
  #extras = new Map();
  /** @type {AbortController | null} */
  #waiting = null;

  /**
   * @param {{game?: string, link?: string}} address
   * @param {LeagueState} state
   * @param {() => void} redraw
   */
  constructor(address, state, redraw) {
    const { page, query, path } = pathsOf(address);
    this.page = page;
    this.query = query;
    this.path = path;
    this.link = address.link;
    this.state = state;
    this.redraw = redraw;
    this.connection = new Connection(address);
    // A phone that has slept may hold a dead connection.
    addEventListener("online", () => this.#waiting?.abort());
    document.addEventListener("visibilitychange", () => this.#waiting?.abort());
  }

  get report() {
    return this.state.league;
  }

  get own() {
    return this.state.own;
  }

  /** Not while they act for a warband. */
  get isOrganiser() {
    return !this.link && !this.own;
  }

  get round() {
    return this.report.rounds.at(-1);
  }

  get active() {
    return this.report.standings.filter((it) => !it.withdrawn);
  }

  /** @param {string} id */
  standing(id) {
    return /** @type {StandingReport} */ (this.report.standings.find((it) => it.warband === id));
  }

  /** @param {string} id */
  name(id) {
    return this.standing(id)?.name ?? id;
  }

  /** @param {string[]} ids */
  choices(ids) {
    return ids.map((id) => [id, this.name(id)]);
  }

  /** @param {MatchReport} match */
  title({ warbands }) {
    return warbands.map((id) => this.name(id)).join(" against ");
  }

  /** @param {MatchReport} match */
  claims({ number }) {
    const made = this.state.claims.filter((it) => it.fixture === number);
    return Object.fromEntries(made.map((it) => [it.by, /** @type {Account} */ (it.account)]));
  }

  /** @param {string} file */
  address(file) {
    return `/api/${this.path}/${file}`;
  }

  /**
   * @param {number} number
   * @param {string} [seat] Whom the organiser acts for. A link has its own seat.
   */
  fixturePage(number, seat) {
    if (this.link) return `${this.page}.${number}`;
    return `${this.page}/fixtures/${number}${seat ? `#${new URLSearchParams({ seat })}` : ""}`;
  }

  /** @param {string} warband */
  actFor(warband) {
    location.assign(`${this.page}?${new URLSearchParams({ as: warband })}`);
  }

  /**
   * @template {{}} [Reply=any]
   * @param {string} verb
   * @param {object} [body]
   * @returns {Promise<Reply | null>} Null if it is refused, and a toast then says why.
   */
  async read(verb, body) {
    try {
      /** @type {Reply} */
      const reply = await call(`${this.path}/${verb}`, body);
      return reply;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      toast(error.message);
      return null;
    }
  }

  /**
   * What only some tabs need. It is fetched again when the log has grown, and then drawn.
   * @template [Reply=any]
   * @param {string} verb
   * @returns {Reply | null}
   */
  extra(verb) {
    const length = this.state.log_length;
    const kept = this.#extras.get(verb);
    if (kept?.length !== length) {
      const fresh = { length, value: kept?.value ?? null };
      this.#extras.set(verb, fresh);
      void this.read(verb).then((value) => {
        fresh.value = value ?? fresh.value;
        this.redraw();
      });
    }
    return kept?.value ?? null;
  }

  /**
   * @param {string} verb
   * @param {unknown} value What a change has just answered with.
   */
  keep(verb, value) {
    this.#extras.set(verb, { length: this.state.log_length, value });
    this.redraw();
  }

  /** @returns {Promise<CampaignReport | null>} */
  story() {
    return this.read("story");
  }

  /** @type {(match: MatchReport) => Promise<RecordSheet | null>} */
  sheet({ number }) {
    return this.read(`fixtures/${number}/sheet`, {});
  }

  /**
   * Make a change. Throws `Refused`.
   * @param {string} verb
   * @param {object} body
   */
  async send(verb, body) {
    this.#take(await call(`${this.path}/${verb}`, body));
  }

  /**
   * Make a change, or say in a toast why not.
   * @param {string} verb
   * @param {object} body
   */
  async attempt(verb, body) {
    /** @type {LeagueState | null} */
    const state = await this.read(verb, body);
    if (state) this.#take(state);
  }

  /** The open wait is begun again, so an answer that has overtaken a newer one is soon put right. */
  #take(/** @type {LeagueState} */ state) {
    this.state = state;
    this.#waiting?.abort();
    this.redraw();
  }

  /** Follow what others do, and give the reason once the link no longer works. */
  async follow() {
    for (;;) {
      const { signal } = (this.#waiting = new AbortController());
      const query = new URLSearchParams({ version: this.state.version });
      // After a break it asks for the state at once, since a wait might not be answered for long.
      const wait = (/** @type {boolean} */ again) =>
        again ? this.path : `${this.path}/wait?${query}`;
      try {
        /** @type {LeagueState | null} */
        const state = await this.connection.insist(wait, undefined, signal);
        if (state && !signal.aborted) this.#take(state);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (GONE.includes(error.status)) return error.message;
        await pause();
      }
    }
  }
}
