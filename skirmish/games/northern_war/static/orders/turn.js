// A turn (N10). The next cell to act is in hand: point to see a choice, and pick to make it.

import { confirmed } from "/static/js/lib/dialogs.js";
import { fill } from "/static/js/lib/dom.js";
import { FACINGS } from "/static/js/boards/grid/cells.js";
import { mark } from "/static/js/boards/grid/marks.js";
import { choiceButtons, goButtons, goTools, queueChips } from "./turn-buttons.js";
import { attacksOn, attempt, forfeitedBy, marches, moveOf, movesTo, targetsOf } from "./choices.js";
import { choiceMarks, queueMarks, reachMarks, targetMarks } from "./marks.js";
import { oddsCard } from "./odds.js";
import { gap } from "./pickers.js";
import { choiceWords, goWords, pieceWords } from "./prompts.js";
import { errandButton, ownPieces, trainList } from "./rear.js";

/** @import { Facing } from "../types.js" */
/** @import { MoveChoice, Orders, PiecePreview, ScenePiece } from "../wire.js" */
/** @typedef {import("./choices.js").Choice} Choice */

export class Turn {
  /** @type {import("./choices.js").Go | null} */
  #go = null;
  /** @type {(ScenePiece & PiecePreview) | null} The piece in hand, with its preview. */
  #piece = null;
  /** @type {{cell: string, choices: Choice[]} | null} Choices that wait for a second pick. */
  #pinned = null;
  /** How many times the facing of the move pointed at has been changed. */
  #turned = 0;
  /** Until it moves, the pointer rests on the last order's target, and is owed no warning. */
  #hasPointed = false;

