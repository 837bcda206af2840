// The warband being built. A change shows at once; the server then names, prices and checks it.

import { call } from "/static/js/lib/api.js";
import { loadPackArt } from "/static/js/lib/art.js";
import { toast } from "/static/js/lib/dialogs.js";
import { recall, remember } from "/static/js/lib/memory.js";
import { capital } from "/static/js/lib/words.js";
import { byId } from "../camp/parts.js";

/** @import { Offer, OfferedFaction, OfferedKit, OfferedUnit, Plan, PlannedFigure, Review } from "./wire.js" */

/** No game has this name, so its memory is the builder's own. */
const MEMORY = "/builder";

export class Draft {
  /** @type {Offer} */
  offer = { factions: [], slots: {}, mods: {} };
  /** For a plan that is begun afresh. */
  name = "";
  /** @type {Review | null} The last that came, which is of the plan as it is unless `busy`. */
  review = null;
  /** @type {number | null} The place of the figure whose kit is being chosen. */
  fitting = null;
  busy = false;
  #asked = 0;

  /**
   * @param {() => void} redraw
   * @param {string} [league] The API's path for a league's player, whose mods and budget are fixed.
   */
  constructor(redraw, league) {
    this.redraw = redraw;
    this.league = league;
    this.memory = league ? `${MEMORY}/${league}` : MEMORY;
    /** @type {string[]} */
    this.mods = recall(this.memory, "mods") ?? [];
    /** @type {Record<string, Plan>} By faction, so that a look at another loses nothing. */
    this.plans = recall(this.memory, "plans") ?? {};
    /** @type {string} */
    this.factionId = recall(this.memory, "faction") ?? "";
  }

  /** Begin from the warband that the league has, unless another is half built. */
  async useLeague() {
    const base = `${this.league}/builder`;
    /** @type {[Offer, Plan, void]} */
    const [offer, plan] = await Promise.all([
      call(`${base}/offer`),
      call(`${base}/plan`),
      loadPackArt(`${this.league}/art`),
    ]);
    [this.offer, this.name] = [offer, plan.name];
    this.plans[plan.faction] ??= plan;
    await this.choose(this.factionId || plan.faction);
  }

  /** @returns {OfferedFaction} */
  get faction() {
    return byId(this.offer.factions, this.factionId) ?? this.offer.factions[0];
  }

  get plan() {
    const { id, budget, units } = this.faction;
    const figures = [fresh(units[0].id)];
    return (this.plans[id] ??= { faction: id, name: this.name, budget, figures });
  }

  /** @param {PlannedFigure} figure */
  unitOf(figure) {
    return /** @type {OfferedUnit} */ (byId(this.faction.units, figure.unit));
  }

  /** @param {PlannedFigure} figure */
  kitOf(figure) {
    return this.faction.kit.filter((it) => figure.kit.includes(it.id));
  }

  /** @param {string[]} mods */
  async useMods(mods) {
    const query = new URLSearchParams(mods.map((id) => ["mod", id]));
    this.offer = await call(`builder/offer?${query}`);
    await loadPackArt(`art?${query}`);
    this.mods = mods;
    await this.change(() => {});
  }

  /** @param {File} file */
  async open(file) {
    const opened = { name: file.name, text: await file.text(), mods: this.mods };
    /** @type {Plan} */
    const plan = await call("builder/open", opened);
    const faction = byId(this.offer.factions, plan.faction);
    if (!faction || plan.figures.some((it) => !isOffered(faction, it))) {
      throw new Error(`“${file.name}” has figures or kit that the builder does not offer.`);
    }
    this.plans[plan.faction] = plan;
    await this.choose(plan.faction);
  }

  /** @param {string} faction */
  choose(faction) {
    this.review = this.fitting = null;
    return this.change(() => (this.factionId = faction));
  }

  /** @param {string[]} units */
  startOver(units) {
    this.fitting = null;
    return this.change(() => (this.plan.figures = units.map(fresh)));
  }

  /** @param {OfferedUnit} unit A hero takes the last one's place, name and what fits of its kit. */
  add(unit) {
    const { figures } = this.plan;
    const order = this.faction.units.map((it) => it.id);
    const hero = unit.role === "hero" && figures.find((it) => this.unitOf(it).role === "hero");
    return this.#rearrange(() => {
      if (hero) {
        hero.kit = this.kitOf(hero).flatMap((it) => (it.fits.includes(unit.id) ? [it.id] : []));
        hero.unit = unit.id;
      } else figures.push(fresh(unit.id));
      figures.sort((one, other) => order.indexOf(one.unit) - order.indexOf(other.unit));
    });
  }

  /** @param {number} at */
  remove(at) {
    return this.#rearrange(() => this.plan.figures.splice(at, 1));
  }

  /**
   * @param {PlannedFigure} figure
   * @param {OfferedKit} item It takes the place of whatever filled its slots.
   * @param {boolean} worn
   */
  dress(figure, item, worn) {
    const kept = this.kitOf(figure).filter(
      (it) => !it.slots.some((slot) => item.slots.includes(slot)),
    );
    return this.change(() => (figure.kit = [...kept, ...(worn ? [item] : [])].map((it) => it.id)));
  }

  /** @param {() => unknown} edit */
  #rearrange(edit) {
    const fitted = this.plan.figures[this.fitting ?? -1];
    return this.change(() => {
      edit();
      const at = this.plan.figures.indexOf(fitted);
      this.fitting = at < 0 ? null : at;
    });
  }

  /** @param {() => unknown} edit */
  async change(edit) {
    edit();
    const { plan, faction, mods } = this;
    plan.figures = plan.figures.filter((it) => isOffered(faction, it)); // A mod may have gone.
    // Before the review, so that a reload while it is on its way loses nothing.
    remember(this.memory, "plans", this.plans);
    remember(this.memory, "faction", faction.id);
    remember(this.memory, "mods", mods);
    const asked = ++this.#asked;
    this.busy = true;
    this.redraw();
    /** @type {Review | null} */
    const review = await (
      this.league
        ? call(`${this.league}/builder/review`, { plan })
        : call("builder/review", { plan, mods })
    ).catch(complain);
    if (asked !== this.#asked) return;
    review?.plan.figures.forEach(({ name }, at) => (plan.figures[at].name = name));
    [this.review, this.busy] = [review, false];
    remember(this.memory, "plans", this.plans);
    this.redraw();
  }
}

/** @param {Error} error */
export function complain(error) {
  toast(capital(error.message));
  return null;
}

/** @type {(unit: string) => PlannedFigure} */
const fresh = (unit) => ({ unit, name: "", kit: [] });

/** @type {(faction: OfferedFaction, figure: PlannedFigure) => boolean} */
const isOffered = ({ units, kit }, figure) =>
  Boolean(byId(units, figure.unit)) && figure.kit.every((id) => byId(kit, id));
