// Deployment: arranging a warband in its zone. The layout is only the page's until "Take the
// field", and is drawn as a copy of the scene. The server checks it after every change.

import { art } from "/static/js/lib/art.js";
import { button, el, fill, isTyping, set, svg } from "/static/js/lib/dom.js";
import { usualReactions } from "./controls/reactions.js";
import { Deployment } from "/static/js/boards/common/deployment.js";
import { briefing } from "./briefing.js";
import { boxed, centre, handleOf, slide, wheel } from "./layout.js";

/** @import { Seat } from "./types.js" */
/** @import { Deploy, DeployPreview, Scene } from "./wire.js" */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Point} Point */

/** @typedef {NonNullable<Deploy["formation"]>} Formation */
/** @typedef {{layout: Layout | null, formation: Formation | null}} Draft A change unnames it. */

/** @type {[id: Formation, name: string, title: string][]} */
const FORMATIONS = [
  ["line", "Line", "Fighters in front, archers behind"],
  ["block", "Block", "Two close ranks, hard to flank"],
  ["wings", "Wings", "One long rank, archers and riders at its ends"],
  ["loose", "Loose", "Spread out, with no formation bonus"],
];
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const TURN_DEGREES = 15;
const HANDLE_PIXELS = 22;
/** How many steps outside the zone a drag still draws a box, and does not pan. */
const BOX_MARGIN = 5;

