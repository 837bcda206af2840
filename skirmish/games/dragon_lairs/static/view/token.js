// One figure on the table. It is drawn in hundredths of its base's width, with y running down.
// Its face is rebuilt only when its looks change; moving it or wounding it sets an attribute.

import { hasArt } from "/static/js/lib/art.js";
import { fill, set, svg } from "/static/js/lib/dom.js";
import { circle, distance, emblem, sideColour, towards } from "/static/js/boards/common/shapes.js";
import { monsterArt } from "./monster-art.js";

/** @import { FigureShown, LairShown } from "../wire.js" */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */
/** @typedef {import("./table-view.js").DrawnScene} DrawnScene */
/** @typedef {{kind: string, id: string, name: string, tone: string}} Pip */

const CENTRE = [0, 0];
const BASE = 50;
const POINTER = "M33-23L67 0 33 23Q41 0 33-23Z";
const BEAST_POINTER = "M47-9L61 0 47 9Z";
const SMALL = 2; // A beast on a base of a smaller radius overhangs it, or it could not be made out.
const PIP_STEPS = 0.4; // A pip's radius on the table, whatever the size of the base.
/** @type {Record<string, string>} Each role in a few strokes, for when its picture is too small. */
const GLYPHS = {
  hero: "M-20 15V-14L-9 0 0-18 9 0 20-14V15Z",
  foot: "M0-22V22M-15 8H15",
  archer: "M-10-21Q26 0-10 21Z",
  cavalry: "M-15 19V0A15 17 0 0 1 15 0V19",
  musician: "M-12 12A5 5 0 1 0-12 11.9M0 12V-20L16-13",
};
const TICK = "M-9 0L-3 7 9-7";
/** @type {[stance: keyof FigureShown, icon: string][]} */
const STANCES = [
  ["braced", "shield"],
  ["slowed", "boot"],
  ["winded", "sleep"],
  ["veteran", "laurel"],
];

export class Token {
  node = svg("g", { class: "token" });
  /** What lunges, shakes and falls, without disturbing the token's place. */
  body = svg("g", { class: "body" });
  /** Where it stands, or will once it has stopped sliding. */
  rest = { at: CENTRE, facing: 0 };
  /** @type {import("/static/js/boards/common/motion.js").Motion | null} */
  sliding = null;
  #looks = "";
  #health = set(circle(CENTRE, 44, "health"), { pathLength: 100, transform: "rotate(-90)" });
  /** @type {SVGElement[]} */
  #turning = [];

  /** @param {FigureShown} figure */
  constructor(figure) {
    this.figure = figure;
  }

