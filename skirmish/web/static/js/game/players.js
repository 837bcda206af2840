// Who is at this screen, and who is at another.

import { art } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

/** @typedef {import("../lib/types.js").SeatState} SeatState */

const KEPT = "seats here";

/**
 * The seats that this screen plays. The host of a shared game has only those that they chose.
 * @param {SeatState} state
 */
export function seatsHere({ name, players, seat, guest, shared }) {
  if (guest) return seat ? [seat] : [];
  const people = Object.keys(players).filter((it) => players[it] === "human");
  /** @type {string[]} */
  const chosen = shared ? (recall(name, KEPT) ?? []) : people;
  return people.filter((it) => chosen.includes(it));
}

/**
 * @param {SeatState} state
 * @param {string[]} seats
 */
export function keepSeats(state, seats) {
  remember(state.name, KEPT, seats);
}

/**
 * @param {SeatState} state
 * @param {string} seat
 * @returns {string}
 */
export function seatName({ scene, campaign }, seat) {
  const warband = campaign?.warbands.find((it) => it.id === seat);
  return scene?.sides[seat]?.name ?? warband?.name ?? seat;
}

/**
 * Whose screen this is, where there could be any doubt.
 * @param {SeatState} state
 */
export function nameplate(state) {
  if (!state.shared && seatsHere(state).length < 2) return null;
  const { seat } = state;
  const words = el("span", {}, seat ? seatName(state, seat) : "Watching");
  return el("span", { class: "nameplate" }, art("icon", seat ? "flag" : "eye"), words);
}

/**
 * Who is holding the game up, if it is nobody at this screen.
 * @param {SeatState} state
 */
export function awaited(state) {
  const fighting = state.fixtures.filter((it) => !it.over).map((it) => it.name);
  if (fighting.length && state.scene?.result) {
    return `Waiting for ${new Intl.ListFormat("en-GB").format(fighting)} to end`;
  }
  if (!state.shared || state.question || state.over) return "";
  const names = state.waiting_for.map((seat) => seatName(state, seat));
  return `Waiting for ${new Intl.ListFormat("en-GB").format(names) || "the computer"}`;
}
