// Setting up a campaign: a faction or a warband file, and a player, for each warband.

import { art } from "../lib/art.js";
import { button, el } from "../lib/dom.js";
import { crests, dropdown, field, rollsRealDice, seatBox, usualPlayer } from "./fields.js";
import { setUpForm } from "./form.js";
import { scripts } from "./set-up-scripts.js";

/** @import { CampaignEntry, Catalogue, RulesetMenu } from "./wire.js" */
/** @typedef {import("./form.js").Setting<CampaignEntry>} Setting */
/** @typedef {{player: string, realDice?: boolean, faction?: string, file?: {name: string, json: unknown}}} Choice */

/** @param {Catalogue} catalogue */
export function campaignScreen(catalogue) {
  /** @type {Choice[]} By seat. They outlast a change of campaign. */
  const choices = [];
  let wanted = 0;
  let plain = false;

  /** @param {Setting} setting */
  function warbands({ entry, ruleset }) {
    const factions = ruleset.factions.map((it) => it.id);
    const count = [wanted, entry.warbands.length].find((it) => entry.suits.includes(it));
    return Array.from({ length: count ?? entry.suits[0] }, (_, seat) => {
      const choice = (choices[seat] ??= { player: usualPlayer(seat) });
      const liked = [choice.faction, entry.warbands[seat]].find((it) =>
        factions.includes(it ?? ""),
      );
      return { choice, faction: liked ?? factions[seat % factions.length] };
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
        fileControl(choice, setting),
      );
    });
    const counter = field("Warbands", dropdown("count", counts, all.length, recount));
    return [counts.length > 1 && counter, ...boxes, plainSwitch(setting)];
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
    entries: namesakeFirst,
    size: ({ suits }) => `${suits.join(" or ")} warband${Math.max(...suits) > 1 ? "s" : ""}`,
    seats,
    usualOptions: ({ ruleset }) =>
      Object.fromEntries(scripts[ruleset.id].EXTRAS?.options.map((it) => [it, !plain]) ?? []),
    request: (setting) => ({
      campaign: setting.entry.id,
      warbands: warbands(setting).map(({ choice, faction }) => ({
        ...(choice.file ? { file: choice.file.json } : { faction }),
        player: choice.player,
        real_dice: rollsRealDice(choice) || undefined,
      })),
    }),
  });
}

/**
 * The campaign that shares its ruleset's id is the one to start with.
 * @param {RulesetMenu} ruleset
 */
function namesakeFirst({ id, campaigns }) {
  return [...campaigns].sort((one, other) => Number(other.id === id) - Number(one.id === id));
}

/**
 * @param {Choice} choice
 * @param {Setting} setting
 */
function fileControl(choice, { line, redraw }) {
  /** @param {Choice["file"]} file */
  function take(file) {
    choice.file = file;
    line.textContent = "";
    redraw();
  }
  if (choice.file) {
    const drop = button("Choose a faction instead", () => take(undefined), { kind: "quiet aside" });
    return [el("p", { class: "file" }, art("icon", "scroll"), " ", choice.file.name), drop];
  }
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      take({ name: file.name, json: JSON.parse(await file.text()) });
    } catch {
      line.textContent = `“${file.name}” is not a warband file. Export one from a campaign's camp.`;
      picker.value = "";
    }
  };
  return [picker, button("Use a warband file", () => picker.click(), { kind: "quiet aside" })];
}
