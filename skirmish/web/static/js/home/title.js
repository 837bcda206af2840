// The title screen.

import { art } from "../lib/art.js";
import { el } from "../lib/dom.js";
import { inOfferedOrder } from "./campaign.js";
import { usualPlayer } from "./fields.js";
import { addressOf, latestFirst, standing } from "./saves.js";
import { scripts } from "./set-up-scripts.js";
import { refusalLine, start } from "./sheet.js";

/** @import { Catalogue, Listing, ScenarioEntry } from "./wire.js" */

/**
 * @param {Catalogue} catalogue
 * @param {Listing[]} saves
 */
export function titleScreen(catalogue, saves) {
  const rulesets = catalogue.rulesets;
  const latest = latestFirst(saves).find((it) => !it.finished && !it.problem);
  const [guided, next] = rulesets.flatMap((it) => it.scenarios).filter((it) => it.guided);
  const [first] = rulesets.flatMap(inOfferedOrder);
  const line = refusalLine();
  const isNewcomer = !saves.length;
  const lesson = wording("flag", "Learn to play", "A guided battle of about five minutes");
  const learn = guided && [
    lessonButton(guided, `entry ${isNewcomer ? "primary" : ""}`, lesson, line),
    next && lessonButton(next, "quiet next-lesson", `Second lesson: ${next.name}`, line),
  ];
  const menu = /** @type {import("../lib/dom.js").Children[]} */ ([
    latest &&
      el(
        "a",
        { class: "button entry primary", href: addressOf(latest) },
        wording("play", "Continue", `${latest.name} · ${standing(latest)}`),
      ),
    isNewcomer && learn,
    link("#campaign", "tent", "New campaign", `Raise a warband for ${first?.name ?? "a campaign"}`),
    link("#battle", "sword", "Quick battle", "One table, any armies"),
    rulesets
      .flatMap(({ id }) => scripts[id].LEAGUE ?? [])
      .map((href) => link(href, "laurel", "New league", "For a club, each on their own phone")),
    !isNewcomer && learn,
  ]);
  const minor = { class: "button quiet" };
  return el(
    "section",
    { class: "title-screen" },
    el("h1", { tabindex: -1 }, "Skirmish"),
    el("p", { class: "motto" }, "Warbands, gear and dragons on an open table"),
    el("nav", { "aria-label": "Main menu" }, ...menu),
    line,
    el(
      "div",
      { class: "actions" },
      !isNewcomer && el("a", { ...minor, href: "#saves" }, art("icon", "scroll"), "Saved games"),
      rulesets
        .flatMap(({ id }) => scripts[id].PAGES ?? [])
        .map(({ href, icon, name }) => el("a", { ...minor, href }, art("icon", icon), name)),
      rulesets.map(({ id, name }) =>
        el(
          "a",
          { ...minor, href: `/rules/${encodeURIComponent(id)}` },
          art("icon", "book"),
          rulesets.length > 1 ? `Rulebook: ${name}` : "Rulebook",
        ),
      ),
    ),
  );
}

/**
 * @param {ScenarioEntry} scenario
 * @param {string} kind
 * @param {import("../lib/dom.js").Children} label
 * @param {HTMLElement} line
 */
function lessonButton(scenario, kind, label, line) {
  const sides = scenario.sides.map((it) => it.id);
  const players = Object.fromEntries(sides.map((id, at) => [id, usualPlayer(at)]));
  const learn = el("button", { type: "button", class: `button ${kind}` }, label);
  learn.onclick = () => start("battles", { scenario: scenario.id, players }, learn, line);
  return learn;
}

/**
 * @param {string} href
 * @param {string} icon
 * @param {string} name
 * @param {string} text
 */
function link(href, icon, name, text) {
  return el("a", { class: "button entry", href }, wording(icon, name, text));
}

/**
 * @param {string} icon
 * @param {string} name
 * @param {string} text
 */
function wording(icon, name, text) {
  return [art("icon", icon), el("span", {}, el("strong", {}, name), " ", el("small", {}, text))];
}
