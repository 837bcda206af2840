// Setting figures out in the home zone: the secret deployment (G3), and the shift after it (G11).

import { el, fill, set } from "/static/js/lib/dom.js";
import { area, mark } from "/static/js/boards/grid/marks.js";
import { Deployment } from "/static/js/boards/common/deployment.js";
import { moved, rotated } from "./line.js";

/** @import { Allowed, BoardQuery, LinePreview, Refused } from "../wire.js" */
/** @typedef {import("./token.js").Figure} Figure */

const SEEDS = 1e9;

/** @extends {Deployment<Figure[], Pick<BoardQuery, "deploy" | "shift">, LinePreview | Allowed | Refused>} */
export class CellDeployment extends Deployment {
  /** @type {Figure[]} The line that it began as. */
  #first = [];
  /** @type {string | null} The cell of the figure in hand. */
  #held = null;

  /**
   * @param {import("./order-bar.js").OrderBar} orderBar
   * @param {string} side
   * @param {string} kind `deploy` or `shift`.
   */
  constructor(orderBar, side, kind) {
    super(orderBar.seat, side, [], kind);
    this.orderBar = orderBar;
    this.field = orderBar.field;
    this.side = this.field.scene.sides[side];
    this.shifting = kind === "shift";
    this.field.view.tool = {
      pick: (cell) => orderBar.inTurn(() => this.#pick(cell)),
      drag: (cell) => this.#drag(cell),
      keys: { Escape: () => this.#hold(null) },
    };
    orderBar.inTurn(async () => {
      this.draft = Object.values(this.field.scene.figures).filter((it) => it.side === side);
      if (this.shifting) this.draw();
      else await this.#fetch({ deploy: {} });
      this.#first = this.draft;
      if (this.open) this.draw();
      if (this.earlier && this.open) await this.#try(this.earlier, null);
    });
  }

  draw() {
    const { field, orderBar, side } = this;
    const others = Object.values(field.scene.figures).filter((it) => it.side !== side.id);
    const held = this.#on(this.#held);
    field.show([...others, ...this.draft]);
    fill(
      field.view.layers.under,
      area(field.layout, side.zone, "own-zone"),
      this.#changed(this.draft).map((it) => mark(field.layout, it.cells[0], "square", "trodden")),
      held?.cells.map((it) => mark(field.layout, it, "square", "chosen")),
    );
    orderBar.say(this.#prompt(held));
    orderBar.offer(this.#buttons(held));
  }

  /** @param {string} why */
  refuse(why) {
    this.draw();
    this.orderBar.say(why, true);
  }

  /** @param {Figure | undefined} held */
  #prompt(held) {
    if (held)
      return `${this.field.troop(held).name} on ${this.#held}: pick a free cell, or a figure to swap with.`;
    if (!this.shifting)
      return `Set out ${this.side.name} in secret. Click or drag figures to move or swap them.`;
    const most = this.field.scene.options.shift_figures;
    return `The screen is lifted. You may shift figures: ${this.#changed(this.draft).length} of ${most} so far.`;
  }

  /** @param {Figure | undefined} held */
  #buttons(held) {
    const { orderBar, shifting } = this;
    const { fronts } = this.field.scene;
    const turns = fronts === "facing" || this.draft.some((it) => it.cells.length > 1);
    const shuffle = () => this.#fetch({ shuffle: Math.floor(Math.random() * SEEDS) });
    const done = !shifting ? "Deploy" : this.#changed(this.draft).length ? "Shift" : "Stand fast";
    const disabled = !held || (fronts !== "facing" && held.cells.length < 2);
    return [
      turns && orderBar.button("Rotate", "R", () => this.#rotate(), { disabled }),
      !shifting && orderBar.button("Shuffle", "S", shuffle),
      orderBar.button("Start again", "", () => this.#hold(null, this.#first)),
      el("span", { class: "gap" }),
      orderBar.button(done, "D", () => void this.submit(), { kind: "primary" }),
    ];
  }

  /** @param {string | null} cell */
  #on(cell) {
    return this.draft.find((it) => cell && it.cells.includes(cell));
  }

  /** @param {string | null} cell */
  #hold(cell, line = this.draft) {
    this.#held = cell;
    this.take(line);
  }

  /** @param {Pick<BoardQuery, "deploy" | "shuffle">} query */
  async #fetch(query) {
    const reply = await this.orderBar.seat.preview(query);
    if (!this.open || !reply || !("places" in reply)) return;
    const line = reply.places.map((it, at) => {
      const cells = it.tail ? [it.at, it.tail] : [it.at];
      return { id: `placed ${at}`, side: this.side.id, unit: it.unit, cells, facing: it.facing };
    });
    this.#hold(null, line);
  }

  /** @param {string} cell */
  async #pick(cell) {
    const held = this.#held;
    if (held === cell) this.#hold(null);
    else if (held) await this.#try(moved(this.draft, held, cell, this.side.zone), null);
    else if (this.#on(cell)) {
      this.field.view.approach(cell);
      this.#hold(cell);
    } else this.orderBar.say("Pick one of your figures first.", true);
  }

  async #rotate() {
    const figure = this.#on(this.#held);
    if (!figure) return;
    const line = rotated(this.draft, figure, this.side.zone, this.field.scene.fronts === "facing");
    await this.#try(line, figure.cells[0]);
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
      end: (cell) => this.orderBar.inTurn(() => this.#pick(cell ?? from)),
      cancel: () => this.#hold(null),
    };
  }

  /**
   * Take up a line, unless the server says why not.
   * @param {Figure[] | null} line
   * @param {string | null} held
   */
  async #try(line, held) {
    if (!line)
      this.refuse("A long horse needs two cells of your zone, clear of other long horse (G15).");
    else if (await this.approve(line)) this.#hold(held, line);
  }

  /**
   * The figures that a shift would move.
   * @param {Figure[]} line
   */
  #changed(line) {
    const pose = (/** @type {Figure} */ it) => `${it.cells} ${it.facing}`;
    const before = this.field.scene.figures;
    return this.shifting ? line.filter((it) => pose(it) !== pose(before[it.id])) : [];
  }

  /** @param {Figure[]} line */
  order(line) {
    const before = this.field.scene.figures;
    const places = line.map(({ unit, cells: [at, tail], facing }) => ({ unit, at, tail, facing }));
    const figures = this.#changed(line).map(({ id, cells: [to, tail], facing }) => {
      return { figure: before[id].cells[0], to, tail, facing };
    });
    return this.shifting ? { shift: { figures } } : { deploy: { places } };
  }
}
