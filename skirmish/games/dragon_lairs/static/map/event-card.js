// The season's event (Y6): its scene with each choice's terms, and then how it turned out.

import { el } from "/static/js/lib/dom.js";
import { signed } from "/static/js/lib/words.js";
import { coins, control, tag } from "../camp/parts.js";

/** @import { ChoiceTerms, EventDetail } from "../wire.js" */
/** @import { Survey } from "./screen.js" */

/** @param {Survey} survey */
export function eventCard({ seat, report }) {
  const { question } = seat.state;
  if (question?.kind !== "event") return null;
  const { name, choices } = /** @type {EventDetail} */ (question.detail);
  const buttons = choices.map((it, at) =>
    control(`event ${at}`, terms(it), () => seat.answer({ answer: it.id }), {
      kind: "way",
      disabled: !it.open,
      "data-key": at + 1,
    }),
  );
  return el(
    "section",
    { class: "card event", role: "group", "aria-label": "Event" },
    el("div", { class: "eyebrow" }, `Season ${report.season}`),
    el("h2", {}, name),
    el("p", { class: "story" }, question.text),
    buttons,
  );
}

/** @param {ChoiceTerms} choice */
function terms({ text, open, costs, chance, brings, otherwise }) {
  /** @type {(odds: HTMLElement | false, results: string[]) => HTMLElement} */
  const result = (odds, results) =>
    el("small", {}, odds, " ", results.join(" ") || "Nothing comes of it.");
  const isSure = chance === 100;
  return [
    el("b", {}, el("span", {}, text), costs > 0 && coins(`−${costs}`)),
    result(!isSure && tag(`${chance}%`, "good"), brings),
    !isSure && result(tag(`${100 - chance}%`, "bad"), otherwise),
    !open && el("small", { class: "bad" }, "Not open to you."),
  ];
}

/** @param {Survey} survey */
export function outcomeCard({ seat, report, mine }) {
  const told = report.story.find((it) => it.season === report.season && it.warband === mine?.id);
  if (!told || report.finished) return null;
  const since = seat.log.slice(seat.log.findLastIndex((it) => it.type === "season") + 1);
  const own = since.filter((it) => "warband" in it && it.warband === told.warband);
  const began = own.findIndex((it) => it.type === "tale");
  const results = own.slice(began < 0 ? own.length : began).flatMap((it) => {
    if (it.type === "renown" && it.why === told.name) return tag(`${signed(it.gained)} renown`);
    const isPaid = it.type === "ledger" && it.note === told.name && it.coins;
    return isPaid ? tag(coins(signed(it.coins))) : [];
  });
  return el(
    "section",
    { class: "plaque outcome", "aria-label": "Outcome", title: told.text },
    el("h2", { class: "eyebrow" }, told.name),
    el("p", {}, told.outcome),
    el("div", { class: "tags" }, results),
  );
}
