// The orders that every game has: undo, hints, lending a seat to the computer, and conceding.

import { art } from "../lib/art.js";
import { choose } from "../lib/dialogs.js";
import { button, el, fill } from "../lib/dom.js";
import { key } from "../lib/keys.js";
import { gameLinks } from "./game-modules.js";
import { seatName, seatsHere } from "./players.js";
import { diceSwitch } from "./dice.js";
import { volumeSlider } from "./setting-fields.js";
import { showSharing } from "./share.js";

/** @typedef {import("./seat.js").SeatClient} SeatClient */

/** @param {SeatClient} client */
export function undoButton(client) {
  return button([art("icon", "undo"), "Undo", key("U")], () => client.undo(), {
    disabled: !client.state.can_undo,
    title: "Take back an order, as far as the last die or secret",
    "data-key": "u",
  });
}

/** @param {SeatClient} client */
export function hintButton(client) {
  return button(["Hint", key("H")], () => showHint(client), {
    disabled: !client.state.question,
    title: "What the computer would do, and why",
    "data-key": "h",
  });
}

/** @param {SeatClient} client */
async function showHint(client) {
  const hint = document.querySelector("dialog[open]") ? null : await client.hint();
  if (!hint) return;
  const body = [el("p", {}, el("b", {}, hint.words)), el("p", {}, hint.reason)];
  const choices = [
    { value: "", label: "Not now" },
    { value: "do", label: "Do it", kind: "primary" },
  ];
  if (await choose("Hint", body, choices)) await client.answer(hint.order);
}

/** @param {SeatClient} client */
export function finishButton(client) {
  return button(
    [art("icon", "dice"), "Computer plays my turn", key("⇧A")],
    () => client.finish("turn"),
    {
      disabled: !client.state.question,
      "data-key": "shift+a",
    },
  );
}

/**
 * Before a campaign's battle begins. Later, it is in the menu.
 * @param {SeatClient} client
 */
export function lendButton(client) {
  const { seat, kind, question } = client.state;
  if (!seat || kind !== "campaign" || question?.kind !== "deploy") return null;
  return button("Leave it to the computer", () => lend(client, seat), { kind: "take-back" });
}

/** @param {SeatClient} client */
export function takeBackButton(client) {
  const { lent } = client.seating;
  if (!lent.length) return null;
  const names = new Intl.ListFormat("en-GB").format(lent.map((it) => seatName(client.state, it)));
  const takeBack = () => {
    client.seating.lent = [];
    return client.alone(() => client.page.settle());
  };
  return button(`Take ${names} back`, takeBack, {
    kind: "take-back",
    title: "The computer plays this battle",
  });
}

/**
 * In camp, for each other person at this screen.
 * @param {SeatClient} client
 */
export function handOverButtons(client) {
  const { state } = client;
  if (state.campaign?.phase !== "camp" || state.question?.choices.length) return [];
  return seatsHere(state)
    .filter((seat) => seat !== state.seat)
    .map((seat) =>
      button(`Hand to ${seatName(state, seat)}`, () =>
        client.alone(() => client.page.handTo(seat)),
      ),
    );
}

/**
 * For a host who has not said which seats of a shared game are theirs.
 * @param {SeatClient} client
 */
export function sitButton(client) {
  const { shared, guest, seat, over } = client.state;
  if (client.connection.league) return false;
  return shared && !guest && !seat && !over && button("Take a seat", () => showSharing(client));
}

/** @param {SeatClient} client */
export function menuButton(client) {
  return button(art("icon", "menu"), () => menu(client), { "aria-label": "Menu" });
}

/** @param {SeatClient} client */
async function menu(client) {
  const { seat, scene, over, ruleset, guest, name } = client.state;
  const { league } = client.connection;
  const fighters = seatsHere(client.state).filter((it) => !over && it in (scene?.sides ?? {}));
  const fighting = seat && fighters.includes(seat);
  const lendable = fighting && !client.seating.lent.includes(seat);
  const choices = [
    ...(fighters.length ? [{ value: "concede", label: "Concede", kind: "danger" }] : []),
    ...(lendable ? [{ value: "finish", label: "Computer plays this battle" }] : []),
    ...(guest || league ? [] : [{ value: "share", label: "Share" }]),
    { value: "", label: "Back to the game", kind: "primary" },
  ];
  const saved =
    guest || league
      ? "The host's computer saves every order. Your link brings you back here."
      : `Every order is saved as you give it, under the name “${name}”.`;
  /** @param {string} href @param {string} words */
  const aside = (href, words) => el("p", {}, el("a", { href, target: "_blank" }, words));
  /** @param {string} href @param {string} words */
  const away = (href, words) => el("p", {}, el("a", { href }, words));
  const body = [
    el("p", {}, saved),
    diceSwitch(client),
    volumeSlider(),
    aside(client.connection.rulebook(ruleset), "Open the rulebook"),
    !guest && !league && gameLinks?.menu(client.state).map((link) => el("p", {}, link)),
    league
      ? away(league, "Back to the league, also to enter a real table's result")
      : !guest && away("/", "Leave for the title screen"),
  ];
  const choice = await choose(client.state.title, body, choices);
  if (choice === "share") await showSharing(client);
  if (choice === "finish" && seat) await lend(client, seat);
  if (choice === "concede") await concede(client, fighters);
}

/**
 * If the page is busy, it finds the seat lent when it next looks who is to play.
 * @param {SeatClient} client
 * @param {string} seat
 */
function lend(client, seat) {
  client.seating.lent = [...client.seating.lent, seat];
  return client.alone(() => client.page.settle());
}

/**
 * Anyone at this screen may concede, whoever's turn it is.
 * @param {SeatClient} client
 * @param {string[]} fighters
 */
async function concede(client, fighters) {
  const { state } = client;
  let loser = fighters.find((it) => it === state.seat) ?? fighters[0];
  const warning = el("p", { role: "status" });
  /** @param {string} seat */
  const pick = (seat) => {
    loser = seat;
    fill(warning, el("b", {}, seatName(state, seat)), " will leave the field, and lose.");
  };
  const options = fighters.map((seat) => {
    const own = { checked: seat === loser, onchange: () => pick(seat) };
    const radio = el("input", { type: "radio", name: "loser", ...own });
    return el("label", {}, radio, seatName(state, seat));
  });
  pick(loser);
  const who = el("fieldset", { class: "who" }, el("legend", {}, "Who gives up?"), options);
  const choices = [
    { value: "", label: "Cancel", kind: "primary" },
    { value: "yes", label: "Concede", kind: "danger" },
  ];
  if (!(await choose("Concede?", [fighters.length > 1 && who, warning], choices))) return;
  if (loser === client.state.seat) return void (await client.answer({ concede: loser }));
  await client.alone(async () => {
    await client.actFor(loser, "answer", { reply: { concede: loser } });
    await client.page.settle();
  });
}
