// The orders beside a cell's go: pieces on errands (N2), making up (N8) and re-forming (N27).

import { choose } from "/static/js/lib/dialogs.js";
import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { offset } from "/static/js/boards/grid/cells.js";
import { chip, group, pieceName } from "./pickers.js";

/** @import { MakeUpChoice, Scene, ScenePiece, SceneUnit } from "../wire.js" */
/** @typedef {import("./turn.js").Turn} Turn */

const CANCEL = { value: "", label: "Cancel" };

/**
 * The couriers, limbers and caissons of the side to play.
 * @param {Scene} scene
 */
export function ownPieces({ pieces, turn }) {
  return Object.values(pieces).filter((it) => it.side === turn && it.kind !== "ladder");
}

/**
 * A gun company, unless its gun is wrecked or left behind.
 * @param {Scene} scene
 * @param {string | null} id
 */
function gunOf({ units }, id) {
  return id && units[id]?.key_figures.includes("gun") ? units[id] : null;
}

/**
 * Where a caisson or a limber would usually be sent.
 * @param {Scene} scene
 * @param {ScenePiece} piece
 */
function errandOf(scene, { kind, at, gun, charges, side, moved }) {
  const home = gunOf(scene, gun)?.at;
  if (moved || !home || !at) return null;
  if (kind === "limber") return at === home ? null : { label: "Limber up", to: home };
  if (charges) return at === home ? null : { label: "Back to the gun", to: home };
  const far = (/** @type {string} */ cell) => Math.max(...offset(at, cell).map(Math.abs));
  const { camp, baggage } = scene.sides[side].rear;
  // It loads on entering a store, so the one that it stands on is of no use.
  const [to] = [camp, baggage].filter((it) => it && it !== at).sort((a, b) => far(a) - far(b));
  return to ? { label: "Fetch charges", to } : null;
}

/**
 * @param {Turn} turn
 * @param {ScenePiece} piece
 * @param {string} letter
 */
export function errandButton(turn, piece, letter) {
  const { scene } = turn.field;
  const errand = errandOf(scene, piece);
  if (!errand) return null;
  const send = () => turn.give({ send: { piece: piece.id, to: errand.to } });
  return turn.orderBar.button(errand.label, letter, send, {
    title: `${pieceName(scene, piece)}, towards ${errand.to}`,
  });
}

/**
 * @param {Turn} turn
 * @param {string | undefined} held The piece in hand.
 */
export function trainList(turn, held) {
  const { orderBar, field } = turn;
  const { scene } = field;
  const chipOf = (/** @type {ScenePiece} */ piece) => {
    const thing = { name: pieceName(scene, piece), look: piece.kind, at: piece.at };
    const why = piece.moved ? `That ${piece.kind} has moved in this turn (N10).` : null;
    return chip(orderBar, thing, piece.id === held, () => turn.takePiece(piece), why);
  };
  const pieces = ownPieces(scene);
  const couriers = pieces.filter((it) => !it.gun).map(chipOf);
  const guns = [...new Set(pieces.map((it) => it.gun).filter(Boolean))].map((id) => {
    const gun = gunOf(scene, id);
    const title = gun ? `${gun.name}: ${counted(gun.charges, "charge")}` : "A lost gun";
    const own = pieces.filter((it) => it.gun === id);
    return group(
      title,
      "errands",
      own.map((it) => el("div", {}, chipOf(it), errandButton(turn, it, ""))),
    );
  });
  const stragglers = Object.values(scene.units)
    .filter((it) => it.side === scene.turn && it.state === "stragglers")
    .map((it) => orderBar.button(`Re-form ${it.name} on ${it.at}`, "", () => reform(turn, it)));
  return [
    stragglers.length > 0 && group("Stragglers", "chips", stragglers),
    couriers.length > 0 && group("Couriers", "chips", couriers),
    ...guns,
  ];
}

/**
 * @param {Turn} turn
 * @param {SceneUnit} men
 */
async function reform(turn, men) {
  const reply = await turn.orderBar.preview({ reform: men.id });
  if (reply.why || !("under" in reply)) return turn.orderBar.say(reply.why ?? "", "refused");
  const { under } = reply;
  const own = men.key_figures.length ? "Their own key figure" : "An officer of the staff";
  const leaders = under.map((id, at) => ({
    value: String(at),
    label: id ? turn.field.scene.units[id].name : own,
    kind: at ? "" : "primary",
  }));
  const body = el("p", {}, "Who gives the new unit its key figure (N27)?");
  const picked =
    under.length > 1 ? await choose(`Re-form ${men.name}`, body, [CANCEL, ...leaders]) : "0";
  if (picked) await turn.give({ reform: { unit: men.id, under: under[Number(picked)] } });
}

/**
 * @param {Turn} turn
 * @param {MakeUpChoice[]} offers The `make_up` of a cell's preview.
 */
export async function makeUp(turn, offers) {
  const { units } = turn.field.scene;
  const named = (/** @type {string} */ id) =>
    `${units[id].name} (${units[id].privates} on ${units[id].at})`;
  const count = el("input", { type: "range", min: 1, value: 1, "aria-label": "Privates" });
  const shown = el("output");
  const pair = el(
    "select",
    { "aria-label": "Units" },
    offers.map((it) => el("option", {}, `${named(it.unit)} from ${named(it.source)}`)),
  );
  const update = () => {
    count.max = String(offers[pair.selectedIndex].most);
    shown.value = `${count.value} of at most ${count.max} privates`;
  };
  update();
  const note = el("p", {}, "It takes the whole go of both cells (N8).");
  const body = el("div", { class: "war-make-up", oninput: update }, pair, count, shown, note);
  if (
    !(await choose("Make up a unit", body, [
      CANCEL,
      { value: "yes", label: "Make up", kind: "primary" },
    ]))
  )
    return;
  const { unit, source } = offers[pair.selectedIndex];
  await turn.give({ make_up: { unit, source, privates: count.valueAsNumber } });
}
