// The battle screen's frame: a ruleset's board, the log beside it, and events acted out on both.

import { el } from "../lib/dom.js";
import { PACES } from "../lib/settings.js";
import { sound } from "../lib/sound.js";
import { patched } from "./frames.js";
import { Log } from "./log.js";
import { muteButton, speedPicker } from "./setting-fields.js";

/** @import { SceneOutline } from "../lib/wire.js" */
/** @typedef {import("../lib/types.js").Board} Board */
/** @typedef {import("../lib/types.js").GameEvent} GameEvent */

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
  /** There too: what the others did since this seat's last turn. */
  account = el("p", { class: "account", "aria-live": "polite" });
  /** Under the log. */
  tools = el("div", { class: "tools" });
  speed = speedPicker();
  mute = muteButton();
  node = el(
    "main",
    { class: "battle" },
    el("div", { class: "field" }, this.places.stage, this.account, this.awaited, this.notice),
    el("aside", {}, this.places.panel, this.log.node, this.tools),
    this.places.bar,
  );
  /** @type {Board | null} */
  board = null;
  /** Events have been acted out since the last frame. */
  #acting = false;
  /** The seat and the turn that were last greeted. */
  #greeted = "";

  /**
   * Call it once `node` is on the page.
   * @param {string} ruleset
   * @param {import("../lib/types.js").Seat | null} seat
   */
  async open(ruleset, seat) {
    const { createBoard } = await import(`/static/games/${ruleset}/board.js`);
    this.board = createBoard(this.places, seat);
    this.places.stage.addEventListener("pointerdown", () => this.account.replaceChildren());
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
      await this.rest(event);
      scene = patched(scene, event);
      if (this.pace) this.board?.draw(scene);
    } else {
      this.account.replaceChildren();
      this.log.add(event);
      if (this.pace && scene) {
        this.#acting = true;
        if (event.type === "battle-ended") sound("end");
        await this.board?.animate(event, this.pace);
      }
    }
    return scene;
  }

  /**
   * Let the board finish what it has begun, before a frame is drawn over it.
   * @param {GameEvent} frame
   */
  async rest(frame) {
    if (this.#acting) await this.board?.animate(frame, this.pace);
    this.#acting = false;
  }

  /**
   * Once a turn: ring, and say what has happened since the seat's last.
   * @param {GameEvent[]} log
   * @param {string} seat
   */
  greet(log, seat) {
    const turn = `${seat} ${log.filter((it) => it.type === "turn").length}`;
    if (turn === this.#greeted) return;
    this.#greeted = turn;
    this.account.textContent = this.board?.account?.(log, seat) ?? "";
    sound("turn");
  }

  destroy() {
    this.board?.destroy();
    this.board = null;
  }
}
