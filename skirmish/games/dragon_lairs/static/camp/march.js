// The bar that is always in sight: what is left to spend, what is awaited, and the way out.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { waitingDecisions } from "./decisions.js";
import { coins, control, crest, named, order } from "./parts.js";
import { basket } from "./purse.js";

/** @typedef {import("./parts.js").Camp} Camp */

/** @param {Camp} camp */
export function marchBar(camp) {
  const { seat, report, offers, mine } = camp;
  const asked = ["auction", "camp"].includes(seat.state.question?.kind ?? "");
  const buttons = [
    control("computer", "Let the computer shop", () => seat.finish("basket"), {
      disabled: !asked,
      title: "It fills the basket, and leaves marching to you",
    }),
    mine?.ready && report.phase === "camp"
      ? control("stay", "Back to camp", () => seat.answer({ ready: false }), { kind: "primary" })
      : order(camp, "march", "March to battle", { ready: true }, { kind: "primary" }),
  ];
  return el(
    "footer",
    { class: "march" },
    mine && offers
      ? [crest(report, mine.id), el("b", { class: "left" }, coins(offers.coins_left))]
      : art("icon", "eye"),
    el("p", { role: "status" }, status(camp)),
    fights(camp) && buttons,
  );
}

/** @param {Camp} camp */
function fights({ report, mine }) {
  return Object.values(report.next?.sides ?? {}).some((id) => id === mine?.id);
}

/** @param {Camp} camp */
function status(camp) {
  const { seat, report, offers, mine, open } = camp;
  if (seat.state.question?.kind === "auction") return "The auction comes first: bid or pass.";
  if (open && offers) {
    const waiting = waitingDecisions(camp).length;
    if (waiting) return `${counted(waiting, "decision waits", "decisions wait")} for your word.`;
    const lendable = offers.market.filter((it) => it.lendable);
    if ([...offers.for_hire, ...lendable].some((it) => it.price <= offers.aid)) {
      return `You have ${offers.aid} of aid to spend, for this battle alone. See Aid in the market.`;
    }
    const spent = offers.coins - offers.coins_left;
    return basket(offers).length
      ? `${spent} coins are paid when you march. Until then you can take anything back.`
      : "What you choose here is secret until the armies are deployed.";
  }
  const awaited = named(report.warbands, seat.state.waiting_for);
  const waiting = awaited ? `Waiting for ${awaited}.` : "";
  if (!mine) return `You are watching. ${waiting}`;
  if (!fights(camp)) return `Your warband sits this battle out. ${waiting}`;
  return mine.ready ? `Your warband is ready. ${waiting}` : waiting;
}
