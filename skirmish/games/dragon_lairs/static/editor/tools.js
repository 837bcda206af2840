// What taps, drags and keys do to the draft. A whole drag is one step to undo.

import { circle, distance, polygon } from "/static/js/boards/common/shapes.js";
import { toast } from "/static/js/lib/dialogs.js";
import { fill } from "/static/js/lib/dom.js";
import { freeId } from "./draft.js";
import { box, corners, firstLoop, isInside, simplified, snap } from "./plane.js";

/** @typedef {import("./draft.js").Path} Path */
/** @typedef {import("./plane.js").Point} Point */
/** @typedef {import("/static/js/boards/common/gestures.js").Tool} Tool */
/** @typedef {"select" | "terrain" | "zone" | "prize" | "lair"} Mode */

const REACH = 12; // Pixels within which a handle is taken hold of.
const SLACK = 0.4; // Steps by which a freehand outline may stray from the stroke.

export class Tools {
  /** @type {Mode} */
  mode = "select";
  /** What the terrain, lair and zone tools put down. */
  choice = "";
  /** @type {Point[]} The corners of an unfinished outline. */
  begun = [];
  /** @type {number | null} The selected corner of the selected terrain. */
  corner = null;

  /** @param {import("./map.js").DraftMap} map */
  constructor(map) {
    this.map = map;
    this.draft = map.draft;
    map.view.tool = this.#tools.select;
  }

  /**
   * @param {Mode} mode
   * @param {string} [choice]
   * @param {Path} [selected]
   */
  use(mode, choice = "", selected = []) {
    Object.assign(this, { mode, choice, begun: [], corner: null });
    this.map.view.tool = this.#tools[mode];
    this.#sketch([]);
    this.draft.select(selected);
  }

  /** Close the unfinished outline. */
  finish() {
    const outline = this.begun.filter((it, at, all) => distance(it, all.at(at - 1) ?? it) > 0);
    if (outline.length < 3) return toast("Terrain needs at least three corners.");
    const path = ["terrain", this.draft.scenario.terrain.length];
    this.draft.put(path, { kind: this.choice, outline });
    this.use("select", "", path);
  }

  /** Remove the last corner drawn, or the selected corner, or else the selected thing. */
  remove() {
    const { draft, corner } = this;
    this.corner = null;
    this.begun.pop();
    this.#sketch(this.begun);
    const path = [...draft.selected, "outline"];
    if (this.mode === "terrain") draft.changed(false);
    else if (corner === null || !draft.at(path)) draft.removeSelected();
    else if (draft.at(path).length > 3) draft.put([...path, corner], undefined);
    else toast("Terrain needs at least three corners.");
  }

  /** @param {Point} by */
  nudge(by) {
    const { selected } = this.draft;
    if (selected.length) this.#mover(selected, [0, 0])(by, null);
  }

  /** @type {Record<Mode, Tool>} */
  #tools = {
    select: {
      tap: (at) => {
        const handle = this.#handleAt(at);
        this.#sketch([]);
        this.corner = null;
        if (!handle) return this.draft.select(this.#thingAt(at));
        if (this.draft.selected[0] !== "terrain") return;
        if (handle.adds) this.#reshaper(handle)(handle.at, null);
        this.corner = handle.index;
        this.#sketch([handle.at]);
        this.draft.changed(false);
      },
      drag: (from) => {
        const handle = this.#handleAt(from);
        if (handle) return this.#drag(this.#reshaper(handle));
        const path = this.#thingAt(from);
        if (!path.length) return null;
        this.draft.select(path);
        return this.#drag(this.#mover(path, from));
      },
    },
    terrain: {
      hover: (at) => this.#sketch([...this.begun, this.#spot(at)]),
      leave: () => this.#sketch(this.begun),
      tap: (at) => {
        const ends = [this.begun[0], this.begun[this.begun.length - 1]];
        if (this.begun.length > 2 && ends.some((it) => this.#near(it, at))) return this.finish();
        this.begun.push(this.#spot(at));
        this.#sketch(this.begun);
        this.draft.changed(false);
      },
      drag: (from) => {
        if (this.begun.length) return null;
        const stroke = [from];
        return {
          move: (at) => {
            stroke.push(at);
            fill(this.map.pencil, polygon(stroke, ""));
          },
          cancel: () => this.#sketch([]),
          end: () => {
            const outline = simplified(firstLoop(stroke), SLACK).map((it) => this.#spot(it));
            if (distance(outline[0], outline[outline.length - 1]) < 1.5) outline.pop();
            this.begun = outline;
            this.finish();
            this.#sketch((this.begun = []));
          },
        };
      },
    },
    zone: {
      drag: (from) =>
        this.#placing(["sides", this.choice], (side, at) => ({
          ...side,
          zone: box([this.#spot(from), this.#spot(at)]),
        })),
    },
    prize: {
      tap: (at) => this.#placing(["prize_ground"], (it) => ({ ...it, at: this.#spot(at) })).end(at),
      drag: (from) =>
        this.#placing(["prize_ground"], (_, at) => ({
          at: this.#spot(from),
          radius: snap(distance(from, at)),
        })),
    },
    lair: {
      tap: (at) => {
        const { lairs, sides } = this.draft.scenario;
        const path = ["lairs", freeId(this.choice, { ...lairs, ...sides })];
        this.#placing(path, () => ({ monster: this.choice, at: this.#spot(at) })).end(at);
      },
    },
  };

