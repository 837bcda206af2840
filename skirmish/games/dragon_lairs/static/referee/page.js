// A battle's page: the turn above, the tabs below, and between them a tab or a question.

import { art } from "/static/js/lib/art.js";
import { button, el, fill } from "/static/js/lib/dom.js";
import { armiesTab } from "./armies.js";
import { attackTab } from "./attack.js";
import { lairsTab } from "./lairs.js";
import { told } from "./parts.js";
import { endingCard, firstCard, needCard } from "./questions.js";
import { logTab, tallyTab } from "./tally.js";

/** @import { Battle } from "./battle.js" */

const TABS = [
  { id: "attack", name: "Attack", icon: "sword", draw: attackTab },
  { id: "armies", name: "Armies", icon: "heart", draw: armiesTab },
  { id: "lairs", name: "Lairs", icon: "lair", draw: lairsTab },
  { id: "log", name: "Log", icon: "scroll", draw: logTab },
  { id: "tally", name: "Tally", icon: "laurel", draw: tallyTab },
];

let shown = "";

/** @param {HTMLElement} root @param {Battle} battle */
export function drawPage(root, battle) {
  const { sheet, draft } = battle;
  const tabs = TABS.filter(
    ({ id }) => (id !== "lairs" || sheet.lairs.length) && (id !== "attack" || !sheet.verdict),
  );
  const tab = tabs.find((it) => it.id === draft.tab) ?? tabs[0];
  const question = questionCard(battle);
  const latest = sheet.log.at(-1) ?? [];
  const news = draft.news && !question && !["log", "tally"].includes(tab.id) && latest.length > 0;
  const focused = [...root.querySelectorAll("button, select, input")].indexOf(
    /** @type {Element} */ (document.activeElement),
  );
  fill(
    root,
    header(battle, Boolean(question)),
    el(
      "main",
      {},
      news && el("div", { class: "news", role: "status" }, told(latest)),
      question ?? tab.draw(battle),
    ),
    !question &&
      el(
        "nav",
        {},
        tabs.map((it) =>
          button([art("icon", it.icon), it.name], () => battle.change({ tab: it.id }), {
            kind: "quiet",
            "aria-pressed": String(it === tab),
          }),
        ),
      ),
  );
  const showing = question ? "question" : `${tab.id} ${tab.id === "lairs" || sheet.stamp}`;
  if (showing !== shown) scrollTo(0, 0);
  else {
    const controls = root.querySelectorAll("button, select, input");
    /** @type {HTMLElement | undefined} */ (controls[focused])?.focus({ preventScroll: true });
  }
  shown = showing;
}

/** @param {Battle} battle */
function questionCard(battle) {
  if (battle.need) return needCard(battle, battle.need);
  if (battle.sheet.phase === "deployment") return firstCard(battle);
  return battle.draft.ending && battle.sheet.turn ? endingCard(battle) : null;
}

/** @param {Battle} battle @param {boolean} asking */
function header(battle, asking) {
  const { sheet } = battle;
  const playing = ["turn", "monsters"].includes(sheet.phase);
  const endTurn = () =>
    sheet.turn ? battle.change({ ending: [] }) : battle.make({ call: "end-turn" });
  return el(
    "header",
    {},
    el(
      "a",
      { class: "button quiet", href: "/referee", "aria-label": "All battles" },
      art("icon", "home"),
    ),
    el(
      "h1",
      {},
      el("small", {}, playing ? `Round ${sheet.round} of ${sheet.rounds}` : "Referee"),
      playing ? battle.sideName(sheet.turn) : sheet.title,
    ),
    button(art("icon", "undo"), () => battle.undo(), {
      "aria-label": "Undo",
      disabled: !sheet.can_undo || asking,
    }),
    playing && button("End turn", endTurn, { disabled: asking }),
  );
}