  /**
   * @param {import("./order-bar.js").OrderBar} orderBar
   * @param {string} side
   */
  constructor(orderBar, side) {
    this.orderBar = orderBar;
    this.field = orderBar.field;
    this.side = side;
    this.restedOn = orderBar.pointed;
    /** @type {import("/static/js/boards/grid/grid-view.js").CellTool} */
    this.tool = {
      pick: (cell) => orderBar.run(() => this.#pick(cell)),
      hover: (cell) => this.#hover(cell),
      drag: (cell) => this.#drag(cell),
      keys: {
        Escape: () => orderBar.run(() => this.#cancel()),
        n: () => orderBar.run(() => this.#nextCell()),
        p: () => orderBar.run(() => this.#nextPiece()),
        r: () => this.#hover(orderBar.pointed, this.#turned + 1),
      },
    };
  }

  get cell() {
    return this.#go?.cell ?? this.#piece?.at ?? null;
  }

  /** @returns {string[]} */
  get #queue() {
    const { go, waiting } = this.field.scene;
    return go ? [go.cell, ...waiting.filter((it) => it !== go.cell)] : waiting;
  }

  async begin() {
    this.#go = this.#piece = this.#pinned = null;
    for (const cell of this.#queue.slice(0, 2)) {
      await this.takeCell(cell);
      // A go with nothing left in it ends when the next cell acts, and so needs no click.
      const go = /** @type {import("./choices.js").Go | null} */ (this.#go);
      if (!go || !this.field.scene.go || go.can.left || go.can.moves.length || targetsOf(go).length)
        return;
    }
    if (this.#queue.length < 2) this.#go = null;
    this.draw();
  }

  /**
   * @param {string} cell
   * @param {string[]} [lines]
   */
  async takeCell(cell, lines = []) {
    const { orderBar, field } = this;
    const can = await orderBar.preview({ cell: { cell, lines } });
    if (!("moves" in can)) return orderBar.say(can.why, "refused");
    const go = { cell, lines, can, units: field.unitsOn(cell), ahead: new Map() };
    for (const move of can.moves.filter((it) => it.fights)) {
      await this.#lookAhead(go, move);
    }
    [this.#go, this.#piece, this.#pinned] = [go, null, null];
    field.view.approach((field.view.cursor = cell));
    this.draw();
  }

  /**
   * @param {import("./choices.js").Go} go
   * @param {MoveChoice} move
   */
  async #lookAhead(go, move) {
    const reply = await this.orderBar.preview({ move: moveOf(go, move.steps) });
    if (reply.why === null) go.ahead.set(move, reply);
  }

  /** @param {ScenePiece} piece */
  async takePiece(piece) {
    const can = await this.orderBar.preview({ piece: piece.id });
    if (can.why !== null) return this.orderBar.say(can.why, "refused");
    [this.#go, this.#piece, this.#pinned] = [null, { ...piece, ...can }, null];
    if (piece.at) this.field.view.approach((this.field.view.cursor = piece.at));
    this.draw();
  }

  /**
   * Give an order, once the player has agreed to whatever it forfeits.
   * @param {Orders} order
   */
  async give(order) {
    const lost = forfeitedBy(this.field.scene, order);
    const warning = `Units act from the left, and guns fire first. This forfeits the go of ${lost.join(", ")} (N10).`;
    const [title, yes] = order.end_turn
      ? ["End the turn?", "End turn"]
      : ["Pass them over?", "Pass over"];
    if (!lost.length || (await confirmed(title, warning, yes))) this.orderBar.give(order);
  }

  /** @param {Facing} facing */
  async face(facing) {
    const go = this.#go;
    if (!go) return;
    const move = movesTo(go, go.cell).find((it) => it.facing === facing);
    await (move ? this.#offer(go.cell, marches(go, move)) : this.#refuse([facing]));
  }

  charge() {
    const go = this.#go;
    if (!go) return;
    const fights = targetsOf(go).flatMap((it) => attacksOn(go, it).filter(({ melee }) => melee));
    // With none in the preview, the order is sure to be refused, and the refusal says why.
    return fights.length
      ? this.#offer(String(fights[0].target), fights)
      : this.orderBar.give({ charge: { cell: go.cell } });
  }

  draw() {
    const { orderBar } = this;
    const [go, piece, pinned] = [this.#go, this.#piece, this.#pinned];
    const cancel = orderBar.button("Cancel", "", () => this.#cancel(), { title: "Esc" });
    const end = orderBar.button("End turn", "E", () => this.give({ end_turn: this.side }), {
      kind: this.field.scene.waiting.length ? "" : "primary",
    });
    let orders = [...(go ? goButtons(this, go) : [gap()]), end];
    if (piece) orders = [errandButton(this, piece, "G"), cancel, gap(), end];
    if (pinned) {
      const friends = pinned.cell !== go?.cell && this.#isOwn(pinned.cell);
      const take =
        friends && orderBar.button(`Act with ${pinned.cell}`, "", () => this.takeCell(pinned.cell));
      orders = [...choiceButtons(this, pinned.choices), take, gap(), cancel];
    }
    orderBar.offer(orders, go && goTools(this, go), trainList(this, piece?.id));
    fill(orderBar.queue, queueChips(this, this.#queue));
    this.lookAt();
  }

  /**
   * Draw the marks, the odds and the prompt.
   * @param {Choice} [favourite] One of the pinned choices.
   */
  lookAt(favourite) {
    const { orderBar, field } = this;
    const { scene, layout } = field;
    const [go, piece] = [this.#go, this.#piece];
    const cell = this.#pinned?.cell ?? orderBar.pointed;
    const all = this.#pinned?.choices ?? this.#choicesAt(cell);
    const choices = favourite ? [favourite, ...all.filter((it) => it !== favourite)] : all;
    const acts = go && !go.can.why && (choices[0]?.order ?? { skip: go.cell });
    const lost = acts ? forfeitedBy(scene, acts) : [];
    const queue = queueMarks(field, this.#queue, lost);
    const card = oddsCard(choices);
    fill(orderBar.odds, card);
    if (card) orderBar.odds.closest(".panel")?.scrollTo(0, 0);
    if (go) {
      const chosen = choices.length ? choiceMarks(field, go, choices[0]) : [];
      field.mark(reachMarks(field, go), [...queue, ...chosen, ...targetMarks(field, go)]);
      const refusal = go.can.why ?? (this.#hasPointed && cell && go.can.no_shot[cell]);
      if (choices.length) orderBar.say(...choiceWords(go, choices, Boolean(this.#pinned), lost));
      else if (refusal) orderBar.say(refusal, "refused");
      else orderBar.say(...goWords(scene, go, lost));
    } else if (piece) {
      const reach = piece.reach.map((it) => mark(layout, it, "square", "reach"));
      field.mark([piece.at && mark(layout, piece.at, "square", "chosen"), ...reach], queue);
      orderBar.say(pieceWords(scene, piece));
    } else {
      field.mark();
      orderBar.say("Every cell has had its go. Send any couriers and wagons, and end the turn.");
    }
  }

  /** @param {string} cell */
  #isOwn(cell) {
    return this.field.unitsOn(cell).some((it) => it.side === this.side && it.state === "ranks");
  }

  /**
   * @param {string | null} cell
   * @returns {Choice[]}
   */
  #choicesAt(cell) {
    const go = this.#go;
    if (!go || !cell || cell === go.cell) return [];
    const moves = movesTo(go, cell);
    const walks = moves.length ? marches(go, moves[this.#turned % moves.length]) : [];
    return [...walks, ...attacksOn(go, cell)];
  }

  /** @param {string | null} cell */
  #hover(cell, turned = 0) {
    const { orderBar } = this;
    const go = this.#go;
    this.#hasPointed ||= cell !== this.restedOn;
    [orderBar.pointed, this.#turned] = [cell, turned];
    if (!go || this.#pinned) return;
    this.lookAt();
    const move = this.#choicesAt(cell)[0]?.move;
    if (!move || go.ahead.has(move)) return;
    orderBar.run(async () => {
      if (orderBar.pointed !== cell || go !== this.#go) return;
      await this.#lookAhead(go, move);
      if (orderBar.pointed === cell) this.lookAt();
    });
  }

  /**
   * Dragging out of a destination sets the facing there.
   * @param {string} cell
   * @returns {import("/static/js/boards/grid/grid-view.js").CellDrag | null}
   */
  #drag(cell) {
    const { layout } = this.field;
    const moves = this.#go && !this.#pinned && cell !== this.cell ? movesTo(this.#go, cell) : [];
    if (!moves.length) return null;
    let facing = moves[0].facing;
    const index = () => moves.findIndex((it) => it.facing === facing);
    return {
      move: (at) => {
        const [x, y] = layout.centre(cell).map((it, axis) => at[axis] - it);
        facing = FACINGS[(Math.round(Math.atan2(x, -y) / (Math.PI / 2)) + 4 + layout.turns) % 4];
        this.#hover(cell, Math.max(index(), 0));
      },
      end: () =>
        this.orderBar.run(() => {
          const go = this.#go;
          if (go && index() >= 0) return this.#offer(cell, marches(go, moves[index()]));
          return this.#refuse([...moves[0].steps, facing]);
        }),
      cancel: () => this.#hover(null),
    };
  }

  /** @param {string} cell */
  async #pick(cell) {
    const [go, piece, pinned] = [this.#go, this.#piece, this.#pinned];
    if (pinned?.cell === cell) return this.give(pinned.choices[0].order);
    if (piece)
      return cell === piece.at ? this.begin() : this.give({ send: { piece: piece.id, to: cell } });
    this.#pinned = null;
    const choices = this.#choicesAt(cell);
    if (choices.length)
      return this.#offer(cell, choices, !this.orderBar.byFinger && !this.#isOwn(cell));
    const lying = ownPieces(this.field.scene).find((it) => it.at === cell && !it.moved);
    if (this.#isOwn(cell)) return this.takeCell(cell);
    if (lying) return this.takePiece(lying);
    this.draw();
    if (go?.can.no_shot[cell]) this.orderBar.say(go.can.no_shot[cell], "refused");
    else if (go) await this.#refuse(attempt(go, cell));
  }

  /**
   * A lone choice is made at once, unless it begins a melee. Others are put on the bar.
   * @param {string} cell
   * @param {Choice[]} choices
   */
  async #offer(cell, choices, sure = true) {
    if (sure && choices.length === 1 && !choices[0].melee) return this.give(choices[0].order);
    this.#pinned = { cell, choices };
    this.draw();
  }

  /** @param {string[]} steps A move that the preview does not list. */
  async #refuse(steps) {
    if (!this.#go) return;
    const { why } = await this.orderBar.preview({ move: moveOf(this.#go, steps) });
    this.orderBar.say(why ?? "That is beyond this go's reach (N12).", "refused");
  }

  #cancel() {
    if (!this.#pinned) return this.begin();
    this.#pinned = null;
    this.draw();
  }

  #nextCell() {
    const queue = this.#queue;
    const cell = queue[(queue.indexOf(this.#go?.cell ?? "") + 1) % queue.length];
    return cell && this.takeCell(cell);
  }

  #nextPiece() {
    const free = ownPieces(this.field.scene).filter((it) => !it.moved);
    const piece = free[free.findIndex((it) => it.id === this.#piece?.id) + 1];
    return piece ? this.takePiece(piece) : this.begin();
  }
}
