// The game page. It shows the camp or the table, acts out what happens, lets the computers play,
// passes the screen from one person to the next, and keeps up with other screens.

import { campScreens } from "./camp.js";
import { art } from "../lib/art.js";
import { seatColours } from "../lib/colours.js";
import { confirmed, toast } from "../lib/dialogs.js";
import { button, el, fill, set } from "../lib/dom.js";
import { key } from "../lib/keys.js";
import { curtain, deadEnd, reactionCard } from "./cards.js";
import { Chair } from "./seat.js";
import {
  editorLink,
  finishButton,
  handOverButtons,
  hintButton,
  menuButton,
  sitButton,
  takeBackButton,
  undoButton,
} from "./commands.js";
import { awaited, nameplate, seatName, seatsHere } from "./players.js";
import { diceCard } from "./dice.js";
import { beginHandover, dropBegunInput, finishHandover } from "./handover.js";
import { lastScene, markResult, resultAwaits, resultCard } from "./result.js";
import { Rulings } from "./rulings.js";
import { Table } from "./table.js";

/** @typedef {import("../lib/types.js").Json} Json */
/** @typedef {import("../lib/types.js").SeatState} SeatState */

export class GamePage {
  /** @type {Table | null} */
  table = null;
  /** @type {{draw(): void, destroy(): void} | null} */
  camp = null;
  /** @type {Json | null} The public scene that the next frame applies to. */
  scene = null;
  rulings = new Rulings();
  /** A battle has ended, and its result has not been shown. */
  ended = false;
  /** The person has agreed that this game's bots may run. */
  trusted = false;
  plate = el("div");
  middle = el("div", { class: "middle" });
  buttons = el("div", { class: "actions" });
  body = el("div", { class: "body" });

  /**
   * @param {HTMLElement} root
   * @param {import("./connection.js").Line} line
   * @param {SeatState} state
   */
  constructor(root, line, state) {
    this.root = root;
    /** @type {Chair} */
    this.chair = new Chair(line, state, this);
    this.ended = resultAwaits(state);
    const home = el(
      "a",
      { class: "button quiet", href: "/", "aria-label": "Home" },
      art("icon", "home"),
    );
    root.className = "game";
    set(document.body, { style: seatColours(Object.keys(state.scene?.sides ?? {})) });
    fill(
      root,
      el(
        "header",
        {},
        !state.guest && home,
        editorLink(state),
        this.plate,
        this.middle,
        this.buttons,
      ),
      this.body,
    );
  }

  get people() {
    return seatsHere(this.chair.state);
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    this.root.setAttribute("aria-busy", String(busy));
    if (!busy) void finishHandover(); // A refusal may have cut one short.
  }

  /** @param {string} reason */
  shut(reason) {
    this.#clear();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.root.className = "";
    fill(this.root, deadEnd(reason, Boolean(this.chair.state.guest)));
  }

  async reload() {
    const rightful = () => {
      const { seat } = this.chair.state;
      return seat && this.people.includes(seat) ? seat : (this.people[0] ?? null);
    };
    await this.#sit(rightful());
    // Looking may show that the game has been shared, or that a seat has changed hands.
    if (rightful() !== this.chair.state.seat) await this.#sit(rightful());
    if (await this.#mayPlay()) await this.settle();
    else location.assign("/");
  }

  /** @param {string} seat */
  async handTo(seat) {
    await this.#sit(seat);
    this.chair.seating.visit();
    await this.settle();
  }

  /** A save may come from anywhere, so merely opening its page must not run a bot. */
  async #mayPlay() {
    const { bots, over, shared } = this.chair.state;
    if (over || shared || !bots.length) return true;
    const warning = `Playing on runs this Python program on your computer: ${bots.join(", ")}`;
    return (this.trusted ||= await confirmed("Run a bot?", warning, "Run it"));
  }

