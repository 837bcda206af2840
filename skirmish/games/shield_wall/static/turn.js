// A side's turn. What is allowed, where a move ends and all odds come from the server's previews.

import { confirmed } from "/static/js/lib/dialogs.js";
import { button, el, fill, svg } from "/static/js/lib/dom.js";
import { keyed } from "/static/js/lib/keys.js";
import { percent } from "/static/js/lib/words.js";
import { Latest } from "/static/js/boards/common/latest.js";
import { listenToKeys } from "/static/js/boards/common/nudging.js";
import { bearing, distance } from "/static/js/boards/common/shapes.js";
import { armyList, blowOdds, killChance, leadersOf, unitCard } from "./cards.js";
import { after } from "./controls.js";
import { ORDERS } from "./field.js";

/** @import { BlowOdds, Move, MovePreview, Order, Refused, SceneUnit, SidePreview, UnitChoices } from "./wire.js" */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */

const PHASES = { leader: "Leader", movement: "Move", shooting: "Shoot", melee: "Melee" };
const COMMANDS = /** @type {Order["order"][]} */ (Object.keys(ORDERS));
const SAME_PLACE = 0.8; // Steps between two taps that make the second a confirmation.

export class Turn {
  /** @type {SidePreview | null} */
  #choices = null;
  #chosen = "";
  /** @type {Point | null} */
  #aim = null;
  /** @type {MovePreview | Refused | null} The preview of the move to the aim. */
  #plan = null;
  #manner = "";
  #asking = new Latest();
  #planning = new Latest();

  /** @param {import("./controls.js").ControlContext} context */
  constructor(context) {
    this.context = context;
    const { field, seat, side } = context;
    field.view.tool = {
      hover: (at) => this.#point(at),
      leave: () => this.#point(null),
      tap: (at, event) => this.#tap(at, event.pointerType === "touch"),
    };
    this.deafen = listenToKeys(
      (by) => {
        const from = this.#unit && (this.#aim ?? this.#unit.at);
        if (from) this.#point(by.map((it, axis) => it + from[axis]));
      },
      { Escape: () => this.#choose(""), Enter: () => this.#confirm() },
    );
    void this.#asking.ask(
      () => seat.preview({ side }),
      (choices) => {
        this.#choices = choices;
        // After a leader's order, the unit that was given it is ready to hand.
        const own = field.standing.filter((it) => it.side === side);
        this.#choose(own.find((it) => it.command && !choices?.units[it.id].move)?.id ?? "");
      },
    );
  }

  destroy() {
    this.#asking.drop();
    this.#planning.drop();
    this.deafen();
  }

  /** @returns {SceneUnit | undefined} */
  get #unit() {
    return this.context.field.scene.units[this.#chosen];
  }