  /**
   * @param {DrawnScene} scene
   * @param {string} id
   */
  update(scene, id) {
    const figure = (this.figure = scene.figures[id]);
    const [seat, lair] = [scene.sides[figure.side ?? ""]?.seat, scene.lairs[id]];
    const isOfAPack = figure.role === "monster" && hasArt("monster", figure.unit);
    const beast = lair ? posesOf(lair, figure) : isOfAPack ? monsterArt(figure.unit) : undefined;
    const pips = pipsOf(scene, id);
    const looks = JSON.stringify([seat, figure.unit, figure.airborne, figure.rank, beast, pips]);
    if (looks !== this.#looks) this.#dress(seat, beast, pips);
    this.#looks = looks;
    this.showHealth(figure.health);
    // What a figure did is remembered until its side's next turn, but matters only in this one.
    this.node.classList.toggle(
      "acted",
      figure.acted && figure.side === scene.turn && scene.phase === "turn",
    );
    if (distance(this.rest.at, figure.at) > 0.01) this.sliding?.finish();
    this.rest = { at: figure.at, facing: figure.facing };
    if (!this.sliding) this.place(figure.at, figure.facing);
  }

  /**
   * @param {Point} at
   * @param {number} facing
   */
  place(at, facing) {
    const scale = this.figure.radius / BASE;
    set(this.node, { transform: `translate(${at}) scale(${scale} ${-scale})` });
    for (const part of this.#turning) set(part, { transform: `rotate(${-facing})` });
  }

  /** @param {number} health */
  showHealth(health) {
    const { name, full_health: full } = this.figure;
    const share = Math.max(0, health / full);
    const state = share === 1 ? "whole" : share > 2 / 3 ? "hale" : share > 1 / 3 ? "hurt" : "dying";
    set(this.#health, { class: `health ${state}`, "stroke-dasharray": `${share * 100} 100` });
    set(this.node, { role: "img", "aria-label": `${name}, health ${health} of ${full}` });
  }

  /**
   * @param {number | undefined} seat
   * @param {ReturnType<typeof monsterArt> | undefined} beast
   * @param {Pip[]} pips
   */
  #dress(seat, beast, pips) {
    const { unit, faction, role, airborne, radius, rank } = this.figure;
    const pointer = svg("path", { class: "facing", d: beast ? BEAST_POINTER : POINTER });
    const badge = seat !== undefined && emblem(92, "side", String(seat % 4));
    if (badge) set(badge, { class: "badge" });
    const picture = beast
      ? emblem(airborne ? 190 : radius < SMALL ? 165 : 125, ...beast)
      : emblem(58, "figure", unit, `${faction}-${role}`, role);
    const shadow = svg("ellipse", { rx: beast && airborne ? 60 : BASE, ry: BASE });
    this.#turning = beast ? [pointer, picture] : [pointer];
    set(this.#health, { r: beast ? 47 : 45 });
    fill(
      this.body,
      set(shadow, { class: "shadow" }),
      circle(CENTRE, BASE + 8, "halo"),
      circle(CENTRE, BASE, "base"),
      badge,
      this.#health,
      pointer,
      set(picture, { class: "picture" }),
      !beast && role in GLYPHS && svg("path", { class: "glyph", d: GLYPHS[role] }),
      doneMark(),
      rank ? rankMark(rank, (PIP_STEPS / radius) * BASE) : null,
      pips.map((it, index) => pip(it, index, (PIP_STEPS / radius) * BASE)),
    );
    this.node.classList.toggle("beast", Boolean(beast));
    this.node.classList.toggle("small", radius < SMALL);
    this.node.classList.toggle("airborne", airborne);
    fill(set(this.node, { style: { "--side": sideColour(seat) } }), this.body);
  }
}

/**
 * The pictures that would suit a monster, best first.
 * @param {LairShown} lair
 * @param {FigureShown} figure
 */
function posesOf({ monster, state }, { airborne, statuses }) {
  const pose = airborne ? "-flying" : state === "asleep" ? "-asleep" : "";
  return monsterArt(monster, pose, statuses);
}

/**
 * @param {DrawnScene} scene
 * @param {string} id
 * @returns {Pip[]}
 */
function pipsOf(scene, id) {
  const figure = scene.figures[id];
  const hoards = Object.values(scene.lairs).filter((lair) => lair.carrier === id);
  const kit = figure.kit ?? [];
  const worn = kit.map((it) => it.name).join(", ");
  return [
    ...hoards.map(() => ({ kind: "icon", id: "hoard", name: "Carries a hoard", tone: "gold" })),
    ...figure.carries.map((it) => ({ ...it, kind: "item", tone: "gold" })),
    ...(scene.lairs[id]?.mind?.taken ?? []).map((it) => ({ ...it, kind: "item", tone: "gold" })),
    ...kit.slice(0, 1).map(({ id }) => ({ kind: "item", id, name: worn, tone: "kit" })),
    ...figure.statuses.map((it) => ({ ...it, kind: "status", tone: "magic" })),
    ...STANCES.filter(([name]) => figure[name]).map(([name, icon]) => ({
      kind: "icon",
      id: icon,
      name,
      tone: name,
    })),
  ];
}

/** Shown once it has acted, at the lower left of the rim. */
function doneMark() {
  return svg("g", { class: "done" }, circle(CENTRE, 18, ""), svg("path", { d: TICK }));
}

/**
 * Its rank (P2), at the upper left of the rim.
 * @param {number} rank
 * @param {number} radius
 */
function rankMark(rank, radius) {
  return svg(
    "g",
    { class: "pip rank", transform: `translate(${towards(CENTRE, -135, BASE - 4)})` },
    svg("title", {}, `Rank ${rank}`),
    circle(CENTRE, radius, ""),
    svg("text", { "font-size": radius * 1.6, y: radius * 0.55 }, String(rank)),
  );
}

/**
 * A small mark on the base's rim. They run round it from the upper right.
 * @param {Pip} mark
 * @param {number} index
 * @param {number} radius
 */
function pip({ kind, id, name, tone }, index, radius) {
  const at = towards(CENTRE, -45 + index * radius * 2.4, BASE - 4);
  return svg(
    "g",
    { class: `pip ${tone}`, transform: `translate(${at})` },
    svg("title", {}, name),
    circle(CENTRE, radius, ""),
    emblem(radius * 1.5, kind, id),
  );
}