  /**
   * Take in what was done at other screens, leaving alone whatever is half done at this one.
   * @param {SeatState} state
   */
  async hear(state) {
    const { chair } = this;
    const before = chair.state;
    if (state.seat !== before.seat) {
      toast(state.seat ? "The seat is yours again." : "The computer has been given your seat.");
    }
    if (this.ended) {
      // The result stays up until it has been read, or the next battle will not wait.
      if (state.settled === before.settled && !(state.scene && !before.scene)) {
        return this.#take(state);
      }
      this.ended = false;
      return this.reload();
    }
    const curtained = !this.table && !this.camp;
    if (sameQuestion(before, state)) {
      this.#take(state);
      this.scene = state.public_scene ?? state.scene;
      this.table?.log.show(chair.log);
      // A deployment in the making is drawn over the scene that it began from.
      if (state.scene && state.question?.kind !== "deploy") this.table?.board?.draw(state.scene);
      this.camp?.draw();
      if (!curtained) this.#drawHeader();
      return;
    }
    if (curtained) this.#take(state);
    else await this.follow(state);
    await this.settle();
  }

  /** @param {SeatState} state */
  #take(state) {
    this.chair.take(state);
    this.#noticeRulings();
  }

  #noticeRulings() {
    const { log, state } = this.chair;
    if (state.shared) this.rulings.notice(log, state);
  }

  /** @param {SeatState} state */
  async follow(state) {
    const { chair, table } = this;
    const before = chair.state;
    const rewritten = state.reset || state.events.some((event) => event.type === "undo");
    if (table) {
      table.board?.ask(null);
      const long = state.events.length > 12 || (!before.question && !state.shared);
      this.#notice(long ? this.#skipButton(table) : null);
      // Undo takes events away, and deployment is drawn from the seat's own scene.
      if (!rewritten) {
        for (const event of state.events.filter((it) => it.chapter <= before.chapter)) {
          const shown = event.type !== "frame" || !state.public_scene;
          if (shown) this.scene = await table.act(event, this.scene);
        }
      }
    }
    this.#take(state);
    // A shared campaign does not rest between battles, and the next may be under way.
    const overtaken = state.scene && before.scene && state.chapter !== before.chapter;
    if (overtaken) this.#clear();
    else if (rewritten) table?.log.show(chair.log);
    this.ended ||= state.settled > before.settled && !overtaken;
    if (state.scene) this.scene = state.public_scene ?? state.scene;
    if (!this.ended) await this.#arrange();
  }

  /** @returns {Promise<void>} */
  async settle() {
    const { chair } = this;
    const { seating } = chair;
    await this.#playComputers();
    if (this.table) this.table.skipping = false;
    if (this.ended || (chair.state.over && chair.state.kind === "battle")) {
      await this.#showResult();
      return finishHandover();
    }
    const { next } = seating;
    if (next && next !== chair.state.seat) await this.#sit(next);
    seating.rest();
    const { seat, question } = chair.state;
    if (seat && seating.needsCurtain) {
      this.#showCurtain(seat);
      return finishHandover();
    }
    await this.#arrange();
    this.#ask();
    await finishHandover(question ? `Over to ${seatName(chair.state, question.seat)}` : "");
  }

  /** The server plays a shared game's computers, but this page must ask it to play a lent seat. */
  async #playComputers() {
    const { chair } = this;
    while (!this.ended) {
      const { computer_next, shared, waiting_for } = chair.state;
      const lent = chair.seating.lent.find((it) => waiting_for.includes(it));
      if (lent) await chair.actFor(lent, "finish", { span: "battle" });
      else if (computer_next && !shared) await this.follow(await chair.advance());
      else return;
    }
  }

  /** @param {string | null} seat */
  async #sit(seat) {
    const { chair } = this;
    if (seat !== chair.state.seat) {
      if (this.table || this.camp) beginHandover();
      chair.seating.present = null;
    }
    await chair.sit(seat);
    this.#noticeRulings();
    this.scene = chair.state.public_scene ?? chair.state.scene;
    this.table?.board?.ask(null);
    this.table?.log.show(chair.log);
  }

  #clear() {
    this.table?.destroy();
    this.camp?.destroy();
    this.table = this.camp = null;
  }

  /** @param {import("../lib/types.js").GameEvent[]} log */
  async #openTable(log) {
    this.#clear();
    const table = (this.table = new Table());
    fill(this.body, table.node);
    fill(this.middle, table.places.status);
    table.log.show(log);
    await table.open(this.chair.state.ruleset, this.chair);
    return table;
  }

  /** Put up the table or the camp, whichever the state calls for, and draw it. */
  async #arrange() {
    const { chair } = this;
    const { scene, title } = chair.state;
    if (scene && !this.table) await this.#openTable(chair.log);
    else if (!scene && !this.camp) {
      this.#clear();
      const host = el("main", { class: "camp-host" });
      fill(this.body, host);
      fill(this.middle, el("h1", {}, title));
      this.camp = campScreens.createCamp(host, chair);
    }
    if (scene) this.table?.board?.draw(scene);
    this.camp?.draw();
    this.#drawHeader();
    if (!this.table) return;
    fill(
      this.table.tools,
      takeBackButton(chair),
      this.#plays && finishButton(chair),
      this.table.speed,
    );
    fill(this.table.awaited, awaited(chair.state));
  }

  get #plays() {
    const { seat, shared } = this.chair.state;
    return Boolean(seat) || !shared;
  }

  #drawHeader() {
    const { chair } = this;
    const own = [...handOverButtons(chair), hintButton(chair), undoButton(chair)];
    const orders = this.#plays ? own : sitButton(chair);
    fill(this.plate, nameplate(chair.state));
    fill(this.buttons, orders, menuButton(chair));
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
    const { state } = this.chair;
    const lift = () => {
      this.chair.seating.present = seat;
      dropBegunInput();
      return this.chair.alone(() => this.settle());
    };
    this.#clear();
    fill(this.middle);
    for (const part of [this.plate, this.buttons]) fill(part);
    fill(this.body, curtain(seatName(state, seat), state.scene?.sides[seat]?.seat, lift));
    this.body.querySelector("button")?.focus();
  }

  /** Put the last battle's table up again, if it was fought on screen, and give its log. */
  async #recallBattle() {
    const log = await this.chair.eventsOf(this.chair.state.settled);
    this.scene = lastScene(log);
    this.#clear();
    for (const part of [this.middle, this.body]) fill(part);
    if (this.scene) (await this.#openTable(log)).board?.draw(this.scene);
    return log;
  }

  async #showResult() {
    const { chair } = this;
    let { log } = chair;
    if (chair.state.scene) await this.#arrange();
    else if (!this.table || !this.scene?.result) log = await this.#recallBattle();
    else this.table.board?.draw(this.scene);
    markResult(chair.state, true);
    fill(this.buttons, menuButton(chair));
    if (this.table) for (const part of [this.table.tools, this.table.awaited]) fill(part);
    this.table?.board?.ask(null);
    const onward = () => {
      this.ended = false;
      chair.seating.present = null;
      markResult(chair.state, false);
      dropBegunInput();
      return chair.alone(() => this.reload());
    };
    const card = resultCard(chair, this.scene, log, chair.state.campaign && onward);
    this.#notice(card);
    card.querySelector(".primary")?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Whether the seat is still being asked the very thing that it was.
 * @param {SeatState} before
 * @param {SeatState} after
 */
function sameQuestion(before, after) {
  /** @param {SeatState} state */
  const asked = ({ question, number, chapter, scene }) =>
    JSON.stringify([question, number, chapter, after.reset ? scene : Boolean(scene)]);
  return Boolean(after.question) && asked(before) === asked(after);
}