/** @extends {Deployment<Draft, {deploy: Deploy}, DeployPreview>} */
export class WarbandDeployment extends Deployment {
  /** @type {string[]} */
  selected = [];
  #marks = svg("g", { class: "deploy-marks" });
  #box = svg("path", { class: "deploy-box" });
  #verdict = el("p", { class: "deploy-verdict", role: "status" });
  #ready = FORMATIONS.map(([id, name, title]) =>
    button(name, () => this.#takeFormation(id), { title, "data-formation": id }),
  );
  #turners = [
    button("↺", () => this.#turn(TURN_DEGREES), {
      "aria-label": "Turn left",
      title: "Turn left (Q)",
    }),
    button("↻", () => this.#turn(-TURN_DEGREES), {
      "aria-label": "Turn right",
      title: "Turn right (W)",
    }),
  ];
  #go = button([art("icon", "flag"), "Take the field"], () => this.#takeField(), {
    kind: "primary",
  });
  #bar = el(
    "div",
    { class: "deploy-bar" },
    el("div", { class: "joined", role: "group", "aria-label": "Ready formations" }, this.#ready),
    button("All", () => this.#select(this.everyone), {
      "aria-label": "Select all",
      title: "Select all (A)",
    }),
    el("div", { class: "joined" }, this.#turners),
    this.#go,
  );
  #briefing;

  /**
   * @param {import("./view/table-view.js").TableView} view
   * @param {import("/static/js/lib/types.js").Places} places
   * @param {Seat} seat
   * @param {Scene} scene
   * @param {string} side
   */
  constructor(view, places, seat, scene, side) {
    super(seat, side, { layout: null, formation: null }, `deploy/${seat.state.chapter}`);
    const { figures, sides } = scene;
    this.view = view;
    this.side = side;
    this.seat = seat;
    this.scene = scene;
    this.room = {
      zone: sides[side].zone,
      radius: (/** @type {string} */ id) => figures[id].radius,
    };
    this.everyone = Object.keys(figures).filter(
      (id) => figures[id].side === side && figures[id].presence === "waiting",
    );
    view.tool = this;
    view.over.append(this.#marks, this.#box);
    places.stage.append(this.#verdict);
    places.bar.append(this.#bar);
    places.panel.append((this.#briefing = briefing(scene, sides[side])));
    document.addEventListener("keydown", this.#onKey, true);
    const placed = Object.keys(this.earlier?.layout ?? {}).sort();
    if (this.earlier && `${placed}` === `${this.everyone.toSorted()}`) this.propose(this.earlier);
    else void this.#takeFormation("line");
    view.frame(side);
  }

  get layout() {
    return this.draft.layout;
  }

  /** @param {Draft} draft */
  order({ layout }) {
    return { deploy: { ...(layout && { places: layout }), ...usualReactions() } };
  }

  destroy() {
    super.destroy();
    document.removeEventListener("keydown", this.#onKey, true);
    for (const node of [this.#marks, this.#box, this.#verdict, this.#bar, this.#briefing])
      node.remove();
    if (this.view.tool === this) this.view.tool = {};
    this.view.mark({ selected: [] });
  }

  draw() {
    const { layout, scene, view, everyone, selected, room, why } = this;
    if (!layout) return;
    const figures = { ...scene.figures };
    for (const id of everyone) figures[id] = { ...figures[id], ...layout[id] };
    view.draw({ ...scene, figures });
    view.mark({ selected });
    const faulty = everyone.filter((id) => ` ${why} `.includes(` ${figures[id].name} `));
    fill(
      this.#marks,
      faulty.map((id) => {
        const [cx, cy] = layout[id].at;
        return svg("circle", { class: "deploy-fault", cx, cy, r: room.radius(id) + 0.3 });
      }),
      selected.length > 0 && handle(centre(layout, selected), handleOf(layout, selected, room)),
    );
    for (const it of this.#ready)
      set(it, { "aria-pressed": `${it.dataset.formation === this.draft.formation}` });
    for (const it of this.#turners) it.disabled = !selected.length;
    this.#go.disabled = why !== null;
    const { name, unit_name } = figures[selected[0]] ?? {};
    const chosen = selected.length > 1 ? `${selected.length} figures` : `${name}, ${unit_name}`;
    const hint = selected.length
      ? `${chosen}: drag to move, or pull the brass handle to turn.`
      : "Drag a figure, or draw a box round several.";
    this.#verdict.classList.toggle("illegal", why !== null);
    this.#verdict.textContent = why ?? hint;
  }

  /**
   * @param {Layout} layout
   * @param {Formation | null} [formation]
   */
  #arrange(layout, formation = null) {
    this.propose({ layout, formation });
  }

  /** @param {Formation} formation */
  async #takeFormation(formation) {
    const reply = await this.seat.preview({ deploy: { formation } });
    if (!this.open) return;
    if (reply) this.#arrange(reply.places, formation);
    else this.#verdict.textContent = "That formation could not be drawn up. Try another.";
    this.view.frame(this.side);
  }

  async #takeField() {
    this.#go.disabled = true;
    if (!(await this.submit())) this.#go.disabled = false;
  }

  /** @param {string[]} ids */
  #select(ids) {
    this.selected = ids;
    this.draw();
  }

  /** @param {number} degrees */
  #turn(degrees) {
    const { layout, selected, room } = this;
    if (layout && selected.length) this.#arrange(wheel(layout, selected, degrees, room));
  }

  /** @param {Point} by */
  #nudge(by) {
    const { layout, selected, room } = this;
    if (layout && selected.length) this.#arrange(slide(layout, selected, by, room));
  }

  /** @param {Point} at */
  #ownAt(at) {
    const id = this.view.figureAt(at);
    return id !== null && this.everyone.includes(id) ? id : null;
  }

  /**
   * @param {Point} at
   * @param {number} margin
   */
  #inZone(at, margin) {
    const [low, high] = this.room.zone;
    return at.every((value, axis) => value >= low[axis] - margin && value <= high[axis] + margin);
  }

  /** @param {Point} at */
  #onHandle(at) {
    const { layout, selected, room, view } = this;
    if (!layout || !selected.length) return false;
    const [[x, y], [u, v]] = [view.toScreen(at), view.toScreen(handleOf(layout, selected, room))];
    return Math.hypot(x - u, y - v) <= HANDLE_PIXELS;
  }

  /**
   * @param {Point} at
   * @param {PointerEvent} event
   */
  tap(at, event) {
    const { layout, selected } = this;
    if (!layout || this.#onHandle(at)) return;
    const id = this.#ownAt(at);
    if (id && event.shiftKey) {
      this.#select(selected.includes(id) ? selected.filter((it) => it !== id) : [...selected, id]);
    } else if (id) this.#select([id]);
    else if (selected.length && this.#inZone(at, 0)) {
      const [x, y] = centre(layout, selected);
      this.#nudge([at[0] - x, at[1] - y]);
    } else this.#select([]);
  }

  /** @param {Point} from */
  drag(from) {
    const { layout: before, formation: named } = this.draft;
    if (!before) return null;
    /** @param {(at: Point) => Layout} change */
    const changing = (change) => {
      const move = (/** @type {Point} */ at) => this.#arrange(change(at));
      return { move, end: move, cancel: () => this.#arrange(before, named) };
    };
    if (this.#onHandle(from)) {
      const [x, y] = centre(before, this.selected);
      return changing((at) => {
        const bearing = Math.round((Math.atan2(at[1] - y, at[0] - x) * 180) / Math.PI / 5) * 5;
        return wheel(before, this.selected, bearing - before[this.selected[0]].facing, this.room);
      });
    }
    const id = this.#ownAt(from);
    if (id) {
      if (!this.selected.includes(id)) this.#select([id]);
      return changing((at) =>
        slide(before, this.selected, [at[0] - from[0], at[1] - from[1]], this.room),
      );
    }
    if (!this.#inZone(from, BOX_MARGIN)) return null;
    const close = () => void set(this.#box, { d: null });
    const move = (/** @type {Point} */ at) => {
      set(this.#box, { d: `M${from}H${at[0]}V${at[1]}H${from[0]}Z` });
      this.#select(boxed(before, from, at));
    };
    return { move, end: close, cancel: close };
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const { selected, everyone } = this;
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const arrow = ARROWS[event.key];
    const steps = event.shiftKey ? 2 : 0.5;
    if (arrow && selected.length) this.#nudge([arrow[0] * steps, arrow[1] * steps]);
    else if (key === "q" || key === "w") this.#turn(key === "q" ? TURN_DEGREES : -TURN_DEGREES);
    else if (key === "n")
      this.#select([everyone[(everyone.indexOf(selected[0]) + 1) % everyone.length]]);
    else if (key === "a" && !event.shiftKey) this.#select(everyone);
    else if (key === "escape") this.#select([]);
    else return;
    // The table would pan on the same arrows.
    event.preventDefault();
    event.stopPropagation();
  };
}

/**
 * @param {Point} from
 * @param {Point} at
 */
function handle(from, at) {
  return svg(
    "g",
    { class: "deploy-handle" },
    svg("path", { class: "stem", d: `M${from}L${at}` }),
    svg("path", { class: "rim", d: `M${at}h0` }),
    svg("path", { class: "knob", d: `M${at}h0` }),
  );
}
