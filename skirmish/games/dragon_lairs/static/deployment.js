// Deployment: arranging a warband in its zone. The layout is only the page's until "Take the
// field", and is drawn as a copy of the scene. The server checks it after every change.

import { art } from "/static/js/lib/art.js";
import { button, el, fill, isTyping, set, svg } from "/static/js/lib/dom.js";
import { recall, remember } from "/static/js/lib/memory.js";
import { boxed, centre, handleOf, slide, wheel } from "./layout.js";

/** @typedef {import("/static/js/lib/types.js").Json} Json */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {import("./layout.js").Point} Point */

const FORMATIONS = {
  line: ["Line", "Fighters in front, archers behind"],
  block: ["Block", "Two close ranks, hard to flank"],
  wings: ["Wings", "One long rank, archers and riders at its ends"],
  loose: ["Loose", "Spread out, with no formation bonus"],
};
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const TURN_DEGREES = 15;
const HANDLE_PIXELS = 22;
/** How many steps outside the zone a drag still draws a box, and does not pan. */
const BOX_MARGIN = 5;

/**
 * @param {import("./view/table-view.js").TableView} view
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {import("/static/js/lib/types.js").Seat} seat
 */
export function startDeployment(view, places, seat) {
  const scene = /** @type {Json} */ (seat.state.scene);
  const side = scene.sides[seat.state.seat ?? ""];
  const topic = `deployment/${seat.state.chapter}/${seat.state.seat}`;
  const room = { zone: side.zone, radius: (/** @type {string} */ id) => scene.figures[id].radius };
  const everyone = Object.keys(scene.figures).filter(
    (id) => scene.figures[id].side === seat.state.seat && scene.figures[id].presence === "waiting",
  );
  /** @type {Layout | null} */
  let layout = null;
  /** @type {string[]} */
  let selected = [];
  /** @type {string | null} The ready formation, until it is changed. */
  let formation = null;
  /** @type {string | null} */
  let why = null;
  let checking = false;
  let stopped = false;

  const marks = svg("g", { class: "deploy-marks" });
  const box = svg("path", { class: "deploy-box" });
  const verdict = el("p", { class: "deploy-verdict", role: "status" });
  const ready = Object.entries(FORMATIONS).map(([id, [name, title]]) =>
    button(name, () => takeFormation(id), { title, "data-formation": id }),
  );
  const turners = [
    button("↺", () => turn(TURN_DEGREES), { "aria-label": "Turn left", title: "Turn left (Q)" }),
    button("↻", () => turn(-TURN_DEGREES), { "aria-label": "Turn right", title: "Turn right (W)" }),
  ];
  const go = button([art("icon", "flag"), "Take the field"], submit, { kind: "primary" });
  const bar = el(
    "div",
    { class: "deploy-bar" },
    el("div", { class: "joined", role: "group", "aria-label": "Ready formations" }, ready),
    button("All", () => select(everyone), { "aria-label": "Select all", title: "Select all (A)" }),
    el("div", { class: "joined" }, turners),
    go,
  );
  const panel = briefing(scene, side);

  function draw() {
    if (!layout) return;
    const now = layout;
    const figures = { ...scene.figures };
    for (const id of everyone) figures[id] = { ...figures[id], ...now[id] };
    view.draw({ ...scene, figures });
    view.mark({ selected });
    const faulty = everyone.filter((id) => ` ${why} `.includes(` ${figures[id].name} `));
    fill(
      marks,
      faulty.map((id) => {
        const [cx, cy] = now[id].at;
        return svg("circle", { class: "deploy-fault", cx, cy, r: room.radius(id) + 0.3 });
      }),
      selected.length > 0 && handle(centre(now, selected), handleOf(now, selected, room)),
    );
    for (const it of ready) set(it, { "aria-pressed": `${it.dataset.formation === formation}` });
    for (const it of turners) it.disabled = !selected.length;
    go.disabled = why !== null;
    const { name, unit_name } = figures[selected[0]] ?? {};
    const chosen = selected.length > 1 ? `${selected.length} figures` : `${name}, ${unit_name}`;
    const hint = selected.length
      ? `${chosen}: drag to move, or pull the brass handle to turn.`
      : "Drag a figure, or draw a box round several.";
    verdict.classList.toggle("illegal", why !== null);
    verdict.textContent = why ?? hint;
  }

  /**
   * @param {Layout} next
   * @param {string | null} [named]
   */
  function arrange(next, named = null) {
    [layout, formation] = [next, named];
    remember(seat.state.name, topic, { layout, formation });
    draw();
    void check();
  }

  /** One question at a time, however fast a drag is, and always ending on the latest layout. */
  async function check() {
    if (checking) return;
    checking = true;
    for (let asked = null; asked !== layout;) {
      asked = layout;
      const reply = await seat.preview({ deploy: { places: asked } });
      if (stopped) return;
      why = reply?.why ?? null;
      draw();
    }
    checking = false;
  }

  /** @param {string} name */
  async function takeFormation(name) {
    const reply = await seat.preview({ deploy: { formation: name } });
    if (stopped) return;
    if (reply) arrange(reply.places, name);
    else verdict.textContent = "That formation could not be drawn up. Try another.";
  }

  async function submit() {
    go.disabled = true;
    if (!(await seat.answer({ deploy: layout ? { places: layout } : {} }))) go.disabled = false;
  }

  /** @param {string[]} ids */
  function select(ids) {
    selected = ids;
    draw();
  }

  /** @param {number} degrees */
  function turn(degrees) {
    if (layout && selected.length) arrange(wheel(layout, selected, degrees, room));
  }

  /** @param {Point} by */
  function nudge(by) {
    if (layout && selected.length) arrange(slide(layout, selected, by, room));
  }

  /** @param {Point} at */
  function ownAt(at) {
    const id = view.figureAt(at);
    return id !== null && everyone.includes(id) ? id : null;
  }

  /**
   * @param {Point} at
   * @param {number} margin
   */
  function inZone(at, margin) {
    const [low, high] = room.zone;
    return at.every((value, axis) => value >= low[axis] - margin && value <= high[axis] + margin);
  }

  /** @param {Point} at */
  function onHandle(at) {
    if (!layout || !selected.length) return false;
    const [[x, y], [u, v]] = [view.toScreen(at), view.toScreen(handleOf(layout, selected, room))];
    return Math.hypot(x - u, y - v) <= HANDLE_PIXELS;
  }

  /**
   * @param {Point} at
   * @param {PointerEvent} event
   */
  function tap(at, event) {
    if (!layout || onHandle(at)) return;
    const id = ownAt(at);
    if (id && event.shiftKey) {
      select(selected.includes(id) ? selected.filter((it) => it !== id) : [...selected, id]);
    } else if (id) select([id]);
    else if (selected.length && inZone(at, 0)) {
      const [x, y] = centre(layout, selected);
      nudge([at[0] - x, at[1] - y]);
    } else select([]);
  }

  /** @param {Point} from */
  function drag(from) {
    const [before, named] = [layout, formation];
    if (!before) return null;
    /** @param {(at: Point) => Layout} change */
    const changing = (change) => {
      const move = (/** @type {Point} */ at) => arrange(change(at));
      return { move, end: move, cancel: () => arrange(before, named) };
    };
    if (onHandle(from)) {
      const [x, y] = centre(before, selected);
      return changing((at) => {
        const bearing = Math.round((Math.atan2(at[1] - y, at[0] - x) * 180) / Math.PI / 5) * 5;
        return wheel(before, selected, bearing - before[selected[0]].facing, room);
      });
    }
    const id = ownAt(from);
    if (id) {
      if (!selected.includes(id)) select([id]);
      return changing((at) => slide(before, selected, [at[0] - from[0], at[1] - from[1]], room));
    }
    if (!inZone(from, BOX_MARGIN)) return null;
    const close = () => void set(box, { d: null });
    const move = (/** @type {Point} */ at) => {
      set(box, { d: `M${from}H${at[0]}V${at[1]}H${from[0]}Z` });
      select(boxed(before, from, at));
    };
    return { move, end: close, cancel: close };
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const arrow = ARROWS[event.key];
    const steps = event.shiftKey ? 2 : 0.5;
    if (arrow && selected.length) nudge([arrow[0] * steps, arrow[1] * steps]);
    else if (key === "q" || key === "w") turn(key === "q" ? TURN_DEGREES : -TURN_DEGREES);
    else if (key === "n") select([everyone[(everyone.indexOf(selected[0]) + 1) % everyone.length]]);
    else if (key === "a" && !event.shiftKey) select(everyone);
    else if (key === "escape") select([]);
    else return;
    // The table would pan on the same arrows.
    event.preventDefault();
    event.stopPropagation();
  }

  const tool = { tap, drag };
  view.tool = tool;
  view.over.append(marks, box);
  places.stage.append(verdict);
  places.bar.append(bar);
  places.panel.append(panel);
  document.addEventListener("keydown", onKey, true);
  const kept = recall(seat.state.name, topic);
  const fits = kept && `${Object.keys(kept.layout).sort()}` === `${[...everyone].sort()}`;
  if (fits) arrange(kept.layout, kept.formation);
  else void takeFormation("line");

  return {
    destroy() {
      stopped = true;
      document.removeEventListener("keydown", onKey, true);
      for (const node of [marks, box, verdict, bar, panel]) node.remove();
      if (view.tool === tool) view.tool = {};
      view.mark({ selected: [] });
    },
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

/**
 * @param {Json} scene
 * @param {Json} side
 */
function briefing(scene, side) {
  /** @type {string[]} */
  const goals = side.objectives;
  const keys = { N: "next figure", Arrows: "nudge", "Q W": "turn", A: "all" };
  return el(
    "section",
    { class: "card deploy-briefing", "aria-label": "Briefing" },
    el("div", { class: "eyebrow" }, `Deploy ${side.name}`),
    el("h2", {}, scene.name),
    el("p", { class: "flavour" }, scene.text),
    el("h3", { class: "eyebrow" }, goals.length > 1 ? "To win, do one of these" : "To win"),
    el(
      "ul",
      {},
      goals.map((goal) => el("li", {}, art("icon", "laurel"), goal)),
    ),
    el("p", { class: "dim" }, `The battle lasts ${scene.rounds} rounds at most.`),
    el(
      "p",
      { class: "keys dim" },
      Object.entries(keys).map(([key, does]) => el("span", {}, el("kbd", {}, key), ` ${does}`)),
    ),
  );
}
