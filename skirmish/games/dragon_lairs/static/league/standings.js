// The standings (U3).

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { points, table, tag } from "../camp/parts.js";
import { actions, arms, way } from "./parts.js";

const COLUMNS = ["#Place", "Warband", "#Points", "#Won", "#Drawn", "#Lost", "#Opp.", "#Score"];
const RULE =
  "A victory or a bye is 3 points, and a draw 1. " +
  "Ties go to opponents' points (Opp.), and then to total score.";

/** @param {import("./league.js").League} league */
export function standingsTab(league) {
  const { standings, knock_out: best } = league.report;
  const rows = standings.map((it) => [
    it.place,
    el(
      "span",
      { class: `who ${it.warband === league.own?.warband ? "own" : ""}` },
      arms(league, it.warband),
      el("span", {}, el("b", {}, it.name), " ", it.withdrawn && tag("Withdrawn")),
    ),
    el("b", {}, it.points),
    it.won,
    it.drawn,
    it.lost,
    it.opponents_points,
    points(it.score),
  ]);
  return el(
    "section",
    { class: "card standings" },
    table(COLUMNS, rows),
    el("p", { class: "flavour" }, RULE, best > 0 && ` The best ${best} go on to a knock-out.`),
    actions(
      way(league.address("standings.csv"), [art("icon", "scroll"), "Download as CSV"], {
        download: true,
      }),
    ),
  );
}
