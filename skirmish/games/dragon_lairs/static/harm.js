// What an attack's odds say of its damage besides the roll.

import { el } from "/static/js/lib/dom.js";

/**
 * The kind of the damage, and whatever multiplies it.
 * @param {{kind: string | null, factors: {label: string, times: number}[]}} odds
 */
export function harmTerms({ kind, factors }) {
  return [
    kind && el("span", {}, kind),
    ...factors.map(({ label, times }) =>
      el("span", { class: times > 1 ? "helps" : "hinders" }, `${label} ×${times}`),
    ),
  ];
}
