// Events, acted out on the table. Moves, blows and falls give way almost at once, so that a squad
// acts together, and `Cues` keeps each figure's own in order. Greater events have the table alone.

import { settings } from "/static/js/lib/settings.js";
import { sound } from "/static/js/lib/sound.js";
import { Animations } from "/static/js/boards/common/animations.js";
import { bearing, distance, towards } from "/static/js/boards/common/shapes.js";
import { monsterName } from "../account.js";
import { Cues } from "./cues.js";
import { Effects } from "./effects.js";
import { spoken } from "./minds.js";
import { Moves } from "./moves.js";

/** @import { AbilityEvent, AnyEvent, AttackEvent, MoveEvent } from "../wire.js" */
/** @import { Sound } from "/static/js/lib/sound.js" */
/** @typedef {import("/static/js/boards/common/shapes.js").Point} Point */
/** @typedef {import("./token.js").Token} Token */

const STAGGER = 90; // Between one blow of a squad and the next.

/** @extends {Animations<AnyEvent>} */
export class TableAnimations extends Animations {
  #cues = new Cues(() => this.view.scene);
  #effects;
  #moves;

  /**
   * @param {import("./table-view.js").TableView} view
   * @param {Map<string, Token>} tokens
   * @param {SVGGElement} layer
   * @param {HTMLElement} herald
   */
  constructor(view, tokens, layer, herald) {
    super();
    this.view = view;
    this.tokens = tokens;
    this.#effects = new Effects(view, layer, herald);
    this.#moves = new Moves(this, this.#effects);
  }

  /**
   * @param {AnyEvent} event
   * @param {number} pace
   */
  async play(event, pace) {
    this.#effects.pace = pace;
    if (pace || event.type === "frame") await super.play(event, pace);
  }

