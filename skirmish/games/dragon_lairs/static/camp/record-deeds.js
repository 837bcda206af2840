// The record form's fields for experience (P1), monsters' victims (H6) and consumables (H5).

import { el } from "/static/js/lib/dom.js";
import { checkbox, choice, field, number } from "./record-fields.js";

/** @import { DeedsAccount, RecordSheet, SheetFigure, SheetSide, SideAccount } from "../wire.js" */
/** @import { Draft } from "./record-form.js" */

/**
 * @typedef {Pick<SideAccount, "fought" | "used_up" | "kit"> & {
 *   deeds: Record<string, DeedsAccount>,
 *   felled_by: Record<string, string | undefined>,
 *   uses: Record<string, number | undefined>,
 * }} DeedsDraft
 */

/**
 * A side's draft, with only the figures and pieces that take the field.
 * @param {SheetFigure[]} figures
 * @param {Partial<DeedsDraft>} draft
 * @returns {DeedsDraft}
 */
export function fittedDeeds(figures, { fought, used_up, kit, deeds, felled_by, uses }) {
  const pieces = figures.flatMap((it) => it.consumables);
  return {
    fought,
    used_up,
    kit,
    deeds: Object.fromEntries(figures.map(({ id }) => [id, { ...deeds?.[id] }])),
    felled_by: Object.fromEntries(figures.map(({ id }) => [id, felled_by?.[id]])),
    uses: Object.fromEntries(pieces.map(({ id }) => [id, uses?.[id]])),
  };
}

/**
 * @param {RecordSheet} sheet
 * @param {SheetSide} side
 * @param {DeedsDraft} told
 */
export function deedFields(sheet, side, told) {
  const tallied = [...(told.used_up ?? []), ...Object.keys(told.kit ?? {})];
  const uses = side.figures.flatMap((figure) =>
    figure.consumables.map(({ id, name, uses_left }) =>
      tallied.includes(id)
        ? field(`${figure.name}'s ${name}`, el("small", {}, "As the referee tallied"))
        : field(
            `${figure.name}'s ${name}: uses spent, of ${uses_left}`,
            number(told.uses, id, { max: uses_left, placeholder: 0 }),
          ),
    ),
  );
  if (!sheet.has_ranks) return uses;
  const unfought = checkbox(told.fought === false, null, (on) => (told.fought = !on));
  const earners = side.figures.filter((it) => !it.lent);
  const deeds = el(
    "details",
    {},
    el("summary", {}, "Other deeds that earn experience"),
    earners.map((it) => figureDeeds(sheet, it, told.deeds[it.id])),
  );
  return [field("Conceded before any blow", unfought), ...uses, deeds];
}

/**
 * @param {RecordSheet} sheet
 * @param {SheetFigure} figure
 * @param {DeedsAccount} deeds
 */
function figureDeeds({ lairs }, { name }, deeds) {
  const limits = { max: lairs.length, placeholder: 0 };
  const aided = checkbox(deeds.aided ?? false, null, (on) => (deeds.aided = on));
  return el(
    "div",
    { role: "group", "aria-label": `${name}'s deeds` },
    field([el("b", {}, name), " healed a friend, or played"], aided),
    lairs.length > 0 && [
      field("Hoards carried clear", number(deeds, "hoards", limits)),
      field("Slain monsters that it wounded", number(deeds, "monsters", limits)),
    ],
  );
}

/**
 * Who felled each of the fallen. The account forgets it of any other.
 * @param {RecordSheet} sheet
 * @param {Draft} account
 */
export function felledFields(sheet, account) {
  const monsters = sheet.lairs.filter((it) => it.alive).map((it) => [it.id, it.name]);
  return sheet.sides.flatMap((side) => {
    const told = account.sides[side.id];
    const foes = sheet.sides
      .filter((it) => it !== side && !side.allies.includes(it.id))
      .flatMap((it) => it.figures.map(({ id, name }) => [id, `${name} (${it.name})`]));
    return side.figures.flatMap(({ id, name }) => {
      if (!told.fallen.includes(id)) delete told.felled_by[id];
      if (!told.fallen.includes(id) || !(sheet.has_ranks || sheet.has_kit)) return [];
      const killers = [["", "Not noted"], ...monsters, ...foes];
      return field(`Who brought down ${name}?`, choice(told.felled_by, id, killers));
    });
  });
}
