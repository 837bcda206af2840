// The referee's tab: corrections to coins, figures and artifacts, and rolling back.

import { Refused, call, gamePath } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { confirmed, toast } from "/static/js/lib/dialogs.js";
import { el, fill } from "/static/js/lib/dom.js";
import { capital } from "/static/js/lib/words.js";
import { clearFields, field, form, menu, submit, typed } from "./correct-fields.js";
import { kitForms } from "./correct-kit.js";
import { byId, control, note, table } from "./parts.js";

/** @import { CampaignReport, Corrected, Correction, CorrectionChoices, LedgerLine, Rollback, WarbandReport } from "../wire.js" */
/** @typedef {import("./parts.js").Camp} Camp */
/** @typedef {import("/static/js/game/seat.js").SeatClient} SeatClient */

/** @type {WeakMap<CampaignReport, CorrectionChoices>} The server's choices for each report, so a redraw is at once. */
const known = new WeakMap();

/** @param {Camp} camp */
export function correctTab(camp) {
  const root = el("div", { class: "corrections" });
  const choices = known.get(camp.report);
  if (choices) return fill(root, correctionForms(camp, choices));
  call(`${gamePath(camp.seat.state.name)}/corrections`).then(
    (/** @type {CorrectionChoices} */ found) => {
      known.set(camp.report, found);
      fill(root, correctionForms(camp, found));
    },
    (error) => {
      if (!(error instanceof Refused)) throw error;
      fill(root, note("close", capital(error.message)));
    },
  );
  return root;
}

/**
 * @param {Camp} camp
 * @param {CorrectionChoices} choices
 */
function correctionForms(camp, choices) {
  const { report } = camp;
  const warband = byId(report.warbands, typed(camp, "warband")) ?? camp.mine ?? report.warbands[0];
  const limits = { maxlength: choices.longest_note, placeholder: "Why? The ledger will say" };
  return [
    el(
      "div",
      { class: "fields" },
      menu(camp, "warband", "Warband", names(report.warbands), warband.id).node,
      field(camp, "note", "Note", limits),
      el("a", { class: "button", href: "/referee" }, art("icon", "dice"), "Referee's table"),
    ),
    el(
      "div",
      { class: "forms" },
      coinsForm(camp, warband),
      addForm(camp, warband, choices),
      figureForm(camp, warband, choices),
      kitForms(camp, warband, choices, (it) => correct(camp, { warband: warband.id, ...it })),
      artifactForm(camp, choices),
      rollbackForm(camp, choices),
    ),
    record(report),
  ];
}

/**
 * @param {Camp} camp
 * @param {WarbandReport} warband
 */
function coinsForm(camp, warband) {
  const amount = { type: "number", required: true, placeholder: "20, or -20" };
  const send = () => correct(camp, { warband: warband.id, coins: Number(typed(camp, "coins")) });
  return form("coins", "Coins", `${warband.name}: ${warband.coins} coins`, send, [
    field(camp, "coins", "Coins to give or take", amount),
    submit("Correct coins"),
  ]);
}

/**
 * @param {Camp} camp
 * @param {WarbandReport} warband
 * @param {CorrectionChoices} choices
 */
function addForm(camp, warband, choices) {
  const unit = menu(camp, "unit", "Unit", choices.units[warband.id]);
  const send = () => correct(camp, { warband: warband.id, add: unit.value });
  return form("flag", "A new figure", "It joins free of charge", send, [
    unit.node,
    submit("Add figure"),
  ]);
}

/**
 * @param {Camp} camp
 * @param {WarbandReport} warband
 * @param {CorrectionChoices} choices
 */
function figureForm(camp, warband, choices) {
  const dead = warband.dead.map((it) => ({ ...it, condition: "dead" }));
  const all = [...warband.figures, ...dead];
  const labels = all.map((it) => [it.id, `${it.name} (${it.unit_name}, ${it.condition})`]);
  const chosen = menu(camp, "figure", "Figure", Object.fromEntries(labels));
  const figure = byId(all, chosen.value);
  if (!figure) return null;
  const { id, name, kills } = figure;
  const words = figure.role === "hero" ? ["fit", "wounded"] : ["fit", "resting", "dead"];
  const states = Object.fromEntries([...words, figure.condition].map((it) => [it, capital(it)]));
  const condition = menu(camp, `condition ${id}`, "Condition", states, figure.condition);
  const details = () => ({
    warband: warband.id,
    name: typed(camp, `name ${id}`) || null,
    kills: Number(typed(camp, `kills ${id}`) || kills),
  });
  const send = () =>
    correct(camp, {
      ...details(),
      figure: id,
      condition: /** @type {Correction["condition"]} */ (condition.value),
    });
  const remove = async () => {
    const warning = `${name} will be struck off, as if never in the warband.`;
    if (await confirmed("Remove a figure?", warning, "Strike off")) {
      await correct(camp, { warband: warband.id, remove: id });
    }
  };
  return form("shield", "A figure", "Change, remove or bring back", send, [
    chosen.node,
    field(camp, `name ${id}`, "Name", { value: name, maxlength: choices.longest_name }),
    condition.node,
    field(camp, `kills ${id}`, "Kills", { type: "number", min: 0, value: kills }),
    el(
      "div",
      { class: "actions" },
      control("remove", "Remove", remove, { kind: "danger" }),
      figure.condition === "dead" &&
        control("bring back", "Bring back", () => correct(camp, { ...details(), bring_back: id })),
      submit("Correct figure"),
    ),
  ]);
}

