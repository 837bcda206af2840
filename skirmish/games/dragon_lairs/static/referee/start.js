// Choosing a battle: one under way, a campaign's next, or a scenario.

import { call, gamePath } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { confirmed, toast } from "/static/js/lib/dialogs.js";
import { button, el, fill } from "/static/js/lib/dom.js";
import { outfitForm } from "./outfits.js";
import { card, chip, labelled, options, toggled } from "./parts.js";

/** @import { Catalogue, Listing } from "/static/js/home/wire.js" */
/** @import { ArmyToFit, ListedBattle } from "./wire.js" */

const RULESET = "dragon-lairs";

/** @param {Error} error */
const complain = (error) => toast(error.message);

/** @param {HTMLElement} root */
export async function showStart(root) {
  /** @type {[ListedBattle[], Listing[]]} */
  const [battles, games] = await Promise.all([call("referee"), call("games")]);
  const campaigns = games.filter((it) => it.kind === "campaign" && !it.finished);
  const scenario = card("A scenario", el("p", { class: "note" }, "Reading the scenarios…"));
  fill(
    root,
    el(
      "header",
      {},
      el("a", { class: "button quiet", href: "/", "aria-label": "Home" }, art("icon", "home")),
      el("h1", {}, el("small", {}, "Dragon Lairs on a real table"), "Referee"),
    ),
    el(
      "main",
      {},
      battles.length > 0 &&
        card("Your battles", el("h2", {}, "Your battles"), battles.map(battleRow)),
      card(
        "A campaign",
        el("h2", {}, "A campaign's next battle"),
        el(
          "p",
          { class: "note" },
          "Shop first: the armies march as they stand, and the shop closes.",
        ),
        el(
          "div",
          { class: "stack" },
          campaigns.map((it) => button(`${it.name} · ${it.title}`, () => march(it.name))),
        ),
        !campaigns.length && el("p", {}, "No campaign is under way."),
      ),
      scenario,
    ),
  );
  await scenarioForm(scenario, []);
}

/** The referee sees every army, so the shopping must end first. @param {string} campaign */
function march(campaign) {
  const mustered = call(`${gamePath(campaign)}/record/muster`, {});
  return mustered.then(() => start("campaign", { campaign }), complain);
}

/**
 * @param {string} from
 * @param {{campaign: string} | {scenario: string, factions: Record<string, string>, mods: string[], outfits: object}} wish
 */
function start(from, wish) {
  return call(`referee/${from}`, wish).then(({ id }) => location.assign(`?battle=${id}`), complain);
}

/** @param {ListedBattle} battle */
function battleRow(battle) {
  const source = battle.campaign ? `${battle.campaign}, battle ${battle.battle} · ` : "";
  const note = el("small", {}, source, battle.armies.join(" and "));
  const remove = async () => {
    if (!(await confirmed(`Delete ${battle.title}?`, "This cannot be undone.", "Delete"))) return;
    await call(`referee/${battle.id}`, undefined, "DELETE").then(() => row.remove(), complain);
  };
  /** @type {HTMLElement} */
  const row = el(
    "div",
    { class: "line" },
    el(
      "a",
      { class: "button figure", href: `?battle=${battle.id}` },
      el("span", {}, battle.title, note),
    ),
    button(art("icon", "close"), remove, { kind: "quiet", "aria-label": `Delete ${battle.title}` }),
  );
  return row;
}

/** @param {HTMLElement} box @param {string[]} mods */
async function scenarioForm(box, mods) {
  /** @type {Catalogue} */
  const catalogue = await call(`catalogue?${new URLSearchParams(mods.map((it) => ["mod", it]))}`);
  const [{ scenarios, factions }] = catalogue.rulesets.filter((it) => it.id === RULESET);
  const scenario = el("select", {}, options(scenarios, scenarios.find((it) => !it.guided)?.id));
  const sides = el("div", { class: "picker" });
  const drawSides = () =>
    fill(
      sides,
      scenarios[scenario.selectedIndex].sides.map((it) =>
        labelled(it.id, el("select", { name: it.id }, options(factions, it.faction))),
      ),
    );
  const wish = () => {
    const chosen = [...sides.querySelectorAll("select")].map((it) => [it.name, it.value]);
    return { scenario: scenario.value, factions: Object.fromEntries(chosen), mods };
  };
  /** @type {import("./outfits.js").Outfits} */
  let outfits = {};
  const fitting = el("div", { class: "stack" });
  // Other armies have other figures, so what was chosen goes with them.
  const offerOutfits = () => {
    outfits = {};
    fill(
      fitting,
      button("Kit, skills and injuries…", () => showOutfits().catch(complain)),
    );
  };
  const showOutfits = async () => {
    const asked = outfits;
    /** @type {ArmyToFit[]} */
    const armies = await call("referee/armies", wish());
    if (asked === outfits)
      fill(
        fitting,
        armies.map((it) => outfitForm(it, outfits)),
      );
  };
  scenario.addEventListener("change", drawSides);
  for (const each of [scenario, sides]) each.addEventListener("change", offerOutfits);
  drawSides();
  offerOutfits();
  const begin = () => start("scenario", { ...wish(), outfits });
  const offered = catalogue.mods.filter((it) => it.ruleset === RULESET);
  fill(
    box,
    el("h2", {}, "A scenario"),
    labelled("Scenario", scenario),
    sides,
    offered.length > 0 && el("p", { class: "eyebrow" }, "Mods"),
    el(
      "div",
      { class: "chips" },
      offered.map((it) =>
        chip(it.name, mods.includes(it.id), () =>
          scenarioForm(box, toggled(mods, it.id)).catch(complain),
        ),
      ),
    ),
    fitting,
    el("div", { class: "stack" }, button("Start the battle", begin, { kind: "primary" })),
  );
}
