// What is said beside the map: how the armies stand, what a cell holds, and what the signs mean.

import { art } from "/static/js/lib/art.js";
import { el } from "/static/js/lib/dom.js";
import { counted } from "/static/js/lib/words.js";
import { roundChip, roundCount, showStatus, sideChip } from "/static/js/boards/common/status.js";
import { hasActed, linesOn, looseOn, piecesOn, postOn } from "./scenes.js";
import { colours, icon, total } from "./signs.js";

/** @import { Scene, SceneUnit } from "./wire.js" */

const FAILING = 0.75; // Of the losses that beat an army.
/** @type {Record<string, string>} */
const PHASES = {
  toss: "Toss",
  deployment: "Deployment",
  morale: "Morale",
  artillery: "Artillery",
  movement: "Movement",
  over: "Ended",
};
/** @type {Record<string, string>} What each sign is called, where that is not its id. */
const NAMES = { baggage: "baggage train", loaded: "muskets loaded", unloaded: "must reload" };
const KEY = {
  Orders: ["advance", "hold", "attack", "retire"],
  Muskets: ["loaded", "unloaded"],
  "Key figures": ["musician", "sergeant", "officer", "standard-bearer"],
  Train: ["courier", "limber", "caisson", "ladder"],
  Rear: ["camp", "baggage", "headquarters"],
  Ground: ["wood", "water", "redoubt", "gabions", "house", "breach"],
};

/** @param {string} id */
const named = (id) => NAMES[id] ?? id;

/**
 * @param {HTMLElement} element
 * @param {Scene} scene
 */
export function drawStatus(element, scene) {
  const round = roundChip(PHASES[scene.phase], roundCount(scene, "Round "));
  const sides = Object.values(scene.sides).map((side) => {
    const [lost, half] = [side.dead + side.deserted, Math.ceil(side.strength / 2)];
    const share = Math.min(lost / half || 0, 1);
    const losses = `${side.dead} dead and ${side.deserted} deserted of ${side.strength} figures`;
    return sideChip(
      {
        name: side.name,
        badge: art("faction", side.faction),
        title: `${side.name}: ${losses}. It is beaten when ${half} are lost (N28).`,
        style: colours(side),
        toPlay: scene.phase !== "over" && scene.turn === side.id,
      },
      el("span", {
        class: share >= FAILING ? "nerve failing" : "nerve",
        style: { "--nerve": `${100 * share}%` },
      }),
      el("span", { class: "score" }, el("b", {}, lost), el("small", {}, `/${half} lost`)),
    );
  });
  showStatus(element, { kind: "war-status" }, round, sides);
}

/**
 * How a cell's lines stand.
 * @param {Scene} scene
 * @param {SceneUnit[]} lines
 */
function stance(scene, [{ arm, facing, formation, order, stays }]) {
  return [
    arm === "gun" ? `facing ${facing}` : `in ${formation}, facing ${facing}`,
    scene.options.orders && `ordered to ${order}`,
    stays && "stays after its charge",
  ].filter(Boolean);
}

/**
 * All that is in a cell beside troops, each with its sign.
 * @param {Scene} scene
 * @param {string} cell
 * @returns {string[][]}
 */
function features(scene, cell) {
  const [ground, work, rear] = [scene.terrain[cell], scene.works[cell], postOn(scene, cell)];
  const found = piecesOn(scene, cell).map(({ kind, charges }) => [
    kind,
    charges ? `${kind} with ${counted(charges, "charge")}` : kind,
  ]);
  if (rear) found.push([rear.post, `${named(rear.post)} of ${rear.side.name}`]);
  if (work?.hits_left) {
    found.push([work.look, `${work.name}: ${work.hits_left} of ${counted(work.hits, "hit")} left`]);
  } else if (work) found.push(["breach", `${work.name}: breached`]);
  if (ground) {
    const cover = ground.cover ? `: ${ground.cover} fewer lost to each shot` : "";
    found.push([ground.look, ground.name + (ground.impassable ? ": impassable" : cover)]);
  }
  return found;
}

/**
 * A cell in one sentence, to be read aloud.
 * @param {Scene} scene
 * @param {string} cell
 */
