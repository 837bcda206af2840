// Choosing kit, skills and injuries for a scenario's figures.

import { button, el, fill } from "/static/js/lib/dom.js";
import { labelled } from "./parts.js";

/** @import { ArmyToFit, FigureToFit, OnOffer } from "./wire.js" */
/** @typedef {Record<string, Record<OnOffer["kind"], string[]>>} Outfits By figure. */

/** @type {[OnOffer["kind"], string][]} */
const KINDS = [
  ["kit", "Kit"],
  ["skills", "Skills"],
  ["injuries", "Injuries"],
];

/**
 * One army's form. It keeps what is chosen in `outfits`.
 * @param {ArmyToFit} army
 * @param {Outfits} outfits
 */
export function outfitForm(army, outfits) {
  const [given, what] = [el("div"), el("select")];
  const who = el(
    "select",
    {},
    army.units.map((unit) =>
      el(
        "optgroup",
        { label: unit.name },
        army.figures.filter((it) => it.unit === unit.id).length > 1 &&
          el("option", { value: `unit ${unit.id}` }, `Every ${unit.name}`),
        army.figures
          .filter((it) => it.unit === unit.id)
          .map((it) => el("option", { value: it.id }, it.name)),
      ),
    ),
  );
  const chosen = () => army.figures.filter((it) => [it.id, `unit ${it.unit}`].includes(who.value));
  const offersTo = (/** @type {FigureToFit} */ { unit }) =>
    army.units.find((it) => it.id === unit)?.offers ?? [];
  const outfitOf = (/** @type {FigureToFit} */ { id, kit }) =>
    (outfits[id] ??= { kit, skills: [], injuries: [] });

  /** @param {FigureToFit} figure @param {OnOffer} offer */
  const takeOff = (figure, { kind, id }) => {
    outfitOf(figure)[kind] = outfitOf(figure)[kind].filter((it) => it !== id);
  };
  const owned = (/** @type {FigureToFit} */ figure) =>
    offersTo(figure).filter((it) => outfitOf(figure)[it.kind].includes(it.id));

  function drawOffers() {
    const offers = offersTo(chosen()[0]);
    const group = (/** @type {string} */ kind) =>
      offers.flatMap((it, value) => (it.kind === kind ? el("option", { value }, it.name) : []));
    fill(
      what,
      KINDS.map(([kind, label]) => el("optgroup", { label }, group(kind))),
    );
  }

  function drawGiven() {
    const chips = (/** @type {FigureToFit} */ figure) =>
      owned(figure).map((it) =>
        button(`${it.name} ×`, () => (takeOff(figure, it), drawGiven()), {
          kind: "chip",
          "aria-label": `Take ${it.name} from ${figure.name}`,
        }),
      );
    fill(
      given,
      army.figures
        .filter((it) => owned(it).length)
        .map((it) => [
          el("p", { class: "eyebrow" }, it.name),
          el("div", { class: "chips" }, chips(it)),
        ]),
    );
  }

  function give() {
    for (const figure of chosen()) {
      const offer = offersTo(figure)[Number(what.value)];
      if (!offer) return;
      // H1: a piece takes the place of whatever filled its slots.
      for (const it of owned(figure))
        if (it === offer || it.slots.some((slot) => offer.slots.includes(slot)))
          takeOff(figure, it);
      outfitOf(figure)[offer.kind] = [...outfitOf(figure)[offer.kind], offer.id];
    }
    drawGiven();
  }

  who.addEventListener("change", drawOffers);
  drawOffers();
  drawGiven();
  return el(
    "div",
    { class: "stack", role: "group", "aria-label": army.name },
    el("h3", {}, army.name),
    el("div", { class: "picker" }, labelled("Who", who), labelled("Gets", what)),
    button("Give", give),
    given,
  );
}