/**
 * @param {Camp} camp
 * @param {CorrectionChoices} choices
 */
function artifactForm(camp, choices) {
  const chosen = menu(camp, "artifact", "Artifact", names(camp.report.artifacts));
  const artifact = byId(camp.report.artifacts, chosen.value);
  if (!artifact) return null;
  const to = menu(camp, "to", "Goes to", choices.places[artifact.id]);
  const send = () => correct(camp, { artifact: artifact.id, to: to.value });
  return form("lair", "An artifact", `Now with: ${artifact.holder_name}`, send, [
    chosen.node,
    to.node,
    submit("Move artifact"),
  ]);
}

/**
 * @param {Camp} camp
 * @param {CorrectionChoices} choices
 */
function rollbackForm(camp, { battles, out_of_reach: lacking }) {
  const { battles: fought, next } = camp.report;
  const label = (/** @type {number} */ at) => [at, `${at}. ${(fought[at - 1] ?? next).name}`];
  const titles = Object.fromEntries(battles.map(label));
  const battle = menu(camp, "battle", "To the start of", titles, String(battles.at(-1)));
  const send = async () => {
    const warning = "Everything since is taken back, and kept as another saved game.";
    if (!(await confirmed(`Go back to battle ${battle.value}?`, warning, "Go back"))) return;
    await rule(
      camp,
      "rollback",
      { battle: Number(battle.value), note: why(camp) },
      (/** @type {Rollback} */ done) => {
        const older = done.older_content ? " The content of that time is back too." : "";
        return `Rolled back. What it replaced is saved as “${done.copy}”.${older}`;
      },
    );
  };
  const old = `An older Skirmish kept no way back to battle ${lacking.join(" or ")}.`;
  return form("book", "Roll back", "To the camp before a battle", send, [
    battles.length > 0 && [battle.node, submit("Roll back")],
    lacking.length > 0 && el("p", { class: "dim" }, old),
  ]);
}

/**
 * The corrections so far, the latest first. One that is in several warbands' books shows once.
 * @param {CampaignReport} report
 */
function record(report) {
  const lines = report.ledger.filter((it) => it.reason === "correction");
  /** @type {{line: LedgerLine, books: string[]}[]} */
  const entries = [];
  for (const line of lines) {
    const [last] = entries;
    const book = byId(report.warbands, line.warband)?.name ?? "";
    if (last && last.line.note === line.note && !last.books.includes(book)) last.books.push(book);
    else entries.unshift({ line, books: [book] });
  }
  const rows = entries.map(({ line, books }) => [
    line.battle,
    books.join(", "),
    capital(line.note),
  ]);
  const columns = ["Battle", "Warband", "Correction"];
  return rows.length > 0 && el("div", { class: "card" }, table(columns, rows));
}

/**
 * @param {Camp} camp
 * @param {Correction} asked
 */
function correct(camp, asked) {
  const correction = { ...asked, note: why(camp) };
  return rule(
    camp,
    "corrections",
    { correction },
    (/** @type {Corrected} */ done) => done.corrected,
  );
}

/**
 * Send a ruling, and draw the game afresh. A refused one keeps all that was typed.
 * @template {{}} Done
 * @param {Camp} camp
 * @param {string} verb
 * @param {object} body
 * @param {(done: Done) => string} worded
 */
function rule(camp, verb, body, worded) {
  const client = /** @type {SeatClient} */ (camp.seat);
  return client.alone(async () => {
    const { name, sequence, seat } = client.state;
    /** @type {Done} */
    const done = await call(`${gamePath(name)}/${verb}`, { ...body, sequence, seat: seat ?? "~" });
    clearFields(camp, ["warband", "figure", "career", "artifact"]);
    await client.page.reload();
    toast(worded(done));
  });
}

/** @param {Camp} camp */
function why(camp) {
  return typed(camp, "note");
}

/** @param {{id: string, name: string}[]} things */
function names(things) {
  return Object.fromEntries(things.map((it) => [it.id, it.name]));
}