export function describe(scene, cell) {
  const lines = linesOn(scene, cell);
  const army = (/** @type {SceneUnit} */ unit) => scene.sides[unit.side].name;
  const told = [
    ...lines.map((it) => `${it.name} of ${army(it)}, ${counted(it.figures, "figure")}`),
    ...(lines.length ? stance(scene, lines) : []),
    ...looseOn(scene, cell).map((it) => `${it.figures} ${it.state} of ${army(it)}`),
    ...features(scene, cell).map(([, text]) => text),
  ];
  return `${cell}: ${told.join("; ") || "empty"}`;
}

/**
 * @param {Scene} scene
 * @param {SceneUnit} unit
 */
function unitRow(scene, unit) {
  const { arm, state, pikemen, key_figures: keys } = unit;
  const charges = scene.round ? counted(unit.charges, "charge") : "charges to be rolled";
  const fire = arm === "gun" ? charges : !unit.loaded && "must reload";
  const facts = [
    arm === "gun" ? `${unit.privates} crew` : counted(unit.privates, "private"),
    pikemen > 0 && counted(pikemen, "pike"),
    `status ${unit.level}`,
    state === "ranks" ? fire || (unit.fired ? "has fired" : "loaded") : state,
    state === "ranks" && arm !== "gun" && !unit.is_line && "too few for a line",
  ];
  const figures = keys.map((key) =>
    el("span", { title: key, role: "img", "aria-label": key }, icon(key)),
  );
  return el(
    "li",
    {},
    icon(state === "ranks" ? (pikemen ? "pikes" : arm) : "man"),
    el("span", { class: "name" }, unit.name),
    el("span", { class: "keys" }, figures),
    el("b", {}, unit.figures),
    el("small", {}, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * The card of the cell pointed at or, if that holds nothing, of the next to act.
 * @param {Scene} scene
 * @param {string | null} cell
 * @returns {HTMLElement}
 */
export function cellCard(scene, cell) {
  const lines = cell ? linesOn(scene, cell) : [];
  const units = cell ? [...lines, ...looseOn(scene, cell)] : [];
  const found = cell ? features(scene, cell) : [];
  if (!cell || units.length + found.length === 0) {
    if (scene.next && scene.ranks[scene.next]) return cellCard(scene, scene.next);
    const hint = el("p", { class: "stance" }, "Point at a cell to see what stands there.");
    return el("section", { class: "card cell-card" }, hint);
  }
  const side = scene.sides[(units[0] ?? piecesOn(scene, cell)[0])?.side];
  const acted = lines.length > 0 && hasActed(scene, cell);
  const turn = scene.next === cell ? "next to act" : acted && "has had its go";
  const title = side && (units.length ? `${side.name} (${total(units, "figures")})` : side.name);
  return el(
    "section",
    { class: "card cell-card", style: colours(side) },
    el("h3", {}, el("b", {}, cell), title, turn && el("small", {}, turn)),
    lines.length > 0 && el("p", { class: "stance" }, stance(scene, lines).join(", ")),
    el(
      "ol",
      {},
      units.map((it) => unitRow(scene, it)),
    ),
    el(
      "ul",
      {},
      found.map(([id, text]) => el("li", {}, icon(id), text)),
    ),
  );
}

export function legend() {
  const rows = Object.entries(KEY).map(([title, ids]) => [
    el("dt", {}, title),
    el(
      "dd",
      {},
      ids.map((id) => el("span", {}, icon(id), " ", named(id))),
    ),
  ]);
  return el(
    "details",
    { class: "card war-legend" },
    el("summary", {}, "Key to the map"),
    el(
      "p",
      {},
      "The cell framed in gold acts next; faded troops have had their go. Each block is a line, ",
      "with an arrowhead at the front and a pip for each key figure: ● musician, ▲ sergeant, ",
      "◆ officer, ■ standard-bearer. Horse are halved from corner to corner, and a pale, broken ",
      "block is too weak to be a line. The label gives the order, the figures, and the muskets ",
      "or a gun's charges. A shield gives a work's hits left.",
    ),
    el("dl", {}, rows),
  );
}
