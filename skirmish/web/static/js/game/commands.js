// The orders that every game has: undo, hints, lending a seat to the computer, and conceding.

import { art } from "../lib/art.js";
import { choose } from "../lib/dialogs.js";
import { button, el, fill } from "../lib/dom.js";
import { key } from "../lib/keys.js";
import { recall } from "../lib/memory.js";
import { seatName, seatsHere } from "./players.js";
import { diceSwitch } from "./dice.js";
import { showSharing } from "./share.js";

/** @typedef {import("./seat.js").Chair} Chair */

/** @param {Chair} chair */
export function undoButton(chair) {
  return button([art("icon", "undo"), "Undo", key("U")], () => chair.undo(), {
    disabled: !chair.state.can_undo,
    title: "Take back an order, as far as the last die or secret",
    "data-key": "u",
  });
}

/** @param {Chair} chair */
export function hintButton(chair) {
  return button(["Hint", key("H")], () => showHint(chair), {
    disabled: !chair.state.question,
    title: "What the computer would do, and why",
    "data-key": "h",
  });
}

/** @param {Chair} chair */
async function showHint(chair) {
  const hint = document.querySelector("dialog[open]") ? null : await chair.hint();
  if (!hint) return;
  const body = [el("p", {}, el("b", {}, hint.words)), el("p", {}, hint.reason)];
  const choices = [
    { value: "", label: "Not now" },
    { value: "do", label: "Do it", kind: "primary" },
  ];
  if (await choose("Hint", body, choices)) await chair.answer(hint.order);
}

/** @param {Chair} chair */
export function finishButton(chair) {
  return button(
    [art("icon", "dice"), "Computer plays my turn", key("⇧A")],
    () => chair.finish("turn"),
    {
      disabled: !chair.state.question,
      "data-key": "shift+a",
    },
  );
}

/** @param {Chair} chair */
export function takeBackButton(chair) {
  const { lent } = chair.seating;
  if (!lent.length) return null;
  const names = new Intl.ListFormat("en-GB").format(lent.map((it) => seatName(chair.state, it)));
  const takeBack = () => {
    chair.seating.lent = [];
    return chair.alone(() => chair.page.settle());
  };
  return button(`Take ${names} back`, takeBack, {
    kind: "take-back",
    title: "The computer plays this battle",
  });
}

/**
 * In camp, for each other person at this screen.
 * @param {Chair} chair
 */
export function handOverButtons(chair) {
  const { state } = chair;
  if (state.campaign?.phase !== "camp" || state.question?.choices.length) return [];
  return seatsHere(state)
    .filter((seat) => seat !== state.seat)
    .map((seat) =>
      button(`Hand to ${seatName(state, seat)}`, () => chair.alone(() => chair.page.handTo(seat))),
    );
}

/**
 * For a host who has not said which seats of a shared game are theirs.
 * @param {Chair} chair
 */
export function sitButton(chair) {
  const { shared, guest, seat, over } = chair.state;
  return shared && !guest && !seat && !over && button("Take a seat", () => showSharing(chair));
}

/**
 * The way back, from a game that this tab began in the editor.
 * @param {import("../lib/types.js").SeatState} state
 */
export function editorLink({ name, guest }) {
  const link = { class: "button", href: "/editor", title: "Back to the editor" };
  return !guest && Boolean(recall(name, "playtest")) && el("a", link, "‹ Editor");
}

/** @param {Chair} chair */
export function menuButton(chair) {
  return button(art("icon", "menu"), () => menu(chair), { "aria-label": "Menu" });
}

/** @param {Chair} chair */
async function menu(chair) {
  const { seat, scene, over, ruleset, guest, kind, name } = chair.state;
  const unfought = kind === "campaign" && scene?.phase === "deployment";
  const fighters = seatsHere(chair.state).filter((it) => !over && it in (scene?.sides ?? {}));
  const fighting = seat && fighters.includes(seat);
  const lendable = fighting && !chair.seating.lent.includes(seat);
  const choices = [
    ...(fighters.length ? [{ value: "concede", label: "Concede", kind: "danger" }] : []),
    ...(lendable ? [{ value: "finish", label: "Computer plays this battle" }] : []),
    ...(guest ? [] : [{ value: "share", label: "Share" }]),
    { value: "", label: "Back to the game", kind: "primary" },
  ];
  const saved = guest
    ? "The host's computer saves every order. Your link brings you back here."
    : `Every order is saved as you give it, under the name “${name}”.`;
  /** @param {string} href @param {string} words */
  const aside = (href, words) => el("p", {}, el("a", { href, target: "_blank" }, words));
  /** @param {string} href @param {string} words */
  const away = (href, words) => el("p", {}, el("a", { href }, words));
  const body = [
    el("p", {}, saved),
    diceSwitch(chair),
    aside(chair.line.rulebook(ruleset), "Open the rulebook"),
    !guest && aside("/referee", "Open the referee's page, for a real table"),
    !guest &&
      unfought &&
      away(`/record/${encodeURIComponent(name)}`, "Record this battle from a real table"),
    !guest && away("/", "Leave for the title screen"),
  ];
  const choice = await choose(chair.state.title, body, choices);
  if (choice === "share") await showSharing(chair);
  if (choice === "finish" && seat) await lend(chair, seat);
  if (choice === "concede") await concede(chair, fighters);
}

/**
 * If the page is busy, it finds the seat lent when it next looks who is to play.
 * @param {Chair} chair
 * @param {string} seat
 */
function lend(chair, seat) {
  chair.seating.lent = [...chair.seating.lent, seat];
  return chair.alone(() => chair.page.settle());
}

/**
 * Anyone at this screen may concede, whoever's turn it is.
 * @param {Chair} chair
 * @param {string[]} fighters
 */
async function concede(chair, fighters) {
  const { state } = chair;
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
  if (loser === chair.state.seat) return void (await chair.answer({ concede: loser }));
  await chair.alone(async () => {
    await chair.actFor(loser, "answer", { reply: { concede: loser } });
    await chair.page.settle();
  });
}
