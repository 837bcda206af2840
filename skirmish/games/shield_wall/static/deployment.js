// Secret deployment: the ready line, rearranged at will. The server judges every arrangement.

import { el, fill } from "/static/js/lib/dom.js";
import { keyed } from "/static/js/lib/keys.js";
import { Latest } from "/static/js/boards/common/latest.js";
import { listenToKeys } from "/static/js/boards/common/nudging.js";
import { keptDraft } from "/static/js/boards/common/kept-draft.js";
import { leadersOf, unitCard } from "./cards.js";
import { after } from "./controls.js";

/** @typedef {import("/static/js/lib/types.js").Json} Json */

const TURN_BY = 15;

/** @param {import("./controls.js").Desk} desk */
export function startDeployment({ field, panel, bar, seat, side }) {
  const { scene } = field;
  const latest = new Latest();
  const { earlier, keep } = keptDraft(seat, side);
  /** @type {Json} */
  let order = { places: {}, leaders: {} };
  let chosen = "";
  let why = "";

  function readyLine() {
    void latest.ask(
      () => seat.preview({ deploy: {} }),
      (reply) => {
        if (!reply?.places) return;
        [order, why] = [{ places: reply.places, leaders: reply.leaders }, ""];
        show();
      },
    );
  }

  /** @param {Json} change */
  function place(change) {
    if (!chosen) return;
    Object.assign(order.places[chosen], change);
    judge();
  }

  function judge() {
    show();
    void latest.ask(
      () => seat.preview({ deploy: order }),
      (reply) => {
        why = reply?.why ?? "";
        show();
      },
    );
  }

  /** @param {string} id */
  function choose(id) {
    chosen = id;
    show();
  }

  /** @param {Json} leader */
  function leaderPicker({ name, rank }) {
    const options = Object.keys(order.places)
      .filter((id) => !scene.units[id].archer)
      .map((id) =>
        el("option", { value: id, selected: order.leaders[rank] === id }, scene.units[id].name),
      );
    const picker = el("select", { "data-rank": rank }, options);
    picker.addEventListener("change", () => {
      order.leaders[rank] = picker.value;
      show();
      /** @type {HTMLElement | null} */ (panel.querySelector(`[data-rank=${rank}]`))?.focus();
    });
    return el("label", {}, `${name} stands with`, picker);
  }

  function show() {
    keep(order);
    const shown = structuredClone(scene);
    for (const [id, it] of Object.entries(order.places)) Object.assign(shown.units[id], it);
    for (const it of leadersOf(shown, side)) it.unit = order.leaders[it.rank];
    field.draw(shown);
    const unit = shown.units[chosen];
    /** @type {(name: string, letter: string, by: number) => HTMLElement} */
    const turner = (name, letter, by) =>
      keyed(name, letter, () => place({ facing: (unit.facing + by + 360) % 360 }), {
        disabled: !unit,
      });
    fill(field.marks, unit && field.outline(unit, why ? "target" : "chosen"));
    fill(
      panel,
      el("h2", {}, `Deploy ${scene.sides[side].name}`),
      el(
        "p",
        { class: why ? "objection" : "dim", role: "status" },
        why || "Drag a unit, or pick it and then its place. The enemy cannot see you.",
      ),
      leadersOf(scene, side).map(leaderPicker),
      unit && unitCard(shown, unit),
    );
    fill(
      bar,
      keyed("Ready line", "l", readyLine),
      keyed("Next unit", "n", () => choose(after(Object.keys(order.places), chosen))),
      turner("Turn left", "q", TURN_BY),
      turner("Turn right", "r", -TURN_BY),
      keyed("Deploy", "e", () => seat.answer({ deploy: order }), {
        kind: "primary",
        disabled: Boolean(why),
      }),
    );
  }

  /** @param {number[]} at */
  const moveTo = (at) => place({ at: at.map((it) => Math.round(it * 4) / 4) });
  field.view.tool = {
    tap(at) {
      const unit = field.unitAt(at);
      if (unit?.side === side) choose(unit.id === chosen ? "" : unit.id);
      else moveTo(at);
    },
    drag(from) {
      const unit = field.unitAt(from);
      if (unit?.side !== side) return null;
      chosen = unit.id;
      /** @param {number[]} at */
      const move = (at) => moveTo(at.map((it, axis) => it + unit.at[axis] - from[axis]));
      return { move, end: move };
    },
  };
  const deafen = listenToKeys(
    (by) => chosen && place({ at: by.map((it, axis) => it + order.places[chosen].at[axis]) }),
    { Escape: () => choose("") },
  );
  const placed = Object.keys(earlier?.places ?? {});
  if (placed.length && placed.every((id) => id in scene.units)) {
    order = earlier;
    judge();
  } else readyLine();
  return {
    destroy() {
      latest.drop();
      deafen();
    },
  };
}