  /** @param {(at: Point, run: unknown) => void} apply */
  #drag(apply) {
    const before = this.draft.now;
    const move = (/** @type {Point} */ at) => apply(at, apply);
    this.corner = null;
    this.#sketch([]);
    return { move, end: move, cancel: () => this.draft.now !== before && this.draft.undo() };
  }

  /**
   * A drag that sets a thing, and leaves it selected.
   * @param {Path} path
   * @param {(old: any, at: Point) => unknown} make
   */
  #placing(path, make) {
    const old = this.draft.at(path);
    const drag = this.#drag((at, run) => this.draft.put(path, make(old, at), run));
    const end = (/** @type {Point} */ at) => {
      drag.end(at);
      this.use("select", "", path);
    };
    return { ...drag, end };
  }

  /**
   * @param {Path} path
   * @param {Point} from
   * @returns {(at: Point, run: unknown) => void}
   */
  #mover(path, from) {
    const thing = this.draft.at(path);
    const key = ["outline", "zone"].find((it) => it in thing);
    /** @type {Point[]} */
    const points = key ? thing[key] : [thing.at];
    const [least, most] = box(points);
    return (at, run) => {
      const by = this.draft.scenario.table.map(
        (/** @type {number} */ span, /** @type {number} */ axis) =>
          Math.max(-least[axis], Math.min(snap(at[axis] - from[axis]), span - most[axis])),
      );
      const moved = points.map(([x, y]) => [x + by[0], y + by[1]]);
      this.draft.put([...path, key ?? "at"], key ? moved : moved[0], run);
    };
  }

  /**
   * @param {import("./map.js").Handle} handle
   * @returns {(at: Point, run: unknown) => void}
   */
  #reshaper({ index, adds }) {
    const path = this.draft.selected;
    const thing = this.draft.at(path);
    return (at, run) => {
      const next = structuredClone(thing);
      if (next.outline) next.outline.splice(index, adds ? 0 : 1, this.#spot(at));
      else if (next.zone) next.zone = box([corners(thing.zone)[(index + 2) % 4], this.#spot(at)]);
      else next.radius = snap(distance(thing.at, at));
      this.draft.put(path, next, run);
    };
  }

  /** @param {Point} at */
  #handleAt(at) {
    const near = this.map.handles().filter((it) => this.#near(it.at, at));
    return near.sort((one, other) => distance(one.at, at) - distance(other.at, at)).at(0);
  }

  /**
   * @param {Point} at
   * @returns {Path}
   */
  #thingAt(at) {
    const { lairs, terrain, sides } = this.draft.scenario;
    const topmostFirst = [
      ...Object.keys(lairs).map((id) => ["lairs", id]),
      ["prize_ground"],
      ...[...terrain.keys()].reverse().map((index) => ["terrain", index]),
      ...Object.keys(sides).map((id) => ["sides", id]),
    ];
    const isHit = (/** @type {Path} */ path) => {
      const { points, radius } = this.map.shape(path) ?? { points: [] };
      return radius ? distance(points[0], at) <= radius : isInside(at, points);
    };
    return topmostFirst.find(isHit) ?? [];
  }

  /**
   * @param {Point} one
   * @param {Point} other
   */
  #near(one, other) {
    return distance(this.map.view.toScreen(one), this.map.view.toScreen(other)) <= REACH;
  }

  /** @param {Point} at */
  #spot(at) {
    return at.map((it, axis) => Math.max(0, Math.min(snap(it), this.draft.scenario.table[axis])));
  }

  /** @param {Point[]} points */
  #sketch(points) {
    const dots = points.map((it) => circle(it, 0.5, "handle"));
    fill(this.map.pencil, polygon(points, ""), dots);
  }
}
