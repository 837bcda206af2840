// The battle screen's frame: a ruleset's board, the log beside it, and events acted out on both.

import { el } from "../lib/dom.js";
import { patched } from "./frames.js";
import { Log } from "./log.js";

/** @import { SceneOutline } from "../lib/wire.js" */
/** @typedef {import("../lib/types.js").Board} Board */
/** @typedef {import("../lib/types.js").GameEvent} GameEvent */

/** How long things take at each speed. */
const PACES = { Slow: 1.8, Normal: 1, Fast: 0.4, Instant: 0 };
const SPEED_KEY = "skirmish speed";

export class Table {
  log = new Log();
  skipping = false;
  places = {
    stage: el("div", { class: "stage" }),
    status: el("div", { class: "status" }),
    panel: el("div", { class: "panel" }),
    bar: el("div", { class: "bar" }),
  };
  /** Over the foot of the stage: reactions, and word of who is playing. */
  notice = el("div", { class: "notice", "aria-live": "polite" });
  /** Over its head: the other screens that are being waited for. */
  awaited = el("p", { class: "awaited", role: "status" });
  /** Under the log. */
  tools = el("div", { class: "tools" });
  speed = speedPicker();
  node = el(
    "main",
    { class: "battle" },
    el("div", { class: "field" }, this.places.stage, this.awaited, this.notice),
    el("aside", {}, this.places.panel, this.log.node, this.tools),
    this.places.bar,
  );
  /** @type {Board | null} */
  board = null;

  /**
   * Call it once `node` is on the page.
   * @param {string} ruleset
   * @param {import("../lib/types.js").Seat | null} seat
   */
  async open(ruleset, seat) {
    const { createBoard } = await import(`/static/games/${ruleset}/board.js`);
    this.board = createBoard(this.places, seat);
  }

  get pace() {
    const pace = PACES[/** @type {keyof PACES} */ (this.speed.value)];
    return this.skipping || document.hidden ? 0 : pace;
  }

  /**
   * Act one event out, and give the scene that it leaves.
   * @param {GameEvent} event
   * @param {SceneOutline | null} scene
   */
  async act(event, scene) {
    if (event.type === "frame") {
      scene = patched(scene, event);
      if (this.pace) this.board?.draw(scene);
    } else {
      this.log.add(event);
      if (this.pace && scene) await this.board?.animate(event, this.pace);
    }
    return scene;
  }

  destroy() {
    this.board?.destroy();
    this.board = null;
  }
}

function speedPicker() {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const picker = el(
    "select",
    { "aria-label": "Speed", onchange: () => localStorage.setItem(SPEED_KEY, picker.value) },
    Object.keys(PACES).map((name) => el("option", {}, name)),
  );
  const kept = localStorage.getItem(SPEED_KEY) ?? "";
  picker.value = kept in PACES ? kept : still ? "Instant" : "Normal";
  return picker;
}
