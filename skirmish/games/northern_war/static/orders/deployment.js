// The secret deployment (N1). It begins as the ready line.

import { mark } from "/static/js/boards/grid/marks.js";
import { Deployment } from "/static/js/boards/common/deployment.js";
import { amended, moved, swapped } from "./draft.js";
import { chip, compass, gap, group, linePicker, markerPicker, pieceName } from "./pickers.js";

/** @import { Deploy, DeployPreview, Place, Refused, WorkKind } from "../wire.js" */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{name: string, look: string, at: string, put(cell: string): Draft}} Thing */
/**
 * What is in hand.
 * @typedef {object} Hand
 * @property {string} [cell] Troops.
 * @property {string[]} [lines] Those of them that go, if not all.
 * @property {string} [before] The troops picked just before, which may join them or swap.
 * @property {number} [thing] A piece or a fortification, by its place in the list.
 */

/** @extends {Deployment<Draft, {deploy: Deploy}, DeployPreview | Refused>} */
export class WarDeployment extends Deployment {
  /** @type {Draft | null} The draft, with all that it leaves out put in. */
  #whole = null;
  /** @type {Hand} */
  #hand = {};

  /**
   * @param {import("./order-bar.js").OrderBar} orderBar
   * @param {string} side
   */
  constructor(orderBar, side) {
    super(orderBar.seat, side, { cells: [], pieces: {}, fortifications: [] });
    this.orderBar = orderBar;
    this.field = orderBar.field;
    this.side = side;
    /** @type {import("/static/js/boards/grid/grid-view.js").CellTool} */
    this.tool = {
      pick: (cell) => orderBar.run(() => this.#pick(cell)),
      hover: (cell) => this.#mark(cell),
      drag: (cell) => this.#drag(cell),
      keys: { Escape: () => orderBar.run(() => this.#hold({})) },
    };
  }

  get cell() {
    return this.#hand.cell ?? null;
  }

  /** @param {Draft} draft */
  order(draft) {
    return { deploy: draft };
  }

  /** @param {string} why */
  refuse(why) {
    this.orderBar.say(why, "refused");
  }

  async begin() {
    if (!(this.earlier && (await this.#try(this.earlier)))) await this.#readyLine();
  }

  async #readyLine() {
    const whole = await this.approveOrder({ deploy: {} });
    if (!whole) return;
    const { cells, pieces, fortifications } = whole;
    // Limbers and caissons are left out, so that they follow their guns about.
    const free = Object.entries(pieces).filter(([id]) => !this.field.scene.pieces[id].gun);
    this.#adopt({ cells, pieces: Object.fromEntries(free), fortifications }, whole, {});
  }

  draw() {
    const { orderBar, field } = this;
    if (!this.#whole) return;
    field.arrange(this.side, this.#whole);
    this.#mark(orderBar.pointed);
    orderBar.say(this.#prompt());
    const chips = this.#things.map((it, thing) => {
      const held = thing === this.#hand.thing;
      return chip(orderBar, it, held, () => this.#hold(held ? {} : { thing }));
    });
    const train = chips.length > 0 && group("To place", "chips", chips);
    orderBar.offer(this.#orders(), [...this.#tools(), train], null);
  }

  /** @returns {Thing[]} */
  get #things() {
    const [draft, { scene }] = [this.draft, this.field];
    const works = draft.fortifications.map(({ kind, at }, index) => ({
      .../** @type {WorkKind} */ (
        scene.sides[this.side].fortifications.find((it) => it.kind === kind)
      ),
      at,
      put: (/** @type {string} */ cell) => ({
        ...draft,
        fortifications: draft.fortifications.map((it, each) => {
          return each === index ? { kind, at: cell } : it.at === cell ? { ...it, at } : it;
        }),
      }),
    }));
    const pieces = Object.entries(this.#whole?.pieces ?? {}).map(([id, at]) => ({
      name: pieceName(scene, scene.pieces[id]),
      look: scene.pieces[id].kind,
      at,
      put: (/** @type {string} */ cell) => ({ ...draft, pieces: { ...draft.pieces, [id]: cell } }),
    }));
    return [...works, ...pieces.filter((it) => it.look !== "caisson")];
  }

  /** @param {string | null | undefined} cell */
  #place(cell) {
    return this.draft.cells.find((it) => it.at === cell);
  }

  #prompt() {
    const { cell, lines, thing } = this.#hand;
    if (thing !== undefined) return `${this.#things[thing].name}: pick a cell of your zone.`;
    if (lines?.length) return `Splitting ${cell}: pick a free cell, or troops to join.`;
    if (cell)
      return `${cell} is in hand. Pick a free cell, or drag it onto troops to stack or swap.`;
    const { name } = this.field.scene.sides[this.side];
    return `Deploy ${name} in secret. Pick or drag troops to change the ready line.`;
  }

  /** @param {string | null} pointed */
  #mark(pointed) {
    const { field } = this;
    const place = this.#place(this.cell);
    const at = place?.at ?? this.#things[this.#hand.thing ?? -1]?.at;
    const free = place && pointed && !this.#place(pointed);
    field.mark(
      at ? [mark(field.layout, at, "square", "chosen")] : [],
      free ? [field.ghost(place.at, pointed, place.facing)] : [],
    );
  }

  #orders() {
    const { orderBar } = this;
    const [place, { before }] = [this.#place(this.cell), this.#hand];
    const other = place?.formation === "line" ? "square" : "line";
    const forPlace = place
      ? [
          compass(orderBar, place.facing, (facing) => this.#amend({ facing })),
          this.field.unitsOn(place.at)[0].arm === "foot" &&
            orderBar.button(`Form ${other}`, "Q", () => this.#amend({ formation: other })),
          before &&
            orderBar.button(`Stack ${before} here`, "J", () =>
              this.#try(moved(this.draft, before, place.at, [])),
            ),
          before &&
            orderBar.button(`Swap with ${before}`, "W", () =>
              this.#try(swapped(this.draft, before, place.at)),
            ),
        ]
      : [];
    return [
      ...forPlace,
      gap(),
      orderBar.button("Ready line", "L", () => this.#readyLine()),
      orderBar.button("Deploy", "D", () => void this.submit(this.#whole ?? this.draft), {
        kind: "primary",
      }),
    ];
  }

  #tools() {
    const { orderBar } = this;
    const place = this.#place(this.cell);
    if (!place) return [];
    const split = (/** @type {string[]} */ lines) => this.#hold({ cell: place.at, lines });
    return [
      markerPicker(orderBar, place.order, (order) => this.#amend({ order })),
      linePicker(orderBar, this.field.unitsOn(place.at), this.#hand.lines ?? [], split),
    ];
  }

  /** @param {Hand} hand */
  #hold(hand) {
    this.#hand = hand;
    this.draw();
  }

  /** @param {string} cell */
  #pick(cell) {
    const { cell: held, lines = [], thing } = this.#hand;
    if (thing !== undefined) return this.#try(this.#things[thing].put(cell));
    if (held === cell) return this.#hold({});
    if (held && (lines.length || !this.#place(cell))) {
      return this.#try(moved(this.draft, held, cell, lines));
    }
    const lying = this.#things.findIndex((it) => it.at === cell);
    if (!this.#place(cell) && lying < 0) {
      return this.orderBar.say(
        "Pick troops, a piece or a fortification of yours first.",
        "refused",
      );
    }
    this.field.view.approach(cell);
    this.#hold(this.#place(cell) ? { cell, before: held } : { thing: lying });
  }

  /**
   * @param {string} from
   * @returns {import("/static/js/boards/grid/grid-view.js").CellDrag | null}
   */
  #drag(from) {
    const thing = this.#things.findIndex((it) => it.at === from);
    if (!this.#place(from) && thing < 0) return null;
    if (this.cell !== from) this.#hold(this.#place(from) ? { cell: from } : { thing });
    return {
      move: (at) => this.#mark(this.field.layout.cellAt(at)),
      end: (to) => this.orderBar.run(() => to && to !== from && this.#drop(from, to)),
      cancel: () => this.#hold({}),
    };
  }

  /**
   * Troops dropped on others stack if they can, and else change places with them.
   * @param {string} from
   * @param {string} to
   */
  async #drop(from, to) {
    if (!this.cell || this.#hand.lines?.length || !this.#place(to)) return this.#pick(to);
    if (!(await this.#try(moved(this.draft, from, to, [])))) {
      await this.#try(swapped(this.draft, from, to));
    }
  }

  /** @param {Partial<Place>} change */
  #amend(change) {
    return this.cell && this.#try(amended(this.draft, this.cell, change), { cell: this.cell });
  }

  /**
   * Take up a draft, unless the server says why not.
   * @param {Draft} draft
   * @param {Hand} [hand]
   */
  async #try(draft, hand = {}) {
    const whole = await this.approve(draft);
    if (whole) this.#adopt(draft, whole, hand);
    return Boolean(whole);
  }

  /**
   * @param {Draft} draft
   * @param {Draft} whole
   * @param {Hand} hand
   */
  #adopt(draft, { cells, pieces, fortifications }, hand) {
    [this.#whole, this.#hand] = [{ cells, pieces, fortifications }, hand];
    this.take(draft);
  }
}
