// What a game may say about its set-up forms, in its own `set-up.js`.

/** @import { Catalogue, OptionValue, ScenarioEntry } from "./wire.js" */

/**
 * The options' values, and for a single battle its `sides`, `shop` and `gear`.
 * @typedef {Record<string, OptionValue | undefined>} Values
 */
/**
 * @typedef {object} SetUpScript
 * @property {Record<string, (values: Values) => unknown>} [NEEDS] By option or its `needs`, whether it matters.
 * @property {Record<string, string[]>} [TOPICS] Folds a long list by the rule that each cites.
 * @property {(scenario: ScenarioEntry) => string | null} [heading] Lists it apart, after the rest.
 * @property {{options: string[], without: string, help: string}} [EXTRAS] Options that a new campaign has on, and the one switch that turns them off.
 * @property {string} [BUILDER] The address of a page that makes warband files, which a single battle then takes too.
 * @property {string} [LEAGUE] The address of the page that sets up a league.
 * @property {{href: string, icon: string, name: string}[]} [PAGES] Links on the title screen.
 */

/** @type {Record<string, SetUpScript>} By ruleset. */
export const scripts = {};

/** @param {Catalogue} catalogue */
export async function loadScripts({ rulesets }) {
  const loading = rulesets.map(async ({ id, has_set_up_script }) => {
    scripts[id] = has_set_up_script ? await import(`/static/games/${id}/set-up.js`) : {};
  });
  await Promise.all(loading);
}
