// Setting up a campaign: a faction or a warband file, and a player, for each warband.

import { el } from "../lib/dom.js";
import { crests, dropdown, field, rollsRealDice, seatBox, usualPlayer } from "./fields.js";
import { setUpForm } from "./form.js";
import { scripts } from "./set-up-scripts.js";
import { clashControl, fileControl, seatedFile } from "./warband-file.js";

/** @import { CampaignEntry, Catalogue, MenuEntry, RulesetMenu } from "./wire.js" */
/** @typedef {import("./form.js").Setting<CampaignEntry>} Setting */
/** @typedef {{player: string, realDice?: boolean, faction?: string, hero?: string, file?: {name: string, json: unknown}}} Choice */

/** @param {Catalogue} catalogue */
export function campaignScreen(catalogue) {
  /** @type {Choice[]} By seat. They outlast a change of campaign. */
  const choices = [];
  let wanted = 0;
  let plain = false;
  /** @type {Record<string, string>} */
  const keep = {};

  /** @param {Setting} setting */
  function warbands({ entry, ruleset }) {
    const factions = ruleset.factions.map((it) => it.id);
    const inTurn = [...new Set([...entry.warbands, ...factions])].filter((it) =>
      factions.includes(it),
    );
    const count = [wanted, entry.warbands.length].find((it) => entry.suits.includes(it));
    return Array.from({ length: count ?? entry.suits[0] }, (_, seat) => {
      const choice = (choices[seat] ??= {
        player: usualPlayer(seat),
        file: seatedFile("campaign", seat),
      });
      const liked = [choice.faction, entry.warbands[seat]].find((it) =>
        factions.includes(it ?? ""),
      );
      return { choice, faction: liked ?? inTurn[seat % inTurn.length] };
    });
  }

  /** @param {Setting} setting */
  function seats(setting) {
    const { entry, ruleset, players, redraw } = setting;
    const all = warbands(setting);
    /** @type {[number, string][]} */
    const counts = entry.suits.map((it) => [it, `${it}`]);
    const recount = (/** @type {number} */ count) => {
      wanted = count;
      redraw();
    };
    const boxes = all.map(({ choice, faction }, seat) => {
      const choose = (/** @type {string} */ id) => {
        choice.faction = id;
        redraw();
      };
      return seatBox(
        { seat, title: `Warband ${seat + 1}`, players, choice },
        !choice.file && crests(`${seat}`, ruleset.factions, faction, choose),
        fileControl("campaign", seat, choice, setting),
        !choice.file && heroMenu(seat, ruleset.heroes[faction] ?? [], choice, redraw),
      );
    });
    const counter = field("Warbands", dropdown("count", counts, all.length, recount));
    const clash = all.some((it) => it.choice.file) && clashControl(keep);
    return [
      counts.length > 1 && counter,
      ...setting.options.mapFields(),
      ...boxes,
      clash,
      plainSwitch(setting),
    ];
  }

  /** @param {Setting} setting */
  function plainSwitch({ ruleset }) {
    const extras = scripts[ruleset.id].EXTRAS;
    const box = el("input", { type: "checkbox", name: "plain", checked: plain });
    box.onchange = () => (plain = box.checked);
    return extras && field(extras.without, box, extras.help);
  }

  return setUpForm(catalogue, {
    title: "New campaign",
    kind: "campaigns",
    noun: "Campaign",
    entries: inOfferedOrder,
    size({ suits }) {
      const counts = suits.length > 3 ? `${suits[0]} to ${suits.at(-1)}` : suits.join(" or ");
      return `${counts} warband${Math.max(...suits) > 1 ? "s" : ""}`;
    },
    circumstances: ({ entry }) => ({ map: entry.has_map }),
    seats,
    usualOptions: ({ ruleset }) =>
      Object.fromEntries(scripts[ruleset.id].EXTRAS?.options.map((it) => [it, !plain]) ?? []),
    request: (setting) => ({
      campaign: setting.entry.id,
      ...(keep.all && { keep }),
      warbands: warbands(setting).map(({ choice, faction }) => ({
        ...(choice.file
          ? { file: choice.file.json }
          : { faction, hero: otherHero(setting.ruleset, faction, choice) }),
        player: choice.player,
        real_dice: rollsRealDice(choice) || undefined,
      })),
    }),
  });
}

/**
 * Those on a map come first, and then the one that shares its ruleset's id.
 * @param {RulesetMenu} ruleset
 */
export function inOfferedOrder({ id, campaigns }) {
  const rank = (/** @type {CampaignEntry} */ it) => (it.has_map ? 0 : it.id === id ? 1 : 2);
  return campaigns.toSorted((one, other) => rank(one) - rank(other));
}

/**
 * @param {number} seat
 * @param {MenuEntry[]} heroes
 * @param {Choice} choice Changed in place.
 * @param {() => void} redraw
 */
function heroMenu(seat, heroes, choice, redraw) {
  if (heroes.length < 2) return null;
  const hero = heroes.find((it) => it.id === choice.hero) ?? heroes[0];
  /** @type {[string, string][]} */
  const names = heroes.map((it) => [it.id, it.name]);
  const menu = dropdown(`${seat}-hero`, names, hero.id, (id) => {
    choice.hero = id;
    redraw();
  });
  return field("Led by", menu, hero.text);
}

/**
 * The chosen hero, if it is of that faction and not the usual one.
 * @param {RulesetMenu} ruleset
 * @param {string} faction
 * @param {Choice} choice
 */
function otherHero({ heroes }, faction, { hero }) {
  return heroes[faction]?.slice(1).find((it) => it.id === hero)?.id;
}
