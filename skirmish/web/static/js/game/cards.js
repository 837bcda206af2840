// The cards that interrupt play: a reaction, the hand-over curtain, and a dead end.

import { art } from "../lib/art.js";
import { button, el } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { seatName, seatsHere } from "./players.js";

/** @typedef {import("../lib/types.js").Seat} Seat */

/**
 * A question with a few set answers. The number keys press its buttons.
 * @param {import("../lib/types.js").Question} question
 * @param {Seat} seat
 */
export function reactionCard(question, seat) {
  const labels = question.detail?.labels ?? {};
  const buttons = question.choices.map((choice, at) => {
    const label = labels[choice] ?? capital(choice.replaceAll("-", " "));
    const key = at < 9 && el("kbd", { "aria-hidden": true }, at + 1);
    const kind = at === 0 ? "primary" : "";
    return button([label, key], () => seat.answer({ answer: choice }), {
      kind,
      "data-key": at + 1,
    });
  });
  return el(
    "section",
    { class: "card reaction", role: "group", "aria-label": "Your decision" },
    seatsHere(seat.state).length > 1 &&
      el("div", { class: "eyebrow" }, seatName(seat.state, question.seat)),
    el("p", {}, question.text),
    el("div", { class: "actions" }, buttons),
  );
}

/**
 * @param {string} name Who is to take the screen.
 * @param {number | undefined} seat Their place at the table, for its badge and colour.
 * @param {() => void} ready
 */
export function curtain(name, seat, ready) {
  return el(
    "main",
    { class: "curtain" },
    el(
      "section",
      { class: "card" },
      art("icon", "eye"),
      el("p", { class: "eyebrow" }, "Hand the screen over"),
      el("h1", {}, badge(seat), name),
      el("p", { class: "flavour" }, "What comes next is secret. Everyone else, look away."),
      button("I am ready", ready, { kind: "primary" }),
    ),
  );
}

/**
 * In place of a game that cannot be opened, or no longer can.
 * @param {string} reason
 * @param {boolean} guest
 * @param {string | null} [league] The page of the league that it is a fixture of.
 */
export function deadEnd(reason, guest, league) {
  const card = el(
    "section",
    { class: "card", role: "alert" },
    art("icon", "lock"),
    el("h1", {}, guest && !league ? "This link no longer works" : "No way through"),
    el("p", {}, capital(reason)),
    league
      ? el("a", { class: "button primary", href: league }, "Back to the league")
      : !guest && el("a", { class: "button primary", href: "/" }, "Home"),
  );
  return el("main", { class: "curtain" }, card);
}

/** @param {number | undefined} seat */
export function badge(seat) {
  if (seat === undefined) return null;
  return el(
    "span",
    { class: "seat-badge", style: { color: `var(--side-${seat})` } },
    art("side", seat),
  );
}

/** @param {string} href The page of the league that this game is a fixture of. */
export function toLeague(href) {
  const link = { class: "button to-league", href, "aria-label": "League" };
  return el("a", link, "‹", el("span", {}, "League"));
}
