// The scenario being edited, what is selected in it, and its history. All of it survives a reload.

/** @typedef {import("/static/js/lib/types.js").Json} Json */
/** @typedef {(string | number)[]} Path Keys that lead to a part of the scenario. */
/** @typedef {{id: string, mods: string[], scenario: Json}} Sketch An empty id follows the name. */

const KEY = "skirmish/editor";
const MOST_UNDONE = 60;
const DEFAULTS = { name: "", text: "", table: [80, 60], rounds: 30, options: {} };

/**
 * A scenario with every part that the editor expects.
 * @param {Json} scenario
 * @returns {Json}
 */
export function whole(scenario) {
  return structuredClone({ ...DEFAULTS, terrain: [], lairs: {}, sides: {}, ...scenario });
}

/**
 * @param {string} stem
 * @param {object} taken
 */
export function freeId(stem, taken) {
  let id = stem;
  for (let number = 2; id in taken; number += 1) id = `${stem}-${number}`;
  return id;
}

export class Draft {
  /** @type {Sketch} */
  now = { id: "", mods: [], scenario: whole({}) };
  /** @type {Sketch[]} */
  past = [];
  /** @type {Sketch[]} */
  future = [];
  /** @type {Path} */
  selected = [];
  /** @type {import("./wire.js").Palette} What the server says that a scenario can be made from. */
  palette = {
    terrain: {},
    factions: {},
    units: {},
    items: {},
    monsters: {},
    prize_reach: 0,
    scenarios: {},
    options: [],
    mods: {},
  };
  /** The pack last saved into. */
  pack = "my-scenarios";
  /** @type {(typing: boolean) => void} While `typing`, the form is to be left as it is. */
  changed = () => {};
  /** @type {unknown} */
  #run = null;

  get scenario() {
    return this.now.scenario;
  }

  /** The draft as the server takes it. */
  get request() {
    const words = this.scenario.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["untitled"];
    return { ...this.now, id: this.now.id || words.join("-").slice(0, 60) };
  }

  /** @param {Path} path */
  at(path) {
    return path.reduce((part, key) => part?.[key], this.scenario);
  }

  /** @param {string} id */
  sideName(id) {
    const side = this.scenario.sides[id];
    return side?.name || `${this.palette.factions[side?.faction]?.name ?? "Side"} (${id})`;
  }

  /** @param {Path} path */
  select(path) {
    this.selected = path;
    this.changed(false);
  }

  /**
   * @param {(scenario: Json, sketch: Sketch) => unknown} change
   * @param {unknown} [run] Changes in a row with the same `run` are undone together.
   */
  edit(change, run = null) {
    const next = structuredClone(this.now);
    change(next.scenario, next);
    if (JSON.stringify(next) === JSON.stringify(this.now)) return;
    if (!run || run !== this.#run) this.past = [...this.past, this.now].slice(-MOST_UNDONE);
    this.future = [];
    this.#become(next, run);
  }

  /**
   * Set a part of the scenario, or with `undefined` remove it.
   * @param {Path} path
   * @param {unknown} value
   * @param {unknown} [run]
   */
  put(path, value, run) {
    this.edit((scenario) => {
      const owner = path.slice(0, -1).reduce((part, key) => (part[key] ??= {}), scenario);
      const key = path[path.length - 1];
      if (value !== undefined) owner[key] = value;
      else if (Array.isArray(owner)) owner.splice(Number(key), 1);
      else delete owner[key];
    }, run);
  }

  /** Remove what is selected, unless it is the last side. */
  removeSelected() {
    const path = this.selected;
    const isLast = path[0] === "sides" && Object.keys(this.scenario.sides).length === 1;
    if (!path.length || isLast) return;
    this.selected = [];
    this.put(path, undefined);
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /** Take up the draft that this browser kept. Says whether there was one. */
  restore() {
    try {
      const { now, past, future, pack } = JSON.parse(localStorage.getItem(KEY) ?? "");
      Object.assign(this, { now: { ...now, scenario: whole(now.scenario) }, past, future, pack });
      return true;
    } catch {
      return false;
    }
  }

  /** Says whether the browser had room for it. */
  keep() {
    const { now, pack, past, future } = this;
    const histories = [
      { past, future },
      { past: [], future: [] },
    ];
    return histories.some((history) => {
      try {
        localStorage.setItem(KEY, JSON.stringify({ now, pack, ...history }));
        return true;
      } catch {
        return false;
      }
    });
  }

  /**
   * @param {Sketch[]} from
   * @param {Sketch[]} to
   */
  #step(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(this.now);
    this.#become(next, null);
  }

  /**
   * @param {Sketch} next
   * @param {unknown} run
   */
  #become(next, run) {
    [this.now, this.#run] = [next, run];
    if (!this.at(this.selected)) this.selected = [];
    this.changed(run instanceof Element);
  }
}
