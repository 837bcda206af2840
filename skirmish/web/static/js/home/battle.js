// Setting up one battle: a faction, a player and gear for each side.

import { seatColours } from "../lib/colours.js";
import { el } from "../lib/dom.js";
import { checkboxes, crests, field, rollsRealDice, seatBox, usualPlayer } from "./fields.js";
import { setUpForm } from "./form.js";
import { SEATS } from "./options.js";
import { scripts } from "./set-up-scripts.js";
import { spoken } from "./sheet.js";
import { clashControl, fileControl, seatedFile } from "./warband-file.js";

/** @import { Catalogue, MenuEntry, RulesetMenu, ScenarioEntry } from "./wire.js" */
/** @typedef {import("./form.js").Setting<ScenarioEntry>} Setting */
/** @typedef {{player: string, realDice?: boolean, faction?: string, gear: Set<string>, file?: {name: string, json: unknown}}} Choice */

/** @param {Catalogue} catalogue */
export function battleScreen(catalogue) {
  /** @type {Choice[]} By seat. They outlast a change of scenario. */
  const choices = [];
  /** @type {boolean | undefined} Whether to shop first, once the player has said. */
  let shops;
  /** @type {Record<string, string>} */
  const keep = {};

  /** @param {ScenarioEntry} scenario A lesson goes straight to the table. */
  function hasShop(scenario) {
    return Boolean(scenario.shop) && (shops ?? !scenario.guided);
  }

  /** @param {Setting} setting */
  function shopSwitch({ entry, reconsider }) {
    const box = el("input", { type: "checkbox", name: "shop", checked: hasShop(entry) });
    box.onchange = () => {
      shops = box.checked;
      reconsider();
    };
    return field("Shop first", box, "Each side gets its income, bids at the auction and shops.");
  }

  /** @param {Setting} setting */
  function sides({ entry, ruleset, options }) {
    const all = entry.sides.slice(0, Number(options.value(SEATS) ?? entry.sides.length));
    return all.map((side, seat) => {
      const choice = (choices[seat] ??= {
        player: usualPlayer(seat),
        gear: new Set(),
        file: seatedFile("battle", seat),
      });
      const faction = has(ruleset.factions, choice.faction) ? choice.faction : side.faction;
      return { side, choice, faction, file: takesFiles(entry, ruleset) ? choice.file : undefined };
    });
  }

  /** @param {Setting} setting */
  function seats(setting) {
    const { entry, ruleset, players, options, redraw } = setting;
    const boxes = sides(setting).map(({ side, choice, faction, file }, seat) => {
      const choose = (/** @type {string} */ id) => {
        choice.faction = id;
        redraw();
      };
      return seatBox(
        { seat, title: spoken(side.id), players, choice },
        !file &&
          ruleset.factions.length > 0 &&
          crests(side.id, ruleset.factions, faction ?? "", choose),
        takesFiles(entry, ruleset) && fileControl("battle", seat, choice, setting),
        ruleset.gear.length > 0 && gearFold(side.id, ruleset, choice.gear, setting.reconsider),
      );
    });
    const style = seatColours(entry.sides.map((it) => it.id));
    const counter = options.seatCounter(entry.sides.length, redraw);
    const clash = sides(setting).some((it) => it.file) && clashControl(keep);
    return el("div", { style }, counter, boxes, clash, entry.shop && shopSwitch(setting));
  }

  /** @param {Setting} setting */
  function request(setting) {
    /** @type {{players: Record<string, string>, factions: Record<string, unknown>, gear: Record<string, string[]>, real_dice?: string[], warbands?: Record<string, unknown>}} */
    const asked = { players: {}, factions: {}, gear: {} };
    for (const { side, choice, faction, file } of sides(setting)) {
      const gear = [...choice.gear].filter((id) => has(setting.ruleset.gear, id));
      asked.players[side.id] = choice.player;
      if (rollsRealDice(choice)) (asked.real_dice ??= []).push(side.id);
      if (file) (asked.warbands ??= {})[side.id] = file.json;
      else if (faction !== side.faction) asked.factions[side.id] = faction;
      if (gear.length) asked.gear[side.id] = gear;
    }
    return {
      ...asked,
      ...(keep.all && { keep }),
      scenario: setting.entry.id,
      shop: hasShop(setting.entry),
    };
  }

  /** @param {Setting} setting */
  function circumstances(setting) {
    const all = sides(setting);
    return {
      sides: all.length,
      shop: hasShop(setting.entry),
      gear: all.some((it) => it.choice.gear.size || it.file),
    };
  }

  return setUpForm(catalogue, {
    title: "Quick battle",
    kind: "battles",
    noun: "Scenario",
    entries: (ruleset) =>
      [...ruleset.scenarios].sort((one, other) => rank(one, ruleset) - rank(other, ruleset)),
    heading,
    circumstances,
    size,
    seats,
    request,
  });
}

/**
 * @param {ScenarioEntry} scenario
 * @param {RulesetMenu} ruleset
 */
function size({ sides, guided, offered }, { options }) {
  if (guided) return "Guided";
  const least = offered?.[SEATS] && options.find((it) => it.name === SEATS)?.bounds?.[0];
  if (least && least < sides.length) return `${least}–${sides.length} sides`;
  return sides.length > 1 ? `${sides.length} sides` : "Solo";
}

/**
 * A lesson is written for its own figures.
 * @type {(scenario: ScenarioEntry, ruleset: RulesetMenu) => boolean}
 */
const takesFiles = ({ guided }, { id }) => !guided && Boolean(scripts[id].BUILDER);

/** @type {(scenario: ScenarioEntry, ruleset: RulesetMenu) => string | null} */
const heading = (scenario, { id }) => scripts[id].heading?.(scenario) ?? null;

/**
 * Duels come first, then larger battles, then solo ones, lessons and those listed apart.
 * @param {ScenarioEntry} scenario
 * @param {RulesetMenu} ruleset
 */
function rank(scenario, ruleset) {
  const { sides, guided } = scenario;
  if (heading(scenario, ruleset)) return 100;
  return guided ? 99 : sides.length > 1 ? sides.length : 98;
}

/**
 * @param {MenuEntry[]} entries
 * @param {string | undefined} id
 */
function has(entries, id) {
  return entries.some((it) => it.id === id);
}

/**
 * @param {string} side
 * @param {RulesetMenu} ruleset
 * @param {Set<string>} chosen
 * @param {() => void} changed
 */
function gearFold(side, { gear, gear_groups }, chosen, changed) {
  const summary = el("summary");
  const describe = () => {
    const names = gear.filter((it) => chosen.has(it.id)).map((it) => it.name);
    summary.textContent = `Extra gear: ${names.join(", ") || "none"}`;
  };
  describe();
  const tick = () => {
    describe();
    changed();
  };
  /** @param {(id: string) => boolean} isListed */
  const list = (isListed) =>
    checkboxes(
      `${side}-gear`,
      gear.filter((it) => isListed(it.id)),
      chosen,
      tick,
    );
  const apart = Object.values(gear_groups).flat();
  const groups = Object.entries(gear_groups).map(([title, ids]) =>
    el(
      "details",
      { open: ids.some((id) => chosen.has(id)) },
      el("summary", {}, title),
      list((id) => ids.includes(id)),
    ),
  );
  return el(
    "details",
    {},
    summary,
    list((id) => !apart.includes(id)),
    groups,
  );
}
