// The draft on the game's own table. The view refits itself whenever its terrain changes, so it is
// given a bare table, and the ground is painted on a layer of ours by the view's painters.

import { paintGround } from "/static/js/boards/common/table/ground.js";
import { MARKINGS } from "/static/js/boards/common/table/markings.js";
import { bearing, circle, clipped, polygon } from "/static/js/boards/common/shapes.js";
import { TableView } from "../view/table-view.js";
import { fill, svg } from "/static/js/lib/dom.js";
import { corners, middles } from "./plane.js";

/** @typedef {import("./draft.js").Json} Json */
/** @import { FigureShown } from "./wire.js" */
/** @typedef {import("./draft.js").Path} Path */
/** @typedef {import("./plane.js").Point} Point */
/** @typedef {{at: Point, index: number, adds?: boolean}} Handle */

const LEAST_RADIUS = 2; // Of a ring that can be seen and grabbed.
const PARTS = { scenario: "draft", name: "draft", phase: "battle", dropped: [], turn: null };
const BARE = { ...PARTS, terrain: [], prize_ground: null, sides: {}, lairs: {}, figures: {} };

export class DraftMap {
  /** @type {Path[]} The things that have problems. */
  faults = [];
  /** @type {{figures: Record<string, FigureShown>, of: string}} The armies as last drawn up, and the sides they were of. */
  #armies = { figures: {}, of: "" };
  #ground = svg("g");
  #zones = svg("g");
  #marks = svg("g");
  #painted = "";
  /** For what a tool has half drawn. */
  pencil = svg("g", { class: "pencil" });

  /**
   * @param {HTMLElement} stage
   * @param {import("./draft.js").Draft} draft
   */
  constructor(stage, draft) {
    this.draft = draft;
    this.view = new TableView(stage);
    this.view.under.parentElement?.prepend(this.#ground, this.#zones);
    fill(this.view.over, this.#marks, this.pencil);
  }

  /** @param {Record<string, FigureShown>} figures */
  drawUp(figures) {
    this.#armies = { figures, of: JSON.stringify(this.draft.scenario.sides) };
    this.draw();
  }

  draw() {
    const scene = this.#scene();
    const { table, terrain, prize_ground, lairs, sides, figures } = scene;
    if (String(table) !== String(this.view.scene.table)) this.view.draw({ ...BARE, table });
    this.view.draw({ ...BARE, table, lairs, sides, figures });
    const edge = corners([[0, 0], table]);
    const facts = JSON.stringify([table, terrain, prize_ground, lairs]);
    if (facts !== this.#painted) fill(this.#ground, clipped(edge, paintGround(scene)));
    this.#painted = facts;
    const posts = { ...BARE, table, sides, phase: "deployment" };
    fill(this.#zones, ...MARKINGS.map((it) => it.paint(posts)));
    fill(
      this.#marks,
      this.faults.map((it) => this.#ring(it, "fault")),
      this.#ring(this.draft.selected, "chosen"),
      this.handles().map(({ at, adds }) => circle(at, 0.5, adds ? "handle adds" : "handle")),
    );
  }

  /**
   * The outline of a thing, or its centre and radius.
   * @param {Path} path
   * @returns {{points: Point[], radius?: number} | null}
   */
  shape(path) {
    const thing = path.length && this.draft.at(path);
    if (!thing) return null;
    if (path[0] === "terrain") return { points: thing.outline };
    if (path[0] === "sides") return { points: corners(thing.zone) };
    const radius = thing.radius ?? this.draft.palette.monsters[thing.monster]?.lair.radius ?? 0;
    return { points: [thing.at], radius: Math.max(radius, LEAST_RADIUS) };
  }

  /** @returns {Handle[]} Where the selected thing can be taken hold of to reshape it. */
  handles() {
    const { selected } = this.draft;
    const { points, radius = 0 } = this.shape(selected) ?? { points: [] };
    if (selected[0] === "lairs") return [];
    if (radius) return [{ at: [points[0][0] + radius, points[0][1]], index: 0 }];
    const between = selected[0] === "terrain" ? middles(points) : [];
    return [
      ...points.map((at, index) => ({ at, index })),
      ...between.map((at, index) => ({ at, index: index + 1, adds: true })),
    ];
  }

  /**
   * @param {Path} path
   * @param {string} className
   */
  #ring(path, className) {
    const shape = this.shape(path);
    if (shape?.radius) return circle(shape.points[0], shape.radius, className);
    return shape && polygon(shape.points, className);
  }

  #scene() {
    const { scenario, palette } = this.draft;
    const table = scenario.table.map((/** @type {number} */ it) =>
      Math.max(10, Math.min(it, 2000)),
    );
    const current = this.#armies.of === JSON.stringify(scenario.sides);
    /** @type {Json[]} */
    const [figures, lairs, sides] = [current ? { ...this.#armies.figures } : {}, {}, {}];
    for (const [id, { monster, at }] of Object.entries(scenario.lairs)) {
      const specimen = palette.monsters[monster];
      if (!specimen) continue;
      const facing = Math.round(bearing(at, [table[0] / 2, table[1] / 2]) / 90) * 90;
      lairs[id] = { ...specimen.lair, at };
      figures[id] = { ...specimen.figure, at, facing };
    }
    Object.entries(scenario.sides).forEach(([id, side], seat) => {
      const exits = (side.objectives ?? []).flatMap(
        (/** @type {{edge?: string}} */ it) => it.edge ?? [],
      );
      sides[id] = { ...side, name: this.draft.sideName(id), seat, exits, statuses: [] };
    });
    const terrain = scenario.terrain.map((/** @type {{kind: string, outline: Point[]}} */ it) => ({
      ...(palette.terrain[it.kind] ?? { name: it.kind, cost: 1 }),
      ...it,
    }));
    const prize = scenario.prize_ground;
    const prize_ground = prize && { radius: 0, ...prize, reach: palette.prize_reach };
    return { ...PARTS, table, terrain, prize_ground, lairs, sides, figures };
  }
}