  /** @returns {UnitChoices | undefined} What the chosen unit can do. */
  get #can() {
    return this.#choices?.units[this.#chosen];
  }

  get #pointed() {
    return this.#aim ? this.context.field.unitAt(this.#aim) : undefined;
  }

  /** @returns {BlowOdds | undefined} A unit that can still move goes at an enemy; an archer shoots. */
  get #shot() {
    const shoots = this.#unit?.archer || this.#can?.move || this.#manner === "throw";
    return shoots ? this.#can?.shots[this.#pointed?.id ?? ""] : undefined;
  }

  /** @returns {Move | null} */
  get #move() {
    const [unit, to] = [this.#unit, this.#aim];
    if (!unit || !to || this.#can?.move || this.#shot || this.#manner === "throw") return null;
    if (this.#pointed?.side === unit.side) return null;
    if (this.#manner === "turn") return { unit: unit.id, face: (bearing(unit.at, to) + 360) % 360 };
    return {
      unit: unit.id,
      to: [to[0], to[1]],
      face: this.#manner === "keep" ? unit.facing : undefined,
    };
  }

  /** @param {string} id */
  #choose(id) {
    [this.#chosen, this.#manner] = [id, ""];
    this.#point(null);
    this.#showBar();
  }

  /** @param {Point | null} at */
  #point(at) {
    this.#aim = at;
    const move = this.#move;
    if (move) {
      void this.#planning.ask(
        () => this.context.seat.preview({ move }),
        (plan) => {
          this.#plan = plan;
          this.#show();
        },
      );
    } else {
      this.#planning.drop();
      this.#plan = null;
      this.#show();
    }
  }

  /**
   * @param {Point} at
   * @param {boolean} finger
   */
  #tap(at, finger) {
    const unit = this.context.field.unitAt(at);
    if (unit?.side === this.context.side)
      return this.#choose(unit.id === this.#chosen ? "" : unit.id);
    const again = this.#aim && distance(at, this.#aim) < SAME_PLACE;
    if (!finger || !again) this.#point(at);
    if (!finger || again) this.#confirm();
  }

  #confirm() {
    const [shot, move] = [this.#shot, this.#move];
    if (shot) void this.#shoot([shot]);
    else if (move) void this.context.seat.answer({ move });
  }

  /**
   * Shoot, once the player has agreed to forfeit the moves of those who are not shooting (W5).
   * @param {BlowOdds[]} blows
   */
  async #shoot(blows) {
    const { field, seat } = this.context;
    const names = Object.entries(this.#choices?.units ?? {})
      .filter(([id, can]) => !can.move && !blows.some((it) => it.unit === id))
      .map(([id]) => field.scene.units[id].name);
    const warning = `Shooting ends your army's movement (W5). Yet to move: ${names.join(", ")}.`;
    if (names.length && !(await confirmed("Shoot now?", warning, "Shoot"))) return;
    await seat.answer({ shoot: blows.map(({ unit, target }) => ({ unit, target })) });
  }

  #show() {
    if (!this.#choices) return;
    const { field, panel } = this.context;
    const { scene } = field;
    const [unit, can, plan, pointed] = [this.#unit, this.#can, this.#plan, this.#pointed];
    const move = plan?.why === null ? plan : null;
    const ghost = unit && move && { ...unit, at: move.at, facing: move.facing };
    const melees = move?.melees ?? can?.melees ?? [];
    const shots = Object.values(can?.shots ?? {});
    const blows = this.#shot ? [this.#shot] : melees.flatMap((it) => [it.ours, it.theirs]);
    const going =
      ghost &&
      `${distance(unit.at, ghost.at).toFixed(1)} steps${move.halved ? ", at half pace" : ""}`;
    fill(
      field.marks,
      unit && unit.archer && !unit.shot && field.outline(unit, "range", can?.range),
      unit && field.outline(unit, "chosen"),
      shots.flatMap((it) => [
        field.outline(scene.units[it.target], "target"),
        field.caption(scene.units[it.target], killChance(it)),
      ]),
      melees.map((it) => field.outline(scene.units[it.ours.target], "target")),
      ghost &&
        going && [
          svg("path", { class: "way", d: `M${unit.at}L${ghost.at}` }),
          svg("g", { class: "ghost" }, field.base(ghost)),
          field.caption(ghost, going),
        ],
    );
    const objection = plan?.why ?? can?.move;
    const card = unit ?? pointed;
    fill(
      panel,
      card && unitCard(scene, card),
      objection && el("p", { class: "objection" }, objection),
      blows.map((it) => blowOdds(scene, it)),
      unit && !blows.length && this.#orders(unit),
      unit && scene.phase === "leader" && blows.length > 0 && !plan && this.#orders(unit),
      unit && pointed && pointed !== unit && unitCard(scene, pointed),
      !card && [
        el("p", { class: "dim" }, "Pick a unit to order, move or shoot with."),
        ...this.#challenges(),
        ...armyList(scene),
      ],
    );
  }

  /** @param {SceneUnit} unit */
  #orders(unit) {
    const { field, seat } = this.context;
    if (unit.archer || field.scene.phase !== "leader") return null;
    const buttons = COMMANDS.map((order) => {
      const { name, key, effect } = ORDERS[order];
      const why = this.#can?.commands[order];
      const give = () => seat.answer({ command: { unit: unit.id, order } });
      return el(
        "div",
        { class: "offer" },
        keyed(name, key, give, { disabled: Boolean(why) }),
        el("small", {}, why ?? effect),
      );
    });
    return el("section", {}, el("div", { class: "eyebrow" }, "The leader's order"), buttons);
  }

  #challenges() {
    const { field, seat, side } = this.context;
    if (field.scene.phase !== "leader") return [];
    return leadersOf(field.scene, side).flatMap(({ rank, name }) => {
      const { why, odds } = this.#choices?.challenges[rank] ?? {};
      if (!odds) return [];
      const told = `Kills their chief ${percent(odds.defender)}, dies ${percent(odds.challenger)}, both die ${percent(odds.both)}, neither ${percent(odds.neither)}`;
      const issue = button(`${name} challenges`, () => seat.answer({ challenge: rank }), {
        disabled: Boolean(why),
      });
      return [el("div", { class: "offer challenge" }, issue, el("small", {}, why ?? told))];
    });
  }

  #showBar() {
    const { field, bar, seat, side } = this.context;
    const { scene } = field;
    const all = this.#choices?.units ?? {};
    const ids = Object.keys(all);
    const free = ids.filter((id) => !all[id].move);
    // Each unit's best shot.
    const volley = ids.flatMap((id) =>
      Object.values(all[id].shots)
        .sort((a, b) => b.mean - a.mean)
        .slice(0, 1),
    );
    const anyKill = percent(1 - volley.reduce((none, it) => none * it.losses[0], 1));
    /** @type {(name: string, letter: string, manner: string, open: unknown) => HTMLElement} */
    const toggle = (name, letter, manner, open) => {
      const flip = () => {
        this.#manner = this.#manner === manner ? "" : manner;
        this.#point(this.#aim);
        this.#showBar();
      };
      return keyed(name, letter, flip, {
        "aria-pressed": String(this.#manner === manner),
        hidden: !open,
      });
    };
    const moves = free.includes(this.#chosen);
    const throws = moves && !this.#unit?.archer && Object.keys(this.#can?.shots ?? {}).length;
    const phases = Object.entries(PHASES).map(([id, name]) =>
      el("li", { "aria-current": id === scene.phase && "step" }, name),
    );
    fill(
      bar,
      el("ol", { "aria-label": "Phase" }, phases),
      keyed("Next", "n", () => this.#choose(after(ids, this.#chosen)), {
        title: "Pick the next unit. The arrows point, and Enter confirms.",
      }),
      toggle("Keep facing", "k", "keep", moves),
      toggle("Turn only", "t", "turn", moves),
      toggle("Throw spears", "p", "throw", throws),
      keyed("Advance all", "v", () => seat.answer({ advance: { units: free } }), {
        disabled: !free.length,
        hidden: moves,
      }),
      keyed(
        volley.length ? `Shoot all (${anyKill})` : "Shoot all",
        "s",
        () => this.#shoot(volley),
        {
          disabled: !volley.length,
          hidden: moves,
          title:
            "Each takes its best shot, which ends movement. The chance is of at least one kill.",
        },
      ),
      keyed("End turn", "e", () => seat.answer({ end_turn: side }), {
        kind: "primary",
        title: "Fight the melee, and pass the turn",
      }),
    );
  }
}
