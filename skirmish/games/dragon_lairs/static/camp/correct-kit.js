// The referee's forms for kit, experience, skills, injuries and captives.

import { el } from "/static/js/lib/dom.js";
import { field, form, menu, submit, typed } from "./correct-fields.js";
import { byId, control } from "./parts.js";

/** @import { Correction, CorrectionChoices, WarbandReport } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */
/** @typedef {(asked: Correction) => unknown} Send */

/**
 * Those that the campaign's options call for.
 * @param {Camp} camp
 * @param {WarbandReport} warband
 * @param {CorrectionChoices} choices
 * @param {Send} send
 */
export function kitForms(camp, warband, choices, send) {
  return [kitForm, careerForm, captiveForm].map((it) => it(camp, warband, choices, send));
}

/** @param {{id: string, name: string, unit_name: string}[]} figures */
function labels(figures) {
  return Object.fromEntries(figures.map((it) => [it.id, `${it.name} (${it.unit_name})`]));
}

/** @param {object} options */
function any(options) {
  return Object.keys(options).length > 0;
}

/** @typedef {(...given: Parameters<typeof kitForms>) => HTMLElement | null} Form */

/** @type {Form} */
const kitForm = (camp, warband, choices, send) => {
  if (!any(choices.kit)) return null;
  const kind = menu(camp, "kind", "Kind of kit", choices.kit);
  const to = menu(camp, "wearer", "Give to", { "": "The stash", ...labels(warband.figures) });
  const piece = menu(camp, "piece", "Piece to take", choices.pieces[warband.id]);
  const give = () => send({ give: kind.value, to: to.value || null });
  const take = () => send({ take: piece.value });
  return form("hoard", "Kit", "Give a new piece, or take one away", give, [
    kind.node,
    to.node,
    piece.value && piece.node,
    el(
      "div",
      { class: "actions" },
      piece.value && control("take piece", "Take piece", take, { kind: "danger" }),
      submit("Give piece"),
    ),
  ]);
};

/** @type {Form} */
const careerForm = (camp, warband, { skills, injuries }, send) => {
  const chosen = menu(camp, "career", "Whose career", labels(warband.figures));
  const figure = byId(warband.figures, chosen.value);
  if (!figure || !(any(skills) || any(injuries))) return null;
  /** @type {(key: string, label: string, known: Record<string, string>, had: string[], has: boolean) => ReturnType<typeof menu> | null} */
  const pick = (key, label, known, had, has) => {
    const options = Object.entries(known).filter(([id]) => had.includes(id) === has);
    return options.length
      ? menu(camp, key, label, { "": "None", ...Object.fromEntries(options) })
      : null;
  };
  const menus = {
    add_skill: pick("add skill", "Add a skill", skills, figure.skills, false),
    remove_skill: pick("remove skill", "Remove a skill", skills, figure.skills, true),
    add_injury: pick("add injury", "Add an injury", injuries, figure.injuries, false),
    remove_injury: pick("remove injury", "Remove an injury", injuries, figure.injuries, true),
  };
  const xp = `xp ${figure.id}`;
  const correct = () =>
    send({
      figure: figure.id,
      xp: Number(typed(camp, xp) || figure.xp),
      ...Object.fromEntries(Object.entries(menus).map(([key, it]) => [key, it?.value || null])),
    });
  return form("star", "A career", "Experience, skills and injuries", correct, [
    chosen.node,
    any(skills) && field(camp, xp, "Experience", { type: "number", min: 0, value: figure.xp }),
    Object.values(menus).map((it) => it?.node),
    el("div", { class: "actions" }, submit("Correct career")),
  ]);
};

/** @type {Form} */
const captiveForm = (camp, { captives }, _, send) => {
  if (!captives.length) return null;
  const captive = menu(camp, "captive", "Captive", labels(captives));
  const free = () => send({ free: captive.value });
  return form("lock", "A captive", "It comes home with no ransom", free, [
    captive.node,
    submit("Free captive"),
  ]);
};
