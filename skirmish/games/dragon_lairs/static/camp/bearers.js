// Who carries what into battle (K6).

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { byId, effects, heading, medal, note, nothing, shelf } from "./parts.js";

/** @import { BearerChoice, CampOffers } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */

/** @param {Camp} camp */
export function bearers(camp) {
  const { offers } = camp;
  const cards = offers?.bearers.map((it) => bearerCard(camp, offers, it)) ?? [];
  return (
    shelf("These work only while someone carries them", cards, "wide") ??
    nothing("flag", "Nothing that you own needs a bearer. Buy or win something that does.")
  );
}

/**
 * @param {Camp} camp
 * @param {CampOffers} offers
 * @param {BearerChoice} borne
 */
function bearerCard(camp, { roster, items }, { item, name, figure, choices }) {
  const options = choices
    .flatMap((id) => byId(roster, id) ?? [])
    .map((it) => {
      const label = `${it.name} (${it.unit_name}, health ${it.health})`;
      return el("option", { value: it.id, selected: it.id === figure }, label);
    });
  const select = el(
    "select",
    { "aria-label": `Bearer of ${name}`, "data-focus": `bearer ${item}`, disabled: !camp.open },
    el("option", { value: "" }, "Leave it in camp"),
    options,
  );
  select.addEventListener("change", async () => {
    const taken = await camp.seat.answer({ equip: { item, figure: select.value || null } });
    if (!taken) camp.redraw();
  });
  const place = figure ? `Borne by ${byId(roster, figure)?.name}` : "Stays in camp";
  return el(
    "article",
    { class: "card ware", "aria-label": name },
    heading(medal(art("item", item)), name, place),
    effects(byId(items, item)?.words ?? []),
    el("footer", {}, choices.length ? select : note("warning", "Nobody here can bear it.", "bad")),
  );
}
