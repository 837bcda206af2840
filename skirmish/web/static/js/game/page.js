// The game page. It shows the camp or the table, acts out what happens, lets the computers play,
// and passes the screen from one person to the next.

import { createCamp } from "../camp/camp.js";
import { art } from "../lib/art.js";
import { seatColours } from "../lib/colours.js";
import { confirmed } from "../lib/dialogs.js";
import { button, el, fill, set } from "../lib/dom.js";
import { curtain, reactionCard, resultCard } from "./cards.js";
import { Chair } from "./chair.js";
import { finishButton, hintButton, key, menuButton, undoButton } from "./commands.js";
import { diceCard } from "./dice.js";
import { Table } from "./table.js";

/** @typedef {import("../lib/types.js").Json} Json */
/** @typedef {import("../lib/types.js").SeatState} SeatState */

/** Questions that show a seat its secrets. */
const SECRET = ["camp", "deploy", "trade"];

export class GamePage {
  /** @type {Table | null} */
  table = null;
  /** @type {{draw(): void, destroy(): void} | null} */
  camp = null;
  /** @type {Json | null} The public scene that the next frame applies to. */
  scene = null;
  /** @type {string | null} Who last lifted the curtain. */
  present = null;
  /** A battle has ended, and its result has not been shown. */
  ended = false;
  /** The person has agreed that this game's bots may run. */
  trusted = false;
  middle = el("div", { class: "middle" });
  buttons = el("div", { class: "actions" });
  body = el("div", { class: "body" });

  /**
   * @param {HTMLElement} root
   * @param {SeatState} state
   */
  constructor(root, state) {
    this.root = root;
    /** @type {Chair} */
    this.chair = new Chair(state, this);
    this.ended = state.campaign?.phase === "opening" && state.settled > 0;
    const home = el(
      "a",
      { class: "button quiet", href: "/", "aria-label": "Home" },
      art("icon", "home"),
    );
    root.className = "game";
    set(document.body, { style: seatColours(Object.keys(state.scene?.sides ?? {})) });
    fill(root, el("header", {}, home, this.middle, this.buttons), this.body);
  }

  get people() {
    const { players } = this.chair.state;
    return Object.keys(players).filter((seat) => players[seat] === "human");
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    this.root.setAttribute("aria-busy", String(busy));
  }

  async reload(seat = this.chair.state.seat) {
    await this.#sit(seat);
    if (await this.#mayPlay()) await this.settle();
    else location.assign("/");
  }

  /** A save may come from anywhere, so merely opening its page must not run a bot. */
  async #mayPlay() {
    const { bots, over } = this.chair.state;
    if (over || !bots.length) return true;
    const warning = `Playing on runs this Python program on your computer: ${bots.join(", ")}`;
    return (this.trusted ||= await confirmed("Run a bot?", warning, "Run it"));
  }

  /** @param {SeatState} state */
  async follow(state) {
    const { chair, table } = this;
    const before = chair.state;
    if (table) {
      table.board?.ask(null);
      this.#notice(state.events.length > 12 || !before.question ? this.#skipButton(table) : null);
      // Undo takes events away, and deployment is drawn from the seat's own scene.
      if (!state.events.some((event) => event.type === "undo")) {
        for (const event of state.events) {
          const shown = event.type !== "frame" || !state.public_scene;
          if (shown) this.scene = await table.act(event, this.scene);
        }
      }
    }
    chair.take(state);
    if (state.events.some((event) => event.type === "undo")) table?.log.show(chair.log);
    this.ended ||= state.settled > before.settled;
    if (state.scene) this.scene = state.public_scene ?? state.scene;
    if (!this.ended) await this.#arrange();
  }

