// A battle's result: the card, and the table and log behind it, which a reload must bring back.

import { campScreens, drawStory } from "./game-modules.js";
import { art } from "../lib/art.js";
import { button, el } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { badge } from "./cards.js";
import { seatsHere } from "./players.js";
import { patched } from "./frames.js";

/** @import { SceneOutline } from "../lib/wire.js" */
/** @typedef {import("../lib/types.js").GameEvent} GameEvent */
/** @typedef {import("./seat.js").SeatClient} Seat */
/** @typedef {import("../lib/types.js").SeatState} SeatState */

const UNREAD = "unread result";

/**
 * Whether a page that has just opened should begin with the last battle's result.
 * @param {SeatState} state
 */
export function resultAwaits(state) {
  const { name, campaign, settled } = state;
  if (!campaign || !settled) return false;
  const isFresh =
    campaign.phase === "opening" && (!campaign.season || foughtHere(state, settled - 1));
  return isFresh || recall(name, UNREAD) === settled;
}

/**
 * Whether anyone at this screen was in a battle that has been settled since that number.
 * @param {SeatState} state
 * @param {number} since
 */
export function foughtHere(state, since) {
  const sides = state.campaign?.battles.slice(since).flatMap((it) => it.sides) ?? [];
  return sides.some((it) => seatsHere(state).includes(it.id));
}

/**
 * @param {SeatState} state
 * @param {boolean} unread
 */
export function markResult({ name, settled }, unread) {
  remember(name, UNREAD, unread ? settled : null);
}

/**
 * The table as a battle left it, or null if the battle was fought off screen.
 * @param {GameEvent[]} events
 * @returns {SceneOutline | null}
 */
export function lastScene(events) {
  /** @type {SceneOutline | null} */
  let scene = null;
  for (const event of events) if (event.type === "frame") scene = patched(scene, event);
  return scene?.result && scene.result.reason !== "recorded" ? scene : null;
}

/**
 * @param {Seat} seat
 * @param {SceneOutline | null} scene The table as the battle left it.
 * @param {GameEvent[]} log
 * @param {(() => void) | null} onward Null when the game is a single battle.
 */
export function resultCard(seat, scene, log, onward) {
  const { campaign, fought, guest } = seat.state;
  const { league } = seat.connection;
  const record = campaign?.battles.at(fought - 1);
  /** @type {string[]} */
  const winners = scene?.result?.winners ?? record?.winners ?? [];
  const sides = record?.sides.map((it) => it.id) ?? Object.keys(scene?.sides ?? {});
  const people = scene?.solo ? [] : seatsHere(seat.state);
  const [heading, icon] = outcome(people, sides, winners);
  const verdict = log.findLast((event) => event.type === "battle-ended")?.text;
  const leave = !guest && el("a", { class: "button primary", href: "/" }, "Home");
  const reckoning = el(
    "div",
    { class: "reckoning", tabindex: 0, role: "group", "aria-label": "Reckoning" },
    campaign ? campScreens.aftermath(campaign, fought) : scene && losses(scene),
  );
  if (scene) void tellStory(seat, reckoning);
  return el(
    "section",
    { class: "card result", role: "region", "aria-label": "Result" },
    art("icon", icon),
    el("h1", {}, heading),
    el(
      "p",
      { class: "flavour" },
      winners.map((it) => badge(scene?.sides[it]?.seat)),
      verdict,
    ),
    reckoning,
    el(
      "div",
      { class: "actions" },
      scene && button([art("icon", "play"), "Watch the replay"], () => seat.replay(fought)),
      league
        ? el("a", { class: "button primary", href: league }, "Back to the league")
        : onward
          ? button("Continue", onward, { kind: "primary" })
          : leave,
    ),
  );
}

/**
 * @param {Seat} seat
 * @param {HTMLElement} place
 */
async function tellStory(seat, place) {
  if (!drawStory) return;
  // The card takes its full height at once, so that no button moves from under a finger.
  place.classList.add("with-story");
  const story = await seat.story(seat.state.fought);
  if (story) place.prepend(drawStory(story));
  else place.classList.remove("with-story");
}

/**
 * The heading and its icon, as the people at this screen see the matter.
 * @param {string[]} people
 * @param {string[]} sides
 * @param {string[]} winners
 */
function outcome(people, sides, winners) {
  if (people.length && !people.some((it) => sides.includes(it))) return ["You sat out", "tent"];
  if (!winners.length) return ["No victor", "scales"];
  const won = !people.length || people.some((it) => winners.includes(it));
  return won ? ["Victory", "laurel"] : ["Defeat", "skull"];
}

/**
 * @param {SceneOutline} scene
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
  const body = tally.rows.map((cells) => row("td", cells));
  return el("table", {}, el("thead", {}, row("th", tally.columns)), el("tbody", {}, body));
}
