// The league's warbands: their rosters, and for the organiser their links and seats (U4, U6).

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { marks, pieceTag, stars } from "../camp/kit.js";
import { byId, control, figureArt, heading, itemTag, medal } from "../camp/parts.js";
import { showLink } from "./links.js";
import { actions, arms, ask, labelled, menuOf, offer, reasonField, show } from "./parts.js";

/** @import { League } from "./league.js" */
/** @import { StandingReport } from "../routes/leagues/wire.js" */

/** @param {League} league */
export function warbandsTab(league) {
  const rows = league.report.standings
    .toSorted((one, other) => one.name.localeCompare(other.name))
    .map((it) => row(league, it));
  const onlookers = el(
    "li",
    {},
    heading(medal(art("icon", "eye")), "Onlookers", "A link for everyone, to read and watch"),
    control("link", "Link", () => showLink(league, null), { name: "Link for onlookers" }),
  );
  const list = el("ul", { class: "rows" }, rows, league.isOrganiser && onlookers);
  return el("section", { class: "card" }, list);
}

/** @type {(league: League, it: StandingReport) => HTMLElement} */
function row(league, it) {
  const { warband: id, name, withdrawn, is_person, strength } = it;
  const player = withdrawn ? "Withdrawn" : is_person ? "Player" : "Computer";
  const isRuled = league.isOrganiser && !withdrawn;
  /** @type {(label: string, named: string, act: () => unknown) => HTMLElement} */
  const own = (label, named, act) => control(`${label} ${id}`, label, act, { name: named });
  return el(
    "li",
    {},
    heading(arms(league, id), name, `${player} · strength ${strength}`),
    actions(
      isRuled && is_person && own("Link", `Link for ${name}`, () => showLink(league, id)),
      own("Roster", `Roster of ${name}`, () => showRoster(league, id)),
      isRuled &&
        !league.report.finished &&
        own("Manage", `Manage ${name}`, () => powers(league, it)),
    ),
  );
}

/** @type {(league: League, id: string) => Promise<void>} */
async function showRoster(league, id) {
  const story = await league.story();
  const warband = story && byId(story.warbands, id);
  if (!story || !warband) return;
  const figures = warband.figures.map((it) =>
    heading(
      medal(figureArt(it, warband.faction)),
      [it.name, stars(it)],
      [it.unit_name, el("div", { class: "tags" }, marks(story, it), it.kit.map(pieceTag))],
    ),
  );
  const items = warband.items.map((it) => itemTag(story, it));
  const dead = warband.dead.map((it) => it.name).join(", ");
  show(warband.name, [
    el("p", { class: "flavour" }, "As it was before any camp that is still open."),
    el("div", { class: "tags" }, items),
    el("div", { class: "roll" }, figures),
    dead && el("p", {}, `Dead: ${dead}.`),
  ]);
}

/** @type {(league: League, it: StandingReport) => void} */
function powers(league, { warband, name, is_person }) {
  const toPerson = () => league.attempt("hand-over", { warband, player: "human" });
  const warning = el("p", {}, "It begins at once with any camp or battle that is open.");
  const toComputer = () =>
    ask(`Hand ${name} to the computer?`, warning, "Hand it over", () =>
      league.send("hand-over", { warband, player: "ai" }),
    );
  offer(name, [
    is_person && [
      "Act for this warband",
      "Build, shop, bid and fight in their place. The log says so.",
      () => league.actFor(warband),
    ],
    is_person
      ? ["Hand to the computer", "It plays on until you hand the seat back.", toComputer]
      : ["Give to a person", "The warband then has a link.", toPerson],
    ["Withdraw", "It is never paired again.", () => withdraw(league, warband)],
  ]);
}

/** @type {(league: League, warband: string) => void} */
function withdraw(league, warband) {
  const { input, field } = reasonField();
  const words =
    "Its past results stand, it forfeits any open battle, and its artifacts go to the next " +
    "auction. It cannot come back.";
  const send = () => league.send("withdraw", { warband, note: input.value });
  ask(`Withdraw ${league.name(warband)}?`, [el("p", {}, words), field], "Withdraw", send, "danger");
}

/** @param {League} league */
export async function join(league) {
  /** @type {import("../builder/wire.js").Offer | null} */
  const offered = await league.read(`as/${league.active[0].warband}/builder/offer`);
  if (!offered) return;
  const name = el("input", { autocomplete: "off", placeholder: "Optional" });
  const faction = menuOf(offered.factions.map((it) => [it.id, it.name]));
  const player = menuOf([
    ["human", "A person"],
    ["ai", "The computer"],
  ]);
  const words =
    "It gets coins to reach the weakest warband's strength, and is paired from the next round. " +
    "Until then its player can build it afresh.";
  const body = [
    el("p", {}, words),
    labelled("Name", name),
    labelled("Faction", faction),
    labelled("Played by", player),
  ];
  ask("Add a warband", body, "Add it", async () => {
    await league.send("join", { name: name.value, faction: faction.value, player: player.value });
    location.replace("#warbands");
  });
}
