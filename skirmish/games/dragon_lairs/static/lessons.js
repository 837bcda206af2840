// A scenario's lessons, one card at a time. Progress is read from the log, so a reload keeps it
// and an undo takes it back. A deed counts whenever it was done, and one that can no longer be
// done is passed over.

import { button, el, fill } from "/static/js/lib/dom.js";
import { recall, remember } from "/static/js/lib/memory.js";

/** @import { GameEvent, Seat } from "./types.js" */
/** @import { FigureShown, Scene } from "./wire.js" */
/** @typedef {{log: GameEvent[], scene: Scene, side: string}} Story */

const FLANK_RULES = ["F4", "F5", "F6"];

/**
 * The side's own moves and attacks.
 * @param {Story} story
 */
function ownActs({ log, scene, side }) {
  return log
    .filter((it) => it.type === "move" || it.type === "attack")
    .filter((it) => scene.figures[it.figure]?.side === side);
}

/** @param {Story} story */
const ownAttacks = (story) => ownActs(story).filter((it) => it.type === "attack");

/** @param {Story} story */
function enemiesGone({ scene, side }) {
  /** @param {FigureShown} it */
  const hostile = (it) => scene.sides[it.side ?? ""]?.team !== scene.sides[side].team;
  const left = Object.values(scene.figures).filter((it) => it.presence === "standing");
  return scene.round > 0 && !left.some((it) => it.side && hostile(it));
}

/**
 * Whether the side is clear of the first ground that a monster marked, or the attack has landed.
 * @param {Story} story
 */
function leftMark({ log, scene, side }) {
  const [first, second] = log.filter((it) => it.type === "marked");
  if (!first) return false;
  const caught = scene.lairs[first.figure]?.mind?.mark?.caught ?? [];
  return Boolean(second) || !caught.some((id) => scene.figures[id].side === side);
}

/** @type {Record<string, (story: Story) => boolean>} */
const IS_OVER = {
  deployed: ({ scene, side }) => scene.sides[side].deployed,
  moved: (story) => ownActs(story).some((it) => it.type === "move" && it.path.length > 1),
  "ended-turn": ({ log, side }) =>
    log.filter((it) => it.type === "turn").some((_, at, turns) => turns[at - 1]?.side === side),
  attacked: (story) => ownAttacks(story).length > 0 || enemiesGone(story),
  flanked: (story) =>
    ownAttacks(story).some(({ attack }) =>
      attack.added.some((term) => FLANK_RULES.includes(term.rule)),
    ) || enemiesGone(story),
  woke: ({ log, scene }) =>
    log.some((it) => it.type === "monster-state") ||
    Object.values(scene.lairs).every((lair) => lair.behaviour !== "rest"),
  marked: ({ log }) => log.some((it) => it.type === "marked"),
  "left-mark": leftMark,
  "used-ability": ({ log, scene, side }) =>
    log.some((it) => it.type === "ability" && scene.figures[it.figure]?.side === side),
  "battle-ended": ({ scene }) => scene.phase === "over",
};

/**
 * @param {import("/static/js/lib/types.js").Places} places
 * @param {Seat | null} seat
 */
export function createLessons(places, seat) {
  const card = el("aside", { class: "card lesson", "aria-label": "Lesson", "aria-live": "polite" });
  let shown = "";

  /** @param {Scene | null} scene */
  function update(scene) {
    const side = seat?.state.seat;
    if (!seat || !side || !scene?.lessons?.length || !scene.sides[side]) return card.remove();
    const { lessons } = scene;
    const topic = `lessons/${seat.state.chapter}/${side}`;
    /** @type {number[]} */
    const skipped = recall(seat.state.name, topic) ?? [];
    const story = { log: seat.log, scene, side };
    const done = lessons.map(
      ({ until }, index) =>
        skipped.includes(index) ||
        (until !== null && (scene.phase === "over" || IS_OVER[until](story))),
    );
    const index = done.indexOf(false);
    if (index < 0) return card.remove();
    // Beside the table, since the view may bring the fight under any part of it.
    if (!card.isConnected) places.panel.before(card);
    // Drawing the same card again would take the focus, and a screen reader would repeat it.
    if (shown === `${topic}/${done}`) return;
    shown = `${topic}/${done}`;

    /** @param {number[]} indexes */
    const skip = (indexes) => {
      remember(seat.state.name, topic, [...skipped, ...indexes]);
      update(seat.state.scene);
    };
    const { title, text, until } = lessons[index];
    const pips = done.map((it, at) => el("i", { class: at === index ? "now" : it && "done" }));
    fill(
      card,
      el("div", { class: "eyebrow" }, `Lesson ${index + 1} of ${lessons.length}`, pips),
      el("h2", {}, title),
      text.split("\n").map((paragraph) => el("p", {}, paragraph)),
      el(
        "div",
        { class: "actions" },
        until
          ? [
              button("Skip", () => skip([index]), { kind: "quiet" }),
              button("No more lessons", () => skip([...lessons.keys()]), { kind: "quiet" }),
            ]
          : button("Understood", () => skip([index]), { kind: "primary" }),
      ),
    );
  }

  return { update, destroy: () => card.remove() };
}
