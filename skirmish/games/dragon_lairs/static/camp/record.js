// Recording a battle that was fought off screen begins with the muster. The form then has a page
// of its own, which nothing that happens in the game can close.

import { Refused, call, gamePath } from "/static/js/lib/api.js";
import { el, fill } from "/static/js/lib/dom.js";
import { control, note } from "./parts.js";

/** @import { SeatState } from "../types.js" */

/** Ends the address of the form's page once the armies are mustered. */
export const MUSTERED = "#mustered";
const AFTER_MARCHES =
  "On a map there is no battle until the marches are made. When its table comes up, " +
  "the menu prints its sheets and records it.";

/** @param {import("./parts.js").Camp} camp */
export function recordTab({ seat, report }) {
  const page = `/record/${encodeURIComponent(seat.state.name)}${MUSTERED}`;
  if (!report.next)
    return el("section", { class: "card record" }, intro(), note("flag", AFTER_MARCHES));
  if (!report.auction) return musterCard(seat.state, () => location.assign(page));
  return el(
    "section",
    { class: "card record" },
    intro(),
    note("coins", "The auction comes first."),
  );
}

/**
 * Nothing is done until it is asked for, since the muster ends the shopping and runs any bots.
 * @param {SeatState} state
 * @param {() => unknown} onward
 */
export function musterCard({ name, seat, bots, scene }, onward) {
  const refusal = el("p", { class: "refusal bad", role: "alert" });

  async function muster() {
    try {
      await call(`${gamePath(name)}/record/muster`, { seat });
      await onward();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(refusal, error.message);
    }
  }

  return el(
    "section",
    { class: "card record" },
    intro(),
    !scene &&
      note("coins", "Finish shopping first. Your warband marches, and pays for its basket."),
    note("eye", "The muster shows what every warband has bought."),
    bots.length > 0 && note("dice", `It runs this Python program: ${bots.join(", ")}`),
    refusal,
    control("muster", "Muster the armies", muster, { kind: "primary" }),
  );
}

function intro() {
  const words = "Fight it on a real table, enter how it went, and the campaign goes on from there.";
  return [el("h2", {}, "Record a battle"), el("p", { class: "flavour" }, words)];
}
