// The bar under the map and its camp: the season, what is awaited, and the way from one to the other.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { waitingDecisions } from "../camp/decisions.js";
import { coins, control, crest, named, order } from "../camp/parts.js";

/** @import { Camp } from "../camp/parts.js" */
/** @import { MapReport } from "../wire.js" */

/**
 * @param {Camp} camp
 * @param {MapReport} map
 * @param {boolean} onMap
 */
export function seasonBar(camp, map, onMap) {
  const { seat, report, offers, mine, open, drafts } = camp;
  const waiting = waitingDecisions(camp).length;
  const turn = () => {
    drafts.screen = onMap ? "camp" : "map";
    camp.redraw();
  };
  const there = report.finished ? "The ending" : `Camp${waiting ? ` · ${waiting}` : ""}`;
  const label = onMap ? [art("icon", "tent"), there] : [art("icon", "flag"), "To the map"];
  const shops = open || seat.state.question?.kind === "auction";
  return el(
    "footer",
    { class: "march" },
    el("b", { class: "season" }, `Season ${report.season} of ${map.seasons}`),
    mine &&
      offers && [crest(report, mine.id), el("b", { class: "left" }, coins(offers.coins_left))],
    el("p", { role: "status" }, status(camp, map, onMap)),
    shops && control("computer", "Let the computer shop", () => seat.finish("basket")),
    mine?.ready &&
      report.phase === "camp" &&
      !seat.state.scene &&
      control("stay", "Back to camp", () => seat.answer({ ready: false })),
    control("screen", label, turn, {
      kind: onMap && !waiting ? "" : "primary",
      disabled: Boolean(seat.state.scene),
    }),
    open &&
      report.season === map.seasons &&
      order(camp, "march", "To the last battle", { ready: true }, { kind: "danger" }),
  );
}

/**
 * @param {Camp} camp
 * @param {MapReport} map
 * @param {boolean} onMap
 */
function status(camp, map, onMap) {
  const { seat, report } = camp;
  const { question, scene, waiting_for: awaited } = seat.state;
  const waiting = waitingDecisions(camp).length;
  if (report.finished) return "The campaign is over.";
  if (scene) return "A battle is being fought. You can watch it afterwards.";
  if (question?.kind === "event") return "Something has happened on the road.";
  if (question?.kind === "auction") return "The auction comes first: bid or pass.";
  if (waiting) return `${counted(waiting, "decision waits", "decisions wait")} in camp.`;
  if (!question) return `Waiting for ${named(report.warbands, awaited) || "the computer"}.`;
  if (report.season === map.seasons) return "It has woken. Spend what you have, and go to meet it.";
  if (!onMap) return "Your basket is paid for when you march.";
  return "Pick a ringed site to march to. Marches are secret until all are given.";
}
