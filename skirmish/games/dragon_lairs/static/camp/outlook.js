// A figure's numbers and its odds, by themselves or before and after a change (H7, P10).

import { el } from "/static/js/lib/dom.js";
import { capital, percent, signed } from "/static/js/lib/words.js";

/** @import { Children } from "/static/js/lib/dom.js" */
/** @import { Outlook, SheetNumber, SheetWeapon } from "../wire.js" */

const NOTABLE = 0.1;
const ROLLS = ["attack", "evasion", "armour"];
/** Each blow's name, and whether more of it is better. */
const BLOWS = /** @type {const} */ ([
  ["melee_dealt", "Strikes", 1],
  ["charge_dealt", "Charges", 1],
  ["shot_dealt", "Shoots", 1],
  ["melee_taken", "Is struck", -1],
  ["charge_taken", "Is charged", -1],
  ["shot_taken", "Is shot", -1],
]);

/**
 * What would change in the profile, and all the odds.
 * @param {Outlook | null} before With none, the odds alone.
 * @param {Outlook} after
 * @param {string | null} foe
 */
export function comparison(before, after, foe) {
  const blows = BLOWS.flatMap(([key, name, better]) => {
    const now = after.odds?.[key];
    const was = before ? before.odds?.[key] : now;
    const hit = change(was?.hit, now?.hit, percent, better);
    const damage = change(was?.a_turn, now?.a_turn, (it) => it.toFixed(1), better);
    const isNews = !before || isOwnChange(before, after, key);
    return (was || now) && isNews ? row(name, hit, damage) : [];
  });
  const head = ["Hit", "Damage"].map((it) => el("th", { class: "number" }, it));
  return [
    before && table("Profile", profileChanges(before, after)),
    foe &&
      table("Odds", [
        el("caption", {}, `A turn against a ${foe}`.replace(/ a (?=[AEIOU])/, " an ")),
        el("tr", {}, el("td"), head),
        ...blows,
      ]),
  ].flatMap((it) => it || []);
}

/**
 * A charge that changes only as the standing blow does needs no line of its own.
 * @param {Outlook} before
 * @param {Outlook} after
 * @param {(typeof BLOWS)[number][0]} key
 */
function isOwnChange(before, after, key) {
  if (key !== "charge_dealt" && key !== "charge_taken") return true;
  const standing = key === "charge_dealt" ? "melee_dealt" : "melee_taken";
  const [was, now] = [before, after].map(({ odds }) =>
    odds ? odds[key].mean / odds[standing].mean : 1,
  );
  return Math.abs(now - was) > NOTABLE;
}

/**
 * @param {Outlook} before
 * @param {Outlook} after
 */
function profileChanges({ sheet: was }, { sheet: now }) {
  const numbers = now.numbers.flatMap((it, at) => {
    const old = was.numbers[at].value;
    return old === it.value ? [] : row(it.name, change(old, it.value, shown(it), 1));
  });
  const uses = new Set([...was.weapons, ...now.weapons].map((it) => it.use));
  const weapons = [...uses].flatMap((use) => {
    const [old, arm] = [was, now].map((it) => armWords(it.weapons.find((one) => one.use === use)));
    const words = el("span", { class: "arm" }, el("s", {}, old), " ", el("b", {}, arm));
    return old === arm ? [] : row(capital(use), words);
  });
  return [...numbers, ...weapons];
}

/**
 * Each number of the profile, and what it is made of.
 * @param {Outlook} outlook
 */
export function sources({ sheet: { numbers, weapons, spells } }) {
  const line = (/** @type {string[]} */ ...[name, value, from]) =>
    el(
      "tr",
      {},
      el("td", {}, name),
      el("td", {}, el("b", {}, value)),
      el("td", { class: "dim" }, from),
    );
  return table("Profile", [
    ...numbers
      .filter((it) => it.value || ROLLS.includes(it.id))
      .map((it) => {
        const parts = it.sources.map(({ label, add }, at) => `${label} ${at ? signed(add) : add}`);
        return line(it.name, shown(it)(it.value), parts.join(", "));
      }),
    ...weapons.map((it) => line(capital(it.use), armWords(it), it.name || "Its own")),
    ...(spells.length ? [line("Spells", String(spells.length), spells.join(", "))] : []),
  ]);
}

/** @param {SheetNumber} number */
function shown({ id }) {
  return ROLLS.includes(id) ? signed : String;
}

/** @param {SheetWeapon | undefined} weapon */
function armWords(weapon) {
  if (!weapon) return "none";
  const { use, dice, strikes, reach, reload } = weapon;
  const words = [
    strikes > 1 ? `${strikes} × ${dice}` : dice,
    reach > 0 && `${use === "melee" ? "reach" : "range"} ${reach}`,
    reload > 0 && `reload ${reload}`,
  ];
  return words.filter(Boolean).join(", ");
}

/**
 * @param {number | undefined} was
 * @param {number | undefined} now
 * @param {(value: number) => string} show
 * @param {number} better 1 if more is better, or else -1.
 */
function change(was, now, show, better) {
  const [old, fresh] = [was, now].map((it) => (it === undefined ? "–" : show(it)));
  if (old === fresh) return fresh;
  const colour = ((now ?? 0) - (was ?? 0)) * better > 0 ? "good" : "bad";
  return [el("s", {}, old), " ", el("b", { class: colour }, fresh)];
}

/**
 * @param {string} name
 * @param {...Children} cells
 */
function row(name, ...cells) {
  const values = cells.map((it) => el("td", { class: "number" }, it));
  return el("tr", {}, el("td", {}, name), values);
}

/**
 * @param {string} name
 * @param {HTMLElement[]} rows
 */
function table(name, rows) {
  return rows.length ? el("table", { class: "outlook", "aria-label": name }, rows) : null;
}
