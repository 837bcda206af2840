// Recording a battle that was fought off screen: first the muster, then the form.

import { Refused, call, gamePath } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { control, note } from "./parts.js";
import { recordForm } from "./record-form.js";

/** @param {import("./parts.js").Camp} camp */
export function recordTab({ seat, report }) {
  if (!report.auction) return recorder(seat.state);
  return el(
    "section",
    { class: "card record" },
    intro(),
    note("coins", "The auction comes first."),
  );
}

/**
 * Nothing is fetched until it is asked for, since the muster tells secrets and runs any bots.
 * @param {import("../lib/types.js").SeatState} state
 */
export function recorder({ name, bots }) {
  const root = el("section", { class: "card record" });
  const refusal = el("p", { class: "refusal bad", role: "alert" });

  async function muster() {
    try {
      fill(root, recordForm(name, await call(`${gamePath(name)}/record/sheet`, {})));
      root.querySelector("select")?.focus();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(refusal, error.message);
    }
  }

  return fill(
    root,
    intro(),
    note("coins", "Finish shopping first. Baskets are paid for when the battle is recorded."),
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
