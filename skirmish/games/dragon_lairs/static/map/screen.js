// The map as a campaign's home screen. The country is drawn once, and the rest after every order.

import { el, fill, svg } from "/static/js/lib/dom.js";
import { auction } from "../camp/auction.js";
import { country } from "./country.js";
import { eventCard, outcomeCard } from "./event-card.js";
import { pieces, translation } from "./pieces.js";
import { HEIGHT, WIDTH, apart, spotsOf, wayAlong } from "./sheet.js";
import { siteCard } from "./site-card.js";
import { battles, news, standings } from "./standings.js";

/** @import { Camp } from "../camp/parts.js" */
/** @import { GameEvent } from "../types.js" */
/** @import { MapReport, Prospect } from "../wire.js" */
/** @import { Spot } from "./sheet.js" */

/**
 * All that one drawing of the map is made from, beside its camp.
 * @typedef {object} OnTheMap
 * @property {MapReport} map
 * @property {Record<string, Spot>} spots
 * @property {Record<string, Prospect>} prospects
 * @property {Record<string, string[]>} marches The latest that all have seen.
 * @property {string[]} battlefields The sites of the latest battles.
 * @property {boolean} canMarch
 * @property {string | null} picked
 * @property {(site: string) => void} pick
 */
/** @typedef {Camp & OnTheMap} Survey */

const MARCH_MS = 1400;
/** @type {Record<string, Spot>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class MapScreen {
  /** @type {Survey | null} */
  #survey = null;
  /** @type {Record<string, string[]>} Marches that were seen made, and are in no report yet. */
  #made = {};
  #pieces = svg("svg", {
    class: "pieces",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "group",
    "aria-label": "Map",
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#onKey(event),
  });
  #sheet = el("div", { class: "map-sheet" });
  #window = el("div", { class: "map-window" }, this.#sheet);
  #over = el("div", { class: "map-over" });
  #side = el("aside");
  node = el("div", { class: "map-body" }, this.#window, this.#over, this.#side);

  /**
   * @param {Camp} camp
   * @param {MapReport} reported
   */
  draw(camp, reported) {
    const { seat, report, offers, mine, drafts } = camp;
    const { question, scene } = seat.state;
    if (!scene) this.#made = {};
    const ends = Object.entries(this.#made).map(([id, path]) => [id, path.at(-1)]);
    const map = { ...reported, positions: { ...reported.positions, ...Object.fromEntries(ends) } };
    const spots = this.#survey?.spots ?? spotsOf(map);
    const given = Object.entries({ ...map.marches, ...this.#made }).filter(([, path]) => path);
    const latest = (report.season ?? 0) - (given.length ? 0 : 1);
    const asked = question?.kind ?? "";
    const survey = {
      ...camp,
      map,
      spots,
      prospects: offers?.prospects ?? {},
      marches: given.length ? Object.fromEntries(given) : (map.past.at(-1)?.marches ?? {}),
      battlefields: [
        ...report.battles.flatMap(({ where }) => (where?.season === latest ? where.site : [])),
        ...map.fixtures.map((it) => it.site),
      ],
      canMarch: asked === "march" || (asked === "camp" && report.season !== map.seasons),
      picked: drafts.site ?? (mine && map.positions[mine.id]),
      pick: (/** @type {string} */ site) => this.#pick(site),
    };
    if (!this.#survey) fill(this.#sheet, country(map, spots), this.#pieces);
    this.#survey = /** @type {Survey} */ (survey);
    fill(this.#pieces, ...pieces(this.#survey));
    fill(
      this.#over,
      eventCard(this.#survey) ?? (asked === "auction" ? auction(camp) : progress(camp)),
    );
    const cards = [outcomeCard, siteCard, standings, battles, news];
    fill(
      this.#side,
      cards.map((card) => card(/** @type {Survey} */ (survey))),
    );
  }

  /** On a small screen, bring the picked site into view. */
  centre() {
    const { spots, picked } = this.#survey ?? {};
    const [x, y] = (picked && spots?.[picked]) || [WIDTH / 2, HEIGHT / 2];
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.#window;
    const left = (x / WIDTH) * scrollWidth - clientWidth / 2;
    this.#window.scrollTo(left, (y / HEIGHT) * scrollHeight - clientHeight / 2);
  }

  /**
   * Move every warband along its road at once.
   * @param {GameEvent[]} events
   */
  async act(events) {
    const marches = events.filter((it) => it.type === "march");
    if (!marches.length || !this.#survey) return;
    this.#made = Object.fromEntries(marches.map((it) => [it.warband, it.path]));
    const isStill = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (isStill || !this.node.isConnected) return;
    const survey = { ...this.#survey, marches: this.#made, canMarch: false, battlefields: [] };
    fill(this.#pieces, ...pieces(survey));
    const moves = Object.entries(this.#made).map(([id, path]) => {
      const steps = wayAlong(survey.spots, path).map((it) => ({ translate: translation(it) }));
      const token = this.#pieces.querySelector(`[data-warband="${CSS.escape(id)}"]`);
      const timing = { duration: MARCH_MS, easing: "ease-in-out", endDelay: 300 };
      return steps.length && token?.animate(steps, { ...timing, fill: "forwards" }).finished;
    });
    await Promise.allSettled(moves);
  }

  /** @param {string} site */
  #pick(site) {
    if (!this.#survey) return;
    this.#survey.drafts.site = site;
    this.#survey.redraw();
    const chosen = this.#pieces.querySelector('[aria-pressed="true"]');
    if (chosen instanceof SVGElement) chosen.focus();
    this.#side.querySelector(".site-card")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * An arrow picks the nearest site that way, and Enter goes on to its orders.
   * @param {KeyboardEvent} event
   */
  #onKey(event) {
    if (!this.#survey) return;
    const { spots, map, picked } = this.#survey;
    const [id, way] = [picked ?? map.sites[0].id, ARROWS[event.key]];
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      this.#pick(id);
      return this.#side.querySelector(".site-card")?.querySelector("button")?.focus();
    }
    if (!way) return;
    event.preventDefault();
    const ahead = Object.entries(spots).flatMap(([site, spot]) => {
      const along = (spot[0] - spots[id][0]) * way[0] + (spot[1] - spots[id][1]) * way[1];
      return along > 0 ? { site, cost: apart(spot, spots[id]) ** 3 / along ** 2 } : [];
    });
    this.#pick(ahead.sort((one, other) => one.cost - other.cost)[0]?.site ?? id);
  }
}

/**
 * The battles between computers, while they are fought out of sight (Y9).
 * @param {Camp} camp
 */
function progress({ seat }) {
  const { scene, fixtures } = seat.state;
  if (!scene) return null;
  const rows = fixtures.map(({ name, round, over }) =>
    el("p", {}, el("b", {}, name), over ? " is over" : ` · round ${Math.max(1, round)}`),
  );
  const done =
    fixtures.filter((it) => it.over).length + (scene.result ? 0 : scene.round / scene.rounds);
  return el(
    "section",
    { class: "card fighting", role: "status", "aria-label": "Being fought" },
    rows,
    el("progress", { max: fixtures.length, value: done }),
  );
}