  /** @type {import("/static/js/boards/common/animations.js").Acts<AnyEvent>} */
  acts = {
    frame: () => this.#cues.over(),
    move: (event) => this.#move(event),
    attack: (event) => this.#attack(event),
    harmed: (event) => this.#cue(event.figure, (it) => this.#wound(it, event, 90)),
    "duel-wound": (event) => this.#cue(event.figure, (it) => this.#wound(it, event, 90)),
    fell: ({ figure }) => this.#cue(figure, (it) => this.#fall(it)),
    healed: ({ figure, health, amount }) =>
      this.#cue(figure, (token) => {
        token.showHealth(health);
        this.#effects.ring(token.rest.at, token.figure.radius * 2, "healing");
        return this.#say(token, `+${amount}`, "healing", "heal");
      }),
    ability: (event) => this.#cast(event),
    became: ({ figure }) => this.#remark(figure, "transformed", "magic", "spell"),
    favoured: ({ favoured }) => this.#remark(favoured, "favoured", "gain", "heal"),
    disengage: ({ figure, caught }) => this.#remark(figure, caught ? "caught" : "slips away"),
    slowed: ({ figure }) => this.#remark(figure, "slowed"),
    "hoard-taken": ({ figure }) => this.#remark(figure, "takes the hoard", "gain", "coins"),
    "got-away": ({ figure }) => this.#remark(figure, "gets away", "gain"),
    "terrain-made": ({ at, radius }) => this.#effects.ring(at, radius, "spell"),
    "terrain-cleared": ({ at, radius }) => this.#effects.ring(at, radius, "blow"),
    challenge: ({ challenger, chief }) =>
      this.#announce(`${challenger} challenges ${chief}`, "horn"),
    exchange: () => {
      sound("parry");
      return this.pause(600);
    },
    "monster-state": ({ figure, state, why }) => {
      const news = `${monsterName(this.view.scene, figure)} is ${spoken(state)}`;
      return this.#announce(why ? `${news}: ${why}` : news, "roar", figure);
    },
    quarry: ({ target }) => this.#singleOut(target, "hunted"),
    seized: ({ target }) => this.#singleOut(target, "seized", "critical"),
    devoured: ({ target }) => this.#singleOut(target, "devoured", "roar"),
    marked: async ({ figure, name, at }) => {
      await this.#alone(figure, at);
      this.#remark(figure, `readies ${name}`, "damage", "roar");
      this.#effects.ring(at, 5, "blow");
      await this.pause(680);
    },
    plundered: ({ side, lair, coins }) =>
      this.#announce(`${this.view.scene.sides[side].name} plunder ${coins} coins`, "coins", lair),
    routed: ({ side }) => this.#announce(`${this.view.scene.sides[side].name} rout`, "horn"),
  };

  /** @param {Point[]} places */
  #show(...places) {
    return this.view.follow(places, this.pace);
  }

  /**
   * Give a figure something to do when it is free, and give way.
   * @param {string} figure
   * @param {(token: Token) => unknown} act
   */
  #cue(figure, act) {
    const token = this.tokens.get(figure);
    if (token) void this.#cues.add(token, () => act(token));
  }

  /**
   * Wait until the table is still and a figure is in view, and give its token.
   * @param {string} figure
   * @param {Point[]} places To have in view as well.
   */
  async #alone(figure, ...places) {
    await Promise.all([...this.tokens.values()].map((it) => this.#cues.free(it)));
    const token = this.tokens.get(figure);
    if (token) await this.#show(token.rest.at, ...places);
    return token;
  }

  /** @param {MoveEvent} event */
  async #move(event) {
    const token = this.tokens.get(event.figure);
    if (!token) return;
    if (event.how === "fly" || event.airborne !== token.figure.airborne) {
      await this.#alone(event.figure, ...event.path);
      return this.#moves.fly(token, event);
    }
    void this.#show(token.rest.at, ...event.path);
    this.#cue(event.figure, () =>
      event.how === "teleport" ? this.#moves.leap(token, event) : this.#moves.slide(token, event),
    );
  }

  /** @param {AttackEvent} event */
  async #attack(event) {
    const [token, target] = [this.tokens.get(event.figure), this.tokens.get(event.target)];
    if (!token || !target) return;
    await this.#show(token.rest.at, target.rest.at);
    const strike = async () => {
      await target.sliding?.done;
      if (event.weapon === "melee") return this.#lunge(token, target);
      return this.#loose(token, target, event);
    };
    const struck = this.#cues.add(token, strike);
    void this.#cues.add(target, () => this.#land(token, target, event), struck);
    await this.pause(STAGGER);
  }

  /**
   * Draw back, and strike. Resolves as the blow arrives.
   * @param {Token} token
   * @param {Token} target
   */
  async #lunge(token, target) {
    const way = bearing(token.rest.at, target.rest.at);
    this.#jolt(token, way, [0, -0.25, 0.7, 0.3, 0], 380);
    sound("swing");
    await this.pause(170);
    this.#effects.slash(target.rest.at, way, Math.max(token.figure.radius, 1.3));
  }

  /**
   * @param {Token} token
   * @param {Token} target
   * @param {AttackEvent} event
   */
  #loose(token, target, { weapon, hit }) {
    const [from, to] = [token.rest.at, target.rest.at];
    const way = bearing(from, to);
    this.#jolt(token, way, [0, -0.25, 0], 220);
    sound(weapon === "bow" ? "bow" : "spell");
    const wide = towards(to, way + 50, target.figure.radius + 1);
    return this.#effects.missile(from, hit ? to : wide, weapon);
  }

  /**
   * @param {Token} token
   * @param {Token} target
   * @param {AttackEvent} event
   */
  #land(token, target, event) {
    const way = bearing(token.rest.at, target.rest.at);
    if (event.hit) return this.#wound(target, event, way);
    this.#jolt(target, way + 90, [0, 0.35, 0], 260);
    return this.#say(target, "miss", "word", event.weapon === "melee" ? "parry" : undefined);
  }

  /**
   * @param {Token} token
   * @param {{health: number, dealt: number, critical?: boolean}} harm
   * @param {number} way That the blow went.
   */
  #wound(token, { health, dealt, critical }, way) {
    const { at } = token.rest;
    const size = Math.min(Math.max(token.figure.radius, 1.2), 2);
    token.showHealth(health);
    this.#effects.sparks(at, way, critical ? size * 1.6 : size, dealt ? "blood" : "steel");
    if (!dealt) return this.#say(token, "no harm", "word", "parry");
    this.#jolt(token, way, [0, critical ? 0.7 : 0.4, -0.1, 0], 260);
    this.#effects.ring(at, token.figure.radius * 1.6, "blow");
    if (!critical) return this.#say(token, `−${dealt}`, "damage", "hit");
    this.#effects.shake(4);
    return this.#say(token, `−${dealt}!`, "critical", "critical");
  }

  /** @param {Token} token */
  async #fall(token) {
    const isGreat = token.figure.radius >= 2;
    const duration = isGreat ? 900 : 420;
    const topple = { scale: [1, 1.15, 0.7, 0.6], rotate: ["0deg", "-12deg", "85deg", "90deg"] };
    const frames = { opacity: [1, 1, 0.9, 0], ...(settings.reducedMotion ? {} : topple) };
    token.body.animate(frames, duration * this.pace);
    token.node.classList.add("fallen");
    sound(isGreat ? "roar" : "fall");
    await this.pause(duration * 0.6);
    this.#effects.ring(token.rest.at, token.figure.radius * 2.2, "dust");
    if (isGreat) this.#moves.thud(token);
    await this.pause(duration * 0.4);
  }

  /** @param {AbilityEvent} event */
  async #cast({ figure, target, at, name, spell, sweep, kind }) {
    const aimed = () => at ?? this.tokens.get(target ?? "")?.rest.at;
    const first = aimed();
    const token = await this.#alone(figure, ...(first ? [first] : []));
    if (!token) return;
    const user = { at: token.rest.at, radius: token.figure.radius };
    const aim = aimed() ?? user.at;
    const isFar = distance(user.at, aim) > user.radius;
    const way = isFar ? bearing(user.at, aim) : token.rest.facing;
    this.#effects.ring(user.at, user.radius + 3, "spell", kind);
    await this.#say(token, name, "magic", spell ? "spell" : "swing");
    await this.pause(160);
    if (isFar && !sweep?.cone && !sweep?.line) {
      await this.#effects.missile(user.at, aim, "magic", kind);
    }
    if (!sweep) return void (isFar && this.#effects.ring(aim, 3.5, "spell", kind));
    this.#effects.blast(sweep, user, aim, way, kind);
    if (kind) sound("blast");
    await this.pause(520);
  }

  /**
   * @param {string} figure
   * @param {string} word
   * @param {Sound} [heard]
   */
  async #singleOut(figure, word, heard) {
    const token = await this.#alone(figure);
    if (!token) return;
    this.#effects.snare(token.rest.at, token.figure.radius * 5);
    await this.#say(token, word, "damage", heard);
    await this.pause(400);
  }

  /**
   * @param {string} text
   * @param {Sound} heard
   * @param {string} [monster]
   */
  async #announce(text, heard, monster = "") {
    const token = await this.#alone(monster);
    if (token) this.#effects.ring(token.rest.at, token.figure.radius * 3, "blow");
    this.#effects.announce(text);
    sound(heard);
    await this.pause(900);
  }

  /**
   * @param {string} figure
   * @param {string} text
   * @param {Sound} [heard]
   */
  #remark(figure, text, className = "word", heard = undefined) {
    this.#cue(figure, (token) => this.#say(token, text, className, heard));
  }

  /**
   * @param {Token} token
   * @param {string} text
   * @param {string} className
   * @param {Sound} [heard]
   */
  #say(token, text, className, heard) {
    this.#effects.words(towards(token.rest.at, 90, token.figure.radius / 2), text, className);
    if (heard) sound(heard);
    return this.pause(150);
  }

  /**
   * Rock a figure to and fro, and leave it where it was.
   * @param {Token} token
   * @param {number} way
   * @param {number[]} steps
   * @param {number} duration
   */
  #jolt(token, way, steps, duration) {
    if (settings.reducedMotion) return;
    // A token is drawn in hundredths of its base, with y running down.
    const places = steps.map((it) => towards([0, 0], -way, (it * 50) / token.figure.radius));
    const translate = places.map(([x, y]) => `${x}px ${y}px`);
    token.body.animate({ translate }, duration * this.pace);
  }
}
