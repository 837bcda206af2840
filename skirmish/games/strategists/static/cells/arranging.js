// Setting figures out in the home zone: the secret deployment (G3), and the shift after it (G11).

import { el, fill, set } from "/static/js/lib/dom.js";
import { area, mark } from "/static/js/boards/grid/marks.js";
import { keptDraft } from "/static/js/boards/common/kept-draft.js";
import { moved, rotated } from "./line.js";

/** @typedef {import("/static/js/lib/types.js").Json} Json */
/** @typedef {import("./token.js").Figure} Figure */

const SEEDS = 1e9;

export class Arranging {
  /** @type {Figure[]} */
  #line = [];
  /** @type {Figure[]} The line that it began as. */
  #first = [];
  /** @type {string | null} The cell of the figure in hand. */
  #held = null;

  /**
   * @param {import("./controls.js").Desk} desk
   * @param {string} side
   * @param {string} kind `deploy` or `shift`.
   */
  constructor(desk, side, kind) {
    this.desk = desk;
    this.field = desk.field;
    this.side = this.field.scene.sides[side];
    this.shifting = kind === "shift";
    this.kept = keptDraft(desk.seat, side, kind);
    this.field.view.tool = {
      pick: (cell) => desk.inTurn((current) => this.#pick(cell, current)),
      drag: (cell) => this.#drag(cell),
      keys: { Escape: () => this.#hold(null) },
    };
    desk.inTurn(async (current) => {
      this.#line = Object.values(this.field.scene.figures).filter((it) => it.side === side);
      if (this.shifting) this.draw();
      else await this.#fetch({ deploy: {} }, current);
      this.#first = this.#line;
      if (current()) this.draw();
      if (this.kept.earlier && current()) await this.#try(this.kept.earlier, null, current);
    });
  }

  draw() {
    const { field, desk, side } = this;
    const others = Object.values(field.scene.figures).filter((it) => it.side !== side.id);
    const held = this.#on(this.#held);
    field.show([...others, ...this.#line]);
    fill(
      field.view.layers.under,
      area(field.layout, side.zone, "own-zone"),
      this.#changed(this.#line).map((it) => mark(field.layout, it.cells[0], "square", "trodden")),
      held?.cells.map((it) => mark(field.layout, it, "square", "chosen")),
    );
    desk.say(this.#prompt(held));
    desk.offer(this.#buttons(held));
  }

  /** @param {Figure | undefined} held */
  #prompt(held) {
    if (held)
      return `${this.field.troop(held).name} on ${this.#held}: pick a free cell, or a figure to swap with.`;
    if (!this.shifting)
      return `Set out ${this.side.name} in secret. Click or drag figures to move or swap them.`;
    const most = this.field.scene.options.shift_figures;
    return `The screen is lifted. You may shift figures: ${this.#changed(this.#line).length} of ${most} so far.`;
  }

  /** @param {Figure | undefined} held */
  #buttons(held) {
    const { desk, shifting } = this;
    const { fronts } = this.field.scene;
    const turns = fronts === "facing" || this.#line.some((it) => it.cells.length > 1);
    const shuffle = (/** @type {() => boolean} */ current) =>
      this.#fetch({ shuffle: Math.floor(Math.random() * SEEDS) }, current);
    const done = !shifting ? "Deploy" : this.#changed(this.#line).length ? "Shift" : "Stand fast";
    const disabled = !held || (fronts !== "facing" && held.cells.length < 2);
    return [
      turns && desk.button("Rotate", "R", (current) => this.#rotate(current), { disabled }),
      !shifting && desk.button("Shuffle", "S", shuffle),
      desk.button("Start again", "", () => this.#hold(null, this.#first)),
      el("span", { class: "gap" }),
      desk.button(done, "D", () => desk.give(this.#order(this.#line)), { kind: "primary" }),
    ];
  }

  /** @param {string | null} cell */
  #on(cell) {
    return this.#line.find((it) => cell && it.cells.includes(cell));
  }

  /** @param {string | null} cell */
  #hold(cell, line = this.#line) {
    [this.#held, this.#line] = [cell, line];
    this.kept.keep(line);
    this.draw();
  }

  /**
   * @param {Json} query
   * @param {() => boolean} current
   */
  async #fetch(query, current) {
    const reply = await this.desk.seat.preview(query);
    if (!reply?.places || !current()) return;
    const line = reply.places.map((/** @type {Json} */ it, /** @type {number} */ at) => {
      const cells = it.tail ? [it.at, it.tail] : [it.at];
      return { id: `placed ${at}`, side: this.side.id, unit: it.unit, cells, facing: it.facing };
    });
    this.#hold(null, line);
  }

  /**
   * @param {string} cell
   * @param {() => boolean} current
   */
  async #pick(cell, current) {
    const held = this.#held;
    if (held === cell) this.#hold(null);
    else if (held) await this.#try(moved(this.#line, held, cell, this.side.zone), null, current);
    else if (this.#on(cell)) {
      this.field.view.approach(cell);
      this.#hold(cell);
    } else this.desk.say("Pick one of your figures first.", true);
  }

  /** @param {() => boolean} current */
  async #rotate(current) {
    const figure = this.#on(this.#held);
    if (!figure) return;
    const line = rotated(this.#line, figure, this.side.zone, this.field.scene.fronts === "facing");
    await this.#try(line, figure.cells[0], current);
  }

  /**
   * @param {string} from
   * @returns {import("/static/js/boards/grid/grid-view.js").CellDrag | null}
   */
  #drag(from) {
    const figure = this.#on(from);
    if (!figure) return null;
    this.#hold(from);
    const { node } = /** @type {import("./token.js").Token} */ (this.field.tokens.get(figure.id));
    const start = this.field.layout.centre(from);
    node.parentNode?.append(node);
    return {
      move: (at) =>
        set(node, { transform: `translate(${at.map((it, axis) => it - start[axis])})` }),
      end: (cell) => this.desk.inTurn((current) => this.#pick(cell ?? from, current)),
      cancel: () => this.#hold(null),
    };
  }

  /**
   * Take up a line, unless the server says why not.
   * @param {Figure[] | null} line
   * @param {string | null} held
   * @param {() => boolean} current
   */
  async #try(line, held, current) {
    const reply = line && (await this.desk.seat.preview(this.#order(line)));
    if (!current()) return;
    if (line && reply && !reply.why) return this.#hold(held, line);
    this.draw();
    const noRoom = "A long horse needs two cells of your zone, clear of other long horse (G15).";
    this.desk.say(reply?.why ?? (line ? "The game did not answer. Try again." : noRoom), true);
  }

  /**
   * The figures that a shift would move.
   * @param {Figure[]} line
   */
  #changed(line) {
    const pose = (/** @type {Json} */ it) => `${it.cells} ${it.facing}`;
    const before = this.field.scene.figures;
    return this.shifting ? line.filter((it) => pose(it) !== pose(before[it.id])) : [];
  }

  /** @param {Figure[]} line */
  #order(line) {
    const before = this.field.scene.figures;
    const places = line.map(({ unit, cells: [at, tail], facing }) => ({ unit, at, tail, facing }));
    const figures = this.#changed(line).map(({ id, cells: [to, tail], facing }) => {
      return { figure: before[id].cells[0], to, tail, facing };
    });
    return this.shifting ? { shift: { figures } } : { deploy: { places } };
  }
}
