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
   * @param {import("./order-bar.js").Desk} desk
   * @param {string} side
   */
  constructor(desk, side) {
    this.desk = desk;
    this.field = desk.field;
    this.side = side;
    this.restedOn = desk.pointed;
    /** @type {import("/static/js/boards/grid/grid-view.js").CellTool} */
    this.tool = {
      pick: (cell) => desk.run(() => this.#pick(cell)),
      hover: (cell) => this.#hover(cell),
      drag: (cell) => this.#drag(cell),
      keys: {
        Escape: () => desk.run(() => this.#cancel()),
        n: () => desk.run(() => this.#nextCell()),
        p: () => desk.run(() => this.#nextPiece()),
        r: () => this.#hover(desk.pointed, this.#turned + 1),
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
    const { desk, field } = this;
    const can = await desk.preview({ cell: { cell, lines } });
    if (!("moves" in can)) return desk.say(can.why, "refused");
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
    const reply = await this.desk.preview({ move: moveOf(go, move.steps) });
    if (reply.why === null) go.ahead.set(move, reply);
  }

  /** @param {ScenePiece} piece */
  async takePiece(piece) {
    const can = await this.desk.preview({ piece: piece.id });
    if (can.why !== null) return this.desk.say(can.why, "refused");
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
    if (!lost.length || (await confirmed(title, warning, yes))) this.desk.give(order);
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
      : this.desk.give({ charge: { cell: go.cell } });
  }

  draw() {
    const { desk } = this;
    const [go, piece, pinned] = [this.#go, this.#piece, this.#pinned];
    const cancel = desk.button("Cancel", "", () => this.#cancel(), { title: "Esc" });
    const end = desk.button("End turn", "E", () => this.give({ end_turn: this.side }), {
      kind: this.field.scene.waiting.length ? "" : "primary",
    });
    let orders = [...(go ? goButtons(this, go) : [gap()]), end];
    if (piece) orders = [errandButton(this, piece, "G"), cancel, gap(), end];
    if (pinned) {
      const friends = pinned.cell !== go?.cell && this.#isOwn(pinned.cell);
      const take =
        friends && desk.button(`Act with ${pinned.cell}`, "", () => this.takeCell(pinned.cell));
      orders = [...choiceButtons(this, pinned.choices), take, gap(), cancel];
    }
    desk.offer(orders, go && goTools(this, go), trainList(this, piece?.id));
    fill(desk.queue, queueChips(this, this.#queue));
    this.lookAt();
  }

  /**
   * Draw the marks, the odds and the prompt.
   * @param {Choice} [favourite] One of the pinned choices.
   */
  lookAt(favourite) {
    const { desk, field } = this;
    const { scene, layout } = field;
    const [go, piece] = [this.#go, this.#piece];
    const cell = this.#pinned?.cell ?? desk.pointed;
    const all = this.#pinned?.choices ?? this.#choicesAt(cell);
    const choices = favourite ? [favourite, ...all.filter((it) => it !== favourite)] : all;
    const acts = go && !go.can.why && (choices[0]?.order ?? { skip: go.cell });
    const lost = acts ? forfeitedBy(scene, acts) : [];
    const queue = queueMarks(field, this.#queue, lost);
    const card = oddsCard(choices);
    fill(desk.odds, card);
    if (card) desk.odds.closest(".panel")?.scrollTo(0, 0);
    if (go) {
      const chosen = choices.length ? choiceMarks(field, go, choices[0]) : [];
      field.mark(reachMarks(field, go), [...queue, ...chosen, ...targetMarks(field, go)]);
      const refusal = go.can.why ?? (this.#hasPointed && cell && go.can.no_shot[cell]);
      if (choices.length) desk.say(...choiceWords(go, choices, Boolean(this.#pinned), lost));
      else if (refusal) desk.say(refusal, "refused");
      else desk.say(...goWords(scene, go, lost));
    } else if (piece) {
      const reach = piece.reach.map((it) => mark(layout, it, "square", "reach"));
      field.mark([piece.at && mark(layout, piece.at, "square", "chosen"), ...reach], queue);
      desk.say(pieceWords(scene, piece));
    } else {
      field.mark();
      desk.say("Every cell has had its go. Send any couriers and wagons, and end the turn.");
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
    const { desk } = this;
    const go = this.#go;
    this.#hasPointed ||= cell !== this.restedOn;
    [desk.pointed, this.#turned] = [cell, turned];
    if (!go || this.#pinned) return;
    this.lookAt();
    const move = this.#choicesAt(cell)[0]?.move;
    if (!move || go.ahead.has(move)) return;
    desk.run(async () => {
      if (desk.pointed !== cell || go !== this.#go) return;
      await this.#lookAhead(go, move);
      if (desk.pointed === cell) this.lookAt();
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
        this.desk.run(() => {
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
      return this.#offer(cell, choices, !this.desk.byFinger && !this.#isOwn(cell));
    const lying = ownPieces(this.field.scene).find((it) => it.at === cell && !it.moved);
    if (this.#isOwn(cell)) return this.takeCell(cell);
    if (lying) return this.takePiece(lying);
    this.draw();
    if (go?.can.no_shot[cell]) this.desk.say(go.can.no_shot[cell], "refused");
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
    const { why } = await this.desk.preview({ move: moveOf(this.#go, steps) });
    this.desk.say(why ?? "That is beyond this go's reach (N12).", "refused");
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
