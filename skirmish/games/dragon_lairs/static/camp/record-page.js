// The record of a battle on a page of its own, which still opens once the warbands have marched.

import { Refused, call, gamePath, playAddress } from "/static/js/lib/api.js";
import { loadPackArt } from "/static/js/lib/art.js";
import { el, fill } from "/static/js/lib/dom.js";
import { recall, remember } from "/static/js/lib/memory.js";
import { control } from "./parts.js";
import { TOPIC, recordForm } from "./record-form.js";
import { MUSTERED, musterCard } from "./record.js";

/** @import { SeatState } from "../types.js" */
/** @import { RecordSheet } from "../wire.js" */

const OTHER_ARMIES = "It is for other armies or hoards than now take the field.";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const name = root.dataset.game ?? "";
const back = el("a", { class: "button", href: playAddress(name) }, "To the game");
const page = el("main", { class: "camp record-page" }, back);
fill(root, page);

/** @param {...import("/static/js/lib/dom.js").Children} children */
function show(...children) {
  fill(page, back, el("section", { class: "card record" }, ...children));
}

/** A tally that cannot be for the battle at hand. @param {string} why @param {() => unknown} afresh */
function showStale(why, afresh) {
  const discard = () => {
    remember(name, TOPIC, null);
    return afresh();
  };
  show(
    el("h2", {}, "This tally cannot be recorded"),
    el("p", { role: "alert" }, why),
    control("afresh", "Discard it", discard),
  );
}

/** @returns {Promise<RecordSheet>} */
function readSheet() {
  const battle = keptDraft()?.battle ?? new URLSearchParams(location.search).get("battle");
  return call(`${gamePath(name)}/record/sheet${battle ? `?battle=${Number(battle)}` : ""}`, {});
}
/** @type {() => import("./record-form.js").Draft | null} */
const keptDraft = () => recall(name, TOPIC);

/** @param {RecordSheet} sheet */
function isForOtherArmies({ muster, scenario }) {
  const kept = keptDraft();
  return kept !== null && (kept.muster !== muster || kept.scenario !== scenario);
}

async function showForm() {
  const sheet = await readSheet();
  if (isForOtherArmies(sheet)) return showStale(OTHER_ARMIES, showForm);
  show(
    recordForm(name, sheet, {
      title: `Battle ${sheet.battle}: ${sheet.name}`,
      verb: "Record the battle",
      then: "The fallen then roll for their fates.",
      async send(account) {
        await call(`${gamePath(name)}/record`, account);
        location.assign(playAddress(name));
      },
    }),
  );
  page.querySelector("select")?.focus();
}

/** @param {SeatState} state */
async function begin(state) {
  const kept = keptDraft();
  const number = kept?.battle ?? state.settled + 1;
  if (number !== state.settled + 1 && !state.fixtures.some((it) => it.number === number)) {
    const why = number > state.settled ? "has not been reached" : "is settled already";
    showStale(`It is for battle ${number}, which ${why}.`, () => begin(state));
  } else if (kept && !state.bots.length && isForOtherArmies(await readSheet())) {
    showStale(OTHER_ARMIES, () => begin(state)); // Before the muster, which cannot be taken back.
  } else if (state.scene && location.hash === MUSTERED) await showForm();
  else fill(page, back, musterCard(state, showForm));
}

try {
  await loadPackArt(`${gamePath(name)}/art`);
  await begin(await call(`${gamePath(name)}/seats/~`));
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  page.append(el("p", { class: "card", role: "alert" }, error.message));
}
