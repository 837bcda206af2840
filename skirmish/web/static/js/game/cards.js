// The cards that interrupt play: a reaction, the hand-over curtain, and a battle's result.

import { aftermath } from "../camp/aftermath.js";
import { art } from "../lib/art.js";
import { button, el } from "../lib/dom.js";
import { capital } from "../lib/words.js";
import { seatsHere } from "./company.js";

/** @typedef {import("../lib/types.js").Json} Json */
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
 */
export function deadEnd(reason, guest) {
  const card = el(
    "section",
    { class: "card", role: "alert" },
    art("icon", "lock"),
    el("h1", {}, guest ? "This link no longer works" : "No way through"),
    el("p", {}, capital(reason)),
    !guest && el("a", { class: "button primary", href: "/" }, "Home"),
  );
  return el("main", { class: "curtain" }, card);
}

/**
 * @param {Seat} seat
 * @param {Json | null} scene The table as the battle left it.
 * @param {string} verdict The log's last word.
 * @param {(() => void) | null} onward Null when the game is a single battle.
 */
export function resultCard(seat, scene, verdict, onward) {
  const { campaign, settled, guest } = seat.state;
  const winners = scene?.result?.winners ?? campaign?.battles.at(-1).winners ?? [];
  const people = seatsHere(seat.state);
  const playsAll = scene?.options?.one_player;
  const alone = people.length === 1 && !playsAll && (!scene || people[0] in scene.sides);
  const won = !alone || winners.includes(people[0]);
  const heading = !winners.length ? "No victor" : won ? "Victory" : "Defeat";
  const leave = !guest && el("a", { class: "button primary", href: "/" }, "Home");
  return el(
    "section",
    { class: "card result", role: "region", "aria-label": "Result" },
    art("icon", !winners.length ? "scales" : won ? "laurel" : "skull"),
    el("h1", {}, heading),
    el(
      "p",
      { class: "flavour" },
      winners.map((/** @type {string} */ it) => badge(scene?.sides[it]?.seat)),
      verdict,
    ),
    el(
      "div",
      { class: "reckoning" },
      campaign ? aftermath(campaign, settled) : scene && losses(scene),
    ),
    el(
      "div",
      { class: "actions" },
      button([art("icon", "play"), "Watch the replay"], () => seat.replay(settled)),
      onward ? button("Continue", onward, { kind: "primary" }) : leave,
    ),
  );
}

/** @param {number | undefined} seat */
function badge(seat) {
  if (seat === undefined) return null;
  return el(
    "span",
    { class: "seat-badge", style: { color: `var(--side-${seat})` } },
    art("side", seat),
  );
}

/**
 * A scene's `tally` is a table of its own making: `columns`, and `rows` of cells.
 * @param {Json} scene
 */
function losses({ tally }) {
  if (!tally) return null;
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) =>
    el(
      "tr",
      {},
      cells.map((cell) => el(tag, {}, cell)),
    );
  const body = tally.rows.map((/** @type {string[]} */ cells) => row("td", cells));
  return el("table", {}, el("thead", {}, row("th", tally.columns)), el("tbody", {}, body));
}
