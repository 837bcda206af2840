// The game page. It shows the camp or the table, acts out what happens, lets the computers play,
// passes the screen from one person to the next, and keeps up with other screens.

import { campScreens, gameLinks } from "./game-modules.js";
import { art } from "../lib/art.js";
import { seatColours } from "../lib/colours.js";
import { confirmed, toast } from "../lib/dialogs.js";
import { button, el, fill, set } from "../lib/dom.js";
import { key } from "../lib/keys.js";
import { curtain, deadEnd, reactionCard, toLeague } from "./cards.js";
import { SeatClient } from "./seat.js";
import {
  finishButton,
  handOverButtons,
  hintButton,
  lendButton,
  menuButton,
  sitButton,
  takeBackButton,
  undoButton,
} from "./commands.js";
import { awaited, nameplate, seatName, seatsHere } from "./players.js";
import { diceCard } from "./dice.js";
import { beginHandover, dropBegunInput, finishHandover } from "./handover.js";
import { foughtHere, lastScene, markResult, resultAwaits, resultCard } from "./result.js";
import { Rulings } from "./rulings.js";
import { Table } from "./table.js";

/** @import { SceneOutline } from "../lib/wire.js" */
/** @typedef {import("../lib/types.js").SeatState} SeatState */

export class GamePage {
  /** @type {Table | null} */
  table = null;
  /** @type {import("../lib/types.js").CampScreen | null} */
  camp = null;
  /** @type {SceneOutline | null} The public scene that the next frame applies to. */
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
   * @param {import("./connection.js").Connection} connection
   * @param {SeatState} state
   */
  constructor(root, connection, state) {
    this.root = root;
    /** @type {SeatClient} */
    this.client = new SeatClient(connection, state, this);
    this.ended = resultAwaits(state) || Boolean(connection.league && state.over);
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
        connection.league ? toLeague(connection.league) : !state.guest && home,
        !state.guest && gameLinks?.header(state),
        this.plate,
        this.middle,
        this.buttons,
      ),
      this.body,
    );
  }

  get people() {
    return seatsHere(this.client.state);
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
    fill(
      this.root,
      deadEnd(reason, Boolean(this.client.state.guest), this.client.connection.league),
    );
  }

  async reload() {
    const rightful = () => {
      const { seat } = this.client.state;
      return seat && this.people.includes(seat) ? seat : (this.people[0] ?? null);
    };
    await this.#sit(rightful());
    // Looking may show that the game has been shared, or that a seat has changed hands.
    if (rightful() !== this.client.state.seat) await this.#sit(rightful());
    if (await this.#mayPlay()) await this.settle();
    else location.assign("/");
  }

  /** @param {string} seat */
  async handTo(seat) {
    await this.#sit(seat);
    this.client.seating.visit();
    await this.settle();
  }

  /** A save may come from anywhere, so merely opening its page must not run a bot. */
  async #mayPlay() {
    const { bots, over, shared } = this.client.state;
    if (over || shared || !bots.length) return true;
    const warning = `Playing on runs this Python program on your computer: ${bots.join(", ")}`;
    return (this.trusted ||= await confirmed("Run a bot?", warning, "Run it"));
  }

  /**
   * Take in what was done at other screens, leaving alone whatever is half done at this one.
   * @param {SeatState} state
   */
  async hear(state) {
    const { client } = this;
    const before = client.state;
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
      this.table?.log.show(client.log);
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
    this.client.take(state);
    this.#noticeRulings();
  }

  #noticeRulings() {
    const { log, state } = this.client;
    if (state.shared) this.rulings.notice(log, state);
  }

  /** @param {SeatState} state */
  async follow(state) {
    const { client, table } = this;
    const before = client.state;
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
    if (!rewritten) await this.camp?.act(state.events);
    this.#take(state);
    if (this.camp?.hasMap() && !foughtHere(state, before.settled)) {
      if (state.scene) this.scene = state.public_scene ?? state.scene;
      return this.#arrange();
    }
    // A shared campaign does not rest between battles, and the next may be under way.
    const overtaken = state.scene && before.scene && state.chapter !== before.chapter;
    if (overtaken) this.#clear();
    else if (rewritten) table?.log.show(client.log);
    this.ended ||= state.settled > before.settled && !overtaken;
    if (state.scene) this.scene = state.public_scene ?? state.scene;
    if (!this.ended) await this.#arrange();
  }

  /** @returns {Promise<void>} */
  async settle() {
    const { client } = this;
    const { seating } = client;
    // The computers' battles are fought behind the map, so it goes up first.
    const { campaign, computer_next } = client.state;
    if (campaign?.season && computer_next && !this.ended) await this.#arrange();
    await this.#playComputers();
    if (this.table) this.table.skipping = false;
    if (this.ended || (client.state.over && client.state.kind === "battle")) {
      await this.#showResult();
      return finishHandover();
    }
    const { next } = seating;
    if (next && next !== client.state.seat) await this.#sit(next);
    seating.rest();
    const { seat, question } = client.state;
    if (seat && seating.needsCurtain) {
      this.#showCurtain(seat);
      return finishHandover();
    }
    await this.#arrange();
    this.#ask();
    await finishHandover(question ? `Over to ${seatName(client.state, question.seat)}` : "");
  }

  /** The server plays a shared game's computers, but this page must ask it to play a lent seat. */
  async #playComputers() {
    const { client } = this;
    while (!this.ended) {
      const { computer_next, shared, waiting_for } = client.state;
      const lent = client.seating.lent.find((it) => waiting_for.includes(it));
      if (lent) await client.actFor(lent, "finish", { span: "battle" });
      else if (computer_next && !shared) await this.follow(await client.advance());
      else return;
    }
  }

  /** @param {string | null} seat */
  async #sit(seat) {
    const { client } = this;
    if (seat !== client.state.seat) {
      if (this.table || this.camp) beginHandover();
      client.seating.present = null;
    }
    const { chapter } = client.state;
    await client.sit(seat);
    if (client.state.fixtures.length && client.state.chapter !== chapter) this.#clear();
    this.#noticeRulings();
    this.scene = client.state.public_scene ?? client.state.scene;
    this.table?.board?.ask(null);
    this.table?.log.show(client.log);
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
    await table.open(this.client.state.ruleset, this.client);
    return table;
  }

  /** Put up the table or the camp, whichever the state calls for, and draw it. */
  async #arrange() {
    const { client } = this;
    const { title, players } = client.state;
    const hasPeople = Object.keys(client.state.scene?.sides ?? {}).some(
      (it) => players[it] === "human",
    );
    const scene = this.camp?.hasMap() && !hasPeople ? null : client.state.scene;
    if (scene && !this.table) await this.#openTable(client.log);
    else if (!scene && !this.camp) {
      this.#clear();
      const host = el("main", { class: "camp-host" });
      fill(this.body, host);
      fill(this.middle, el("h1", {}, title));
      this.camp = campScreens.createCamp(host, client);
    }
    if (scene) this.table?.board?.draw(scene);
    this.camp?.draw();
    this.#drawHeader();
    if (!this.table) return;
    fill(
      this.table.tools,
      takeBackButton(client),
      this.#plays && finishButton(client),
      lendButton(client),
      this.table.speed,
      this.table.mute,
    );
    fill(this.table.awaited, awaited(client.state));
  }

  get #plays() {
    const { seat, shared } = this.client.state;
    return Boolean(seat) || !shared;
  }

  #drawHeader() {
    const { client } = this;
    const own = [...handOverButtons(client), hintButton(client), undoButton(client)];
    const orders = this.#plays ? own : sitButton(client);
    fill(this.plate, nameplate(client.state));
    fill(this.buttons, orders, menuButton(client));
  }

  #ask() {
    const { question } = this.client.state;
    const isCard = question?.choices.length && !this.camp?.asks(question.kind);
    const reaction = question && isCard ? reactionCard(question, this.client) : null;
    const card = question?.kind === "dice" ? diceCard(question, this.client) : reaction;
    this.table?.board?.ask(card ? null : question);
    if (question?.kind === "turn") this.table?.greet(this.client.log, question.seat);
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
    const { state } = this.client;
    const lift = () => {
      this.client.seating.present = seat;
      dropBegunInput();
      return this.client.alone(() => this.settle());
    };
    this.#clear();
    fill(this.middle);
    for (const part of [this.plate, this.buttons]) fill(part);
    fill(this.body, curtain(seatName(state, seat), state.scene?.sides[seat]?.seat, lift));
    this.body.querySelector("button")?.focus();
  }

  /** Put the last battle's table up again, if it was fought on screen, and give its log. */
  async #recallBattle() {
    const log = await this.client.eventsOf(this.client.state.fought);
    this.scene = lastScene(log);
    this.#clear();
    for (const part of [this.middle, this.body]) fill(part);
    if (this.scene) (await this.#openTable(log)).board?.draw(this.scene);
    return log;
  }

  async #showResult() {
    const { client } = this;
    let { log } = client;
    if (client.state.scene) await this.#arrange();
    else if (!this.table || !this.scene?.result) log = await this.#recallBattle();
    else this.table.board?.draw(this.scene);
    markResult(client.state, true);
    fill(this.buttons, menuButton(client));
    if (this.table) for (const part of [this.table.tools, this.table.awaited]) fill(part);
    this.table?.board?.ask(null);
    const onward = () => {
      this.ended = false;
      client.seating.present = null;
      markResult(client.state, false);
      dropBegunInput();
      return client.alone(() => this.reload());
    };
    const card = resultCard(client, this.scene, log, client.state.campaign && onward);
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
