// What the enemy and the monsters did since a side's last turn, in a line.

import { capital, counted } from "/static/js/lib/words.js";
import { spoken } from "./view/minds.js";

/** @import { AnyEvent, Scene } from "./wire.js" */
/** @typedef {Pick<Scene, "figures" | "sides" | "lairs">} Cast */

const MOST_NAMED = 3;
const list = new Intl.ListFormat("en-GB");

/** What one side, or one kind of monster, did. */
class Deeds {
  moved = new Set();
  used = new Set();
  attacks = 0;
  hits = 0;
  dealt = 0;
  state = "";
  /** @type {Set<string>} Whatever else is worth a few words. */
  news = new Set();

  /** @param {boolean} isSide */
  phrases(isSide) {
    const { moved, used, attacks, hits, dealt, news, state } = this;
    const struck = hits ? `hit ${hits} of ${attacks}` : `missed ${counted(attacks, "attack")}`;
    return [
      moved.size && (isSide ? `moved ${counted(moved.size, "figure")}` : "moved"),
      used.size && `used ${few([...used], "abilities")}`,
      attacks && struck,
      dealt && `dealt ${dealt}`,
      ...news,
      !isSide && state !== "" && `is now ${state}`,
    ].filter((it) => typeof it === "string");
  }
}

/**
 * @param {AnyEvent[]} log
 * @param {string} side
 * @param {Cast} scene
 */
export function account(log, side, scene) {
  const { figures, sides } = scene;
  /** @type {Map<string, Deeds>} By a side's id, or a monster's name. */
  const doers = new Map();
  /** @param {string} key */
  function deedsOf(key) {
    const deeds = doers.get(key) ?? new Deeds();
    doers.set(key, deeds);
    return deeds;
  }
  /** @param {string} id */
  const doer = (id) => deedsOf(figures[id]?.side ?? monsterName(scene, id));
  /** @type {string[]} */
  const fallen = [];
  /** @type {Deeds | undefined} Whose ability is taking effect. */
  let user;

  for (const event of othersEvents(log, side, figures)) {
    if (event.type === "turn") user = undefined;
    else if (event.type === "fell") fallen.push(event.figure);
    else if (event.type === "harmed" && user) user.dealt += event.dealt;
    else if (event.type === "routed") deedsOf(event.side).news.add("routed");
    else if (event.type === "plundered") {
      deedsOf(event.side).news.add(`plundered ${counted(event.coins, "coin")}`);
    } else if (isDeed(event) && figures[event.figure]) {
      const deeds = doer(event.figure);
      user = event.type === "ability" || user === deeds ? deeds : undefined;
      note(event, deeds, figures);
    }
  }

  doers.delete(side);
  const sentences = [...doers].flatMap(([key, deeds]) => {
    const phrases = deeds.phrases(key in sides);
    return phrases.length ? `${sides[key]?.name ?? key} ${list.format(phrases)}` : [];
  });
  /** @param {boolean} own */
  const lost = (own) =>
    fallen.filter((id) => (figures[id]?.side === side) === own).map((id) => figures[id]?.name);
  if (lost(true).length) sentences.push(`you lost ${few(lost(true), "figures")}`);
  if (lost(false).length) sentences.push(`${few(lost(false), "others")} fell`);
  return sentences.map((it) => `${capital(it)}.`).join(" ");
}

/**
 * "The Red Dragon", unless it has earned a name.
 * @param {Cast} scene
 * @param {string} id
 */
export function monsterName({ lairs, figures }, id) {
  const kind = lairs[id]?.name ?? figures[id].unit_name;
  return id in lairs && figures[id] && figures[id].name !== kind ? figures[id].name : `The ${kind}`;
}

const DEEDS = /** @type {const} */ ([
  "move",
  "attack",
  "ability",
  "marked",
  "seized",
  "devoured",
  "hoard-taken",
  "monster-state",
]);
const REACTIONS = ["free-attack", "second-rank"];
const UNWILLED = ["pushed", "pulled", "driven", "flees", "turn"];

/** @typedef {AnyEvent & {type: (typeof DEEDS)[number]}} Deed */

/**
 * @param {AnyEvent} event
 * @returns {event is Deed}
 */
function isDeed(event) {
  if (event.type === "move") return !UNWILLED.includes(event.how) && event.path.length > 1;
  return DEEDS.some((it) => it === event.type);
}

/**
 * @param {Deed} event
 * @param {Deeds} deeds
 * @param {Scene["figures"]} figures
 */
function note(event, deeds, figures) {
  switch (event.type) {
    case "move":
      return deeds.moved.add(event.figure);
    case "attack":
      deeds.attacks += 1;
      deeds.hits += Number(event.hit);
      return (deeds.dealt += event.dealt);
    case "ability":
      return deeds.used.add(event.name);
    case "marked":
      return deeds.news.add(`readied ${event.name}`);
    case "seized":
    case "devoured":
      return deeds.news.add(`${event.type} ${figures[event.target]?.name}`);
    case "hoard-taken":
      return deeds.news.add("took a hoard");
    case "monster-state":
      return (deeds.state = spoken(event.state));
  }
}

/**
 * The events between a side's last turn and its present one. No event opens the monsters' turn, so
 * what they do after the side's own last deed counts as theirs.
 * @param {AnyEvent[]} log
 * @param {string} side
 * @param {Scene["figures"]} figures
 */
function othersEvents(log, side, figures) {
  /** @param {AnyEvent} it */
  const isOwnTurn = (it) => it.type === "turn" && it.side === side;
  const before = log.slice(0, Math.max(log.findLastIndex(isOwnTurn), 0));
  const opening = before.findLastIndex((it) => isOwnTurn(it) || it.type === "battle-began");
  const events = before.slice(opening + 1);
  const next = events.findIndex((it) => it.type === "turn");
  const own = next < 0 ? events : events.slice(0, next);
  const lastOrder = own.findLastIndex(
    (it, index) =>
      isDeed(it) && figures[it.figure]?.side === side && !REACTIONS.includes(own[index - 1]?.type),
  );
  const stirred = own.findIndex(
    (it, index) => index > lastOrder && isDeed(it) && figures[it.figure]?.side === null,
  );
  return events.slice(stirred < 0 ? own.length : stirred);
}

/**
 * @param {string[]} names
 * @param {string} plural
 */
function few(names, plural) {
  return names.length > MOST_NAMED ? `${names.length} ${plural}` : list.format(names);
}
