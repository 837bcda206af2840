// Standing orders (T8): their marks on the table, their buttons, and why one has ended.

import { button, el, fill, svg } from "/static/js/lib/dom.js";
import { middle } from "./plane.js";
import { circle, line } from "./ranges.js";

/** @import { StandingOrderShown } from "../wire.js" */
/** @typedef {import("./controls.js").Controls} Controls */
/** @typedef {import("./selection.js").Selection} Selection */

/**
 * @param {SVGElement} layer
 * @param {Selection} selection
 */
export function drawStandingOrders(layer, selection) {
  fill(
    layer,
    selection.standingOrders.map((it) =>
      svg("g", { class: `standing-order ${it.task}` }, marks(selection, it)),
    ),
  );
}

/**
 * A way and its ends for `go`, a square for `hold`, and cross-hairs for `shoot`.
 * @param {Selection} selection
 * @param {StandingOrderShown} order
 */
function marks(selection, { task, figures, places }) {
  const squad = figures
    .map((id) => selection.figure(id))
    .filter((it) => it.presence === "standing");
  if (!squad.length) return [];
  if (task === "go") {
    const ends = Object.values(places);
    const way = line([middle(squad.map((it) => it.at)), middle(ends)], "way");
    return [way, ...ends.map((at) => circle(at, 0.45, "end"))];
  }
  return squad.map(({ at: [x, y], radius }) => {
    const r = radius + 0.3;
    const tick = r + 0.5;
    const d =
      task === "hold"
        ? `M${x - r},${y - r}h${2 * r}v${2 * r}h${-2 * r}Z`
        : `M${x - tick},${y}h${2 * tick}M${x},${y - tick}v${2 * tick}`;
    return svg("path", { d });
  });
}

/** @param {Controls} controls */
export function standingButtons(controls) {
  const { selection } = controls;
  if (!selection.open) return null;
  const shooters = selection.ids.filter((id) => selection.figure(id).missile);
  /** @type {(task: "hold" | "shoot", label: string, key: string, ids: string[]) => HTMLElement} */
  const offer = (task, label, key, ids) =>
    button([label, " ", el("kbd", { "aria-hidden": true }, key)], () => controls.stand(task), {
      "aria-pressed": String(ids.every((id) => selection.taskOf(id) === task)),
      "aria-keyshortcuts": key,
      "data-order": task,
    });
  return el(
    "div",
    { class: "standing-orders", role: "group", "aria-label": "Standing order" },
    el("small", {}, "Every turn"),
    offer("hold", "Hold", "B", selection.ids),
    shooters.length > 0 && offer("shoot", "Shoot the nearest", "S", shooters),
    selection.ids.some((id) => selection.taskOf(id) === "go") &&
      button("Stop going", () => controls.stand(null)),
  );
}

/**
 * The orders that ended as this turn began. Each selects its squad.
 * @param {Controls} controls
 */
export function lapses(controls) {
  const { selection, seat } = controls;
  const log = selection.open ? (seat?.log ?? []) : [];
  const begun = log.findLastIndex((it) => it.type === "turn" && it.side === selection.side);
  const earlier = log.findLastIndex(
    (it, at) => at < begun && it.type === "turn" && it.side === selection.side,
  );
  return log.flatMap((it, at) => {
    // One that is blocked ends with the turn before.
    if (it.type !== "order-lapsed" || at < (it.cause === "blocked" ? earlier : begun)) return [];
    const squad = it.figures.filter((id) => selection.unordered.includes(id));
    return squad.length ? button(it.text, () => controls.select(squad), { kind: "row lapse" }) : [];
  });
}