  /** @returns {Promise<void>} */
  async settle() {
    const { chair } = this;
    while (chair.state.computer_next && !this.ended) await this.follow(await chair.advance());
    if (this.table) this.table.skipping = false;
    const { state } = chair;
    if (this.ended || (state.over && state.kind === "battle")) return this.#showResult();
    const next = state.question
      ? state.seat
      : this.people.find((it) => state.waiting_for.includes(it));
    if (next && next !== state.seat) await this.#sit(next);
    const { question } = chair.state;
    const shared = this.people.length > 1;
    if (question && shared && SECRET.includes(question.kind) && this.present !== question.seat) {
      return this.#showCurtain(question.seat);
    }
    await this.#arrange();
    this.#ask();
  }

  /** @param {string | null} seat */
  async #sit(seat) {
    const { chair } = this;
    chair.state = await Chair.look(chair.state.name, seat);
    chair.log = chair.state.events;
    this.scene = chair.state.public_scene ?? chair.state.scene;
    this.table?.board?.ask(null);
    this.table?.log.show(chair.log);
  }

  #clear() {
    this.table?.destroy();
    this.camp?.destroy();
    this.table = this.camp = null;
  }

  /** Put up the table or the camp, whichever the state calls for, and draw it. */
  async #arrange() {
    const { chair } = this;
    const { scene, ruleset, title } = chair.state;
    if (scene && !this.table) {
      this.#clear();
      const table = (this.table = new Table());
      fill(this.body, table.node);
      fill(this.middle, table.places.status);
      table.log.show(chair.log);
      await table.open(ruleset, chair);
    } else if (!scene && !this.camp) {
      this.#clear();
      const host = el("main", { class: "camp-host" });
      fill(this.body, host);
      fill(this.middle, el("h1", {}, title));
      this.camp = createCamp(host, chair);
    }
    if (scene) this.table?.board?.draw(scene);
    this.camp?.draw();
    fill(this.buttons, hintButton(chair), undoButton(chair), menuButton(chair));
    if (this.table) fill(this.table.tools, finishButton(chair), this.table.speed);
  }

  #ask() {
    const { question } = this.chair.state;
    const reaction = question?.choices.length ? reactionCard(question, this.chair) : null;
    const card = question?.kind === "dice" ? diceCard(question, this.chair) : reaction;
    this.table?.board?.ask(card ? null : question);
    this.#notice(card);
    reaction?.querySelector("button")?.focus();
  }

  /** @param {HTMLElement | null} card */
  #notice(card) {
    this.body.querySelector(":scope > .notice")?.remove();
    if (this.table) fill(this.table.notice, card);
    else if (card) this.body.append(el("div", { class: "notice" }, card));
  }

  /** @param {Table} table */
  #skipButton(table) {
    const skip = () => (table.skipping = true);
    const label = [art("icon", "skip"), "Skip", key("Space")];
    return table.pace ? button(label, skip, { "data-key": " " }) : null;
  }

  /** @param {string} seat */
  #showCurtain(seat) {
    const { scene, campaign } = this.chair.state;
    const warband = campaign?.warbands.find((/** @type {Json} */ it) => it.id === seat);
    const lift = () => {
      this.present = seat;
      return this.chair.alone(() => this.settle());
    };
    this.#clear();
    fill(this.middle);
    fill(this.buttons);
    const side = scene?.sides[seat];
    fill(this.body, curtain(side?.name ?? warband?.name ?? seat, side?.seat, lift));
    this.body.querySelector("button")?.focus();
  }

  async #showResult() {
    const { chair } = this;
    if (chair.state.scene) await this.#arrange();
    else if (this.scene) this.table?.board?.draw(this.scene);
    fill(this.buttons, menuButton(chair));
    if (this.table) fill(this.table.tools);
    this.table?.board?.ask(null);
    const verdict = chair.log.findLast((event) => event.type === "battle-ended")?.text ?? "";
    const onward = () => {
      this.ended = false;
      this.present = null;
      return chair.alone(() => this.reload());
    };
    const card = resultCard(chair, this.scene, verdict, chair.state.campaign && onward);
    this.#notice(card);
    card.querySelector(".primary")?.scrollIntoView({ block: "nearest" });
  }
}
