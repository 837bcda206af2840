// Keeps the table's labels apart. Whoever draws one need do nothing: each is measured as it
// appears, and all are placed afresh when one comes or goes, or the view moves.

import { placeLabels, shifted } from "/static/js/boards/common/label-places.js";

/** @import { Box, Wish } from "/static/js/boards/common/label-places.js" */
/** @typedef {Pick<Wish, "rank" | "reach" | "covers">} Manners */
/** @typedef {{at: number[], box: Box, manners: Manners, clipped: boolean, shift?: number[] | null}} Measured */

/** Pixels kept clear above a floating number, for it to rise through. */
export const FLOAT_RISE = 24;
const OUTLINE = 2;
const FRAME = 20; // Its west and south sides bear the scale's numbers.

/** @type {[selector: string, Manners][]} The first that matches. */
const MANNERS = [
  [".float", { rank: 2, reach: 120, covers: "freely" }],
  [".note:not(.small)", { rank: 0, reach: 104, covers: "if-need-be" }],
  [".mood, .doom", { rank: 1, reach: 48, covers: "if-need-be" }],
  [".place", { rank: 3, reach: 32, covers: "never" }],
  [".table-label", { rank: 4, reach: 24, covers: "never" }],
];

export class Labels {
  /** @type {WeakMap<Element, Measured>} */
  #measured = new WeakMap();
  #changes = new MutationObserver(() => this.place());
  #view;
  #root;
  #tokens;

  /**
   * @param {import("./table-view.js").TableView} view
   * @param {Map<string, import("./token.js").Token>} tokens
   */
  constructor(view, tokens) {
    this.#view = view;
    this.#tokens = tokens;
    this.#root = /** @type {HTMLElement} */ (view.svg.parentElement);
    this.#changes.observe(view.svg, { childList: true, subtree: true });
    view.addEventListener("aimed", () => this.place());
  }

  destroy() {
    this.#changes.disconnect();
  }

  place() {
    const nodes = [...this.#root.querySelectorAll("text")].filter((it) =>
      it.matches(".table-label:not(.scale)"),
    );
    if (!nodes.length || !this.#view.scene.table) return;
    const labels = nodes.map((it) => this.#measure(it));
    const { table, ...room } = this.#room();
    const wishes = labels.map(({ at, box, manners, clipped, shift }) => ({
      ...manners,
      within: clipped ? table : room.within,
      box: shifted(box, this.#view.toScreen(at)),
      held: manners.covers === "freely" ? shift : null,
    }));
    for (const [index, shift] of placeLabels(wishes, room).entries()) {
      if (`${shift}` === `${labels[index].shift}`) continue;
      labels[index].shift = shift;
      const { style, classList } = nodes[index];
      classList.toggle("crowded-out", !shift);
      style.setProperty("--shift", shift && `translate(${shift[0]}px, ${shift[1]}px)`);
    }
  }

  /** @param {SVGTextElement} node */
  #measure(node) {
    const known = this.#measured.get(node);
    if (known) return known;
    const style = getComputedStyle(node);
    const [x, y, dx, dy] = ["--x", "--y", "--dx", "--dy"].map(
      (it) => parseFloat(style.getPropertyValue(it)) || 0,
    );
    const text = node.getBBox();
    const box = {
      left: text.x + dx - OUTLINE,
      top: text.y + dy - (node.matches(".float") ? FLOAT_RISE : 0) - 1,
      right: text.x + dx + text.width + OUTLINE,
      bottom: text.y + dy + text.height + 1,
    };
    const [[, manners]] = MANNERS.filter(([selector]) => node.matches(selector));
    /** @type {Measured} */
    const measured = { at: [x, y], box, manners, clipped: Boolean(node.closest("[clip-path]")) };
    // A table that is not on show yet measures nothing.
    if (text.width) this.#measured.set(node, measured);
    return measured;
  }

  #room() {
    const view = this.#view;
    const { stage, table, scale } = view.camera;
    const [west, north] = view.toScreen([0, table[1]]);
    const [east, south] = view.toScreen([table[0], 0]);
    const shown = {
      left: Math.max(west, 0),
      top: Math.max(north, 0),
      right: Math.min(east, stage[0]),
      bottom: Math.min(south, stage[1]),
    };
    const figures = [...this.#tokens.values()].map(({ rest, figure }) => {
      const half = figure.radius * scale * 1.15;
      const base = { left: -half, top: -half, right: half, bottom: half };
      return shifted(base, view.toScreen(rest.at));
    });
    const scales = [
      { left: west - FRAME, top: north, right: west, bottom: south + FRAME },
      { left: west, top: south, right: east + FRAME, bottom: south + FRAME },
    ];
    const within = { left: 0, top: 0, right: stage[0], bottom: stage[1] };
    return { table: shown, within, figures, barred: [...view.furniture, ...scales] };
  }
}
