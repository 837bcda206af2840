// Setting up a league (U1). Choices live outside the elements, so a refusal loses none of them.

import { checkboxes, dropdown, field, radios } from "/static/js/home/fields.js";
import { Options } from "/static/js/home/options.js";
import { attempt, refusalLine, sheet } from "/static/js/home/sheet.js";
import { call } from "/static/js/lib/api.js";
import { el, fill } from "/static/js/lib/dom.js";
import { NEEDS } from "../set-up.js";
import { Entrants } from "./entrants.js";

/** @import { LeagueChoices } from "../routes/leagues/wire.js" */

const PAIRINGS = [
  {
    id: "swiss",
    name: "Swiss",
    text: "Each round pairs those who stand closest, with no repeats.",
  },
  { id: "round-robin", name: "Round-robin", text: "Everyone meets everyone else once." },
  { id: "challenge", name: "Challenges", text: "Players choose their own opponents each round." },
];
/** @type {[number, string][]} */
const KNOCK_OUTS = [
  [0, "None"],
  [2, "The best 2"],
  [4, "The best 4"],
  [8, "The best 8"],
  [16, "The best 16"],
];
const NOT_LEVELS = ["human", "ai", "random"];

/** @type {LeagueChoices} */
let choices = await call("league-choices");
let [plan] = choices.plans;
let { pairing, knock_out: knockOut } = plan;
let scenarios = new Set(plan.scenarios);
/** @type {Set<string>} */
const mods = new Set();
/** @type {import("/static/js/home/set-up-scripts.js").Values} */
let switched = {};

const entrants = new Entrants(choices.players.filter((it) => !NOT_LEVELS.includes(it)));
const line = refusalLine();
const name = el("input", { name: "name", required: true, autocomplete: "off" });
const rounds = el("input", {
  type: "number",
  min: 1,
  placeholder: "As needed",
  value: plan.rounds,
});
const automatic = el("input", { type: "checkbox", checked: true });
const seed = el("input", { inputmode: "numeric", pattern: "\\d{0,15}", placeholder: "Random" });
const begin = el("button", { class: "button primary" }, "Found the league");
const [rules, scenarioList, modList] = [1, 2, 3].map(() => el("div"));
const scenarioCount = el("small");
const switches = el("details", { class: "switches" });

function options() {
  /** @type {any} The league's own switches are shown as set. Scenarios may set the others. */
  const usual = Object.fromEntries(choices.options.map((it) => [it.name, plan.options[it.name]]));
  return new Options(choices.options, usual, switched, { NEEDS });
}

/** @param {string} id */
function usePlan(id) {
  plan = choices.plans.find((it) => it.id === id) ?? choices.plans[0];
  ({ pairing, knock_out: knockOut } = plan);
  [scenarios, switched] = [new Set(plan.scenarios), {}];
  rounds.value = `${plan.rounds ?? ""}`;
}

async function loadMods() {
  const query = new URLSearchParams([...mods].map((id) => ["mod", id]));
  await attempt(line, async () => (choices = await call(`league-choices?${query}`)));
  if (!choices.plans.some((it) => it.id === plan.id)) usePlan("");
  draw();
}

function draw() {
  const group = { name: "pairing", label: "Pairing", kind: "cards", chosen: pairing };
  /** @type {[string, string][]} */
  const plans = choices.plans.map((it) => [it.id, it.name]);
  const planMenu = dropdown("plan", plans, plan.id, (id) => (usePlan(id), draw()));
  fill(
    rules,
    plans.length > 1 && field("Start from", planMenu, plan.text),
    radios(
      group,
      PAIRINGS,
      (it) => [el("b", {}, it.name), el("small", {}, it.text)],
      (id) => (pairing = /** @type {typeof pairing} */ (id)),
    ),
    field("Rounds", rounds, "Left empty, enough to find a winner."),
    field(
      "Final knock-out",
      dropdown("knock-out", KNOCK_OUTS, knockOut, (it) => (knockOut = it)),
    ),
  );
  const listed = choices.scenarios
    .toSorted((one, other) => Number(scenarios.has(other.id)) - Number(scenarios.has(one.id)))
    .map((it) => ({ ...it, text: it.has_lair ? "With a lair" : "No lair" }));
  const count = () => fill(scenarioCount, ` ${chosenScenarios().length} chosen`);
  fill(scenarioList, checkboxes("scenario", listed, scenarios, count));
  count();
  options().draw(switches, "House rules");
  fill(
    modList,
    choices.mods.length
      ? checkboxes("mod", choices.mods, mods, loadMods)
      : el("p", { class: "flavour" }, "No mods are installed."),
  );
  entrants.offer(choices.factions);
}

function chosenScenarios() {
  return [...scenarios].filter((id) => choices.scenarios.some((it) => it.id === id));
}

/** @param {Event} event */
async function onsubmit(event) {
  event.preventDefault();
  entrants.takeNames();
  const wish = {
    name: name.value.trim(),
    plan: plan.id,
    pairing,
    rounds: rounds.valueAsNumber || undefined,
    knock_out: knockOut,
    scenarios: chosenScenarios(),
    options: options().changes,
    mods: [...mods],
    automatic: automatic.checked,
    seed: seed.value ? Number(seed.value) : undefined,
    warbands: entrants.all,
  };
  begin.disabled = true;
  begin.disabled = await attempt(line, async () => {
    const started = await call("leagues", wish);
    location.assign(`/leagues/${encodeURIComponent(started.name)}`);
  });
}

/** @type {(summary: import("/static/js/lib/dom.js").Children, body: HTMLElement) => HTMLElement} */
const fold = (summary, body) => el("details", {}, el("summary", {}, summary), body);
const form = el(
  "form",
  { class: "league-form", onsubmit },
  el(
    "div",
    { class: "columns" },
    el("div", {}, field("League's name", name), entrants.node),
    el(
      "div",
      {},
      el("h2", {}, "Rules"),
      rules,
      field("Runs by itself", automatic, "The next round opens when the last result is in."),
      fold(["Scenarios", scenarioCount], scenarioList),
      switches,
      fold("Mods", modList),
      fold("More", field("Seed", seed, "The same seed and orders give the same dice.")),
    ),
  ),
  el("footer", {}, line, begin),
);
const page = sheet("New league", form);
page.querySelector("header a")?.setAttribute("href", "/");
draw();
fill(
  /** @type {HTMLElement} */ (document.getElementById("page")),
  el("main", { class: "home" }, page),
);
name.focus();
