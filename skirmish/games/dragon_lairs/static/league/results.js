// A real table's result: entering it, and confirming, disputing or ruling on it (U6).

import { button, el } from "/static/js/lib/dom.js";
import { remember } from "/static/js/lib/memory.js";
import { counted } from "/static/js/lib/words.js";
import { byId, heading, note } from "../camp/parts.js";
import { TOPIC, recordForm } from "../camp/record-form.js";
import { actions, arms, ask, reasonField, sheetOver, show } from "./parts.js";

/** @import { Account, RecordSheet } from "../wire.js" */
/** @import { League } from "./league.js" */
/** @import { MatchReport } from "../routes/leagues/wire.js" */

/**
 * A player's result waits for the opponent, and the organiser's counts at once.
 * @param {League} league
 * @param {MatchReport} match
 * @param {Account} [draft] To begin from.
 */
export async function enterResult(league, match, draft) {
  const sheet = await league.sheet(match);
  if (!sheet) return;
  const { own } = league;
  const memory = `${league.page}/${match.number}/${sheet.muster}`;
  const start = draft ?? league.claims(match)[own?.warband ?? ""];
  if (start) remember(memory, TOPIC, start);
  const form = recordForm(memory, sheet, {
    title: league.title(match),
    verb: "Enter the result",
    then: own ? "It counts once your opponent confirms it." : "It counts at once.",
    async send(account) {
      await league.send(`fixtures/${match.number}/${own ? "claim" : "record"}`, { account });
      dialog.close();
    },
  });
  form.querySelector("footer button")?.before(button("Cancel", () => dialog.close()));
  const dialog = sheetOver("Enter the result", el("div", { class: "record" }, form));
}

/**
 * @param {League} league
 * @param {MatchReport} match
 */
export async function reviewResult(league, match) {
  const sheet = await league.sheet(match);
  if (!sheet) return;
  const { own } = league;
  const verb = `fixtures/${match.number}/${own ? "confirm" : "record"}`;
  /** @type {(label: string, act: () => unknown, kind?: string) => HTMLElement} */
  const closing = (label, act, kind) => button(label, () => (dialog.close(), act()), { kind });
  /** @param {Account} account */
  const answers = (account) => {
    const agree = () => league.attempt(verb, { account });
    return [
      own && closing("Dispute", () => dispute(league, match), "danger"),
      !own && closing("Amend", () => enterResult(league, match, account)),
      closing(own ? "Confirm" : "Accept this result", agree, "primary"),
    ];
  };
  const claims = Object.entries(league.claims(match))
    .filter(([by]) => by !== own?.warband)
    .map(([by, account]) =>
      el(
        "section",
        { class: "claim", "aria-label": `As ${league.name(by)} entered it` },
        el("h3", { class: "eyebrow" }, `As ${league.name(by)} entered it`),
        told(league, sheet, account),
        actions(answers(account)),
      ),
    );
  const objection = league.state.log.findLast(
    (it) => it.what === "disputed" && match.warbands.includes(it.warband ?? ""),
  );
  const why = match.stage === "disputed" && objection && note("warning", objection.text, "bad");
  const dialog = show(league.title(match), [why, claims]);
}

/** @type {(league: League, match: MatchReport) => void} */
function dispute(league, { number }) {
  const { input, field } = reasonField();
  const text = el("p", {}, "The organiser then decides. You can also enter your own result.");
  const send = () => league.send(`fixtures/${number}/dispute`, { note: input.value });
  ask("Dispute the result", [text, field], "Dispute", send, "danger");
}

/**
 * All that an account says, since to confirm it is to agree to all.
 * @param {League} league
 * @param {RecordSheet} sheet
 * @param {Account} account
 */
function told(league, sheet, account) {
  const figures = sheet.sides.flatMap((it) => it.figures);
  const things = [
    ...sheet.sides,
    ...figures.flatMap((it) => [it, ...it.carries, ...it.consumables]),
    ...sheet.lairs.flatMap((it) => [it, ...it.items]),
  ];
  const name = (/** @type {string} */ id) => byId(things, id)?.name ?? id;
  /** @type {(icon: string, label: string, parts: (string | false | 0 | null | undefined)[]) => HTMLElement | false} */
  const line = (icon, label, parts) =>
    parts.some(Boolean) && note(icon, `${label}${parts.filter(Boolean).join(", ")}.`);
  /** @param {Record<string, number | null>} [counts] */
  const tallies = (counts = {}) => Object.entries(counts).map(([id, n]) => n && `${name(id)} ${n}`);
  const sides = sheet.sides.map(({ id, name: title }) => {
    const side = account.sides?.[id] ?? {};
    const fallen = (side.fallen ?? []).map((it) => {
      const by = side.felled_by?.[it];
      return by ? `${name(it)} (to ${name(by)})` : name(it);
    });
    const deeds = Object.entries(side.deeds ?? {}).flatMap(([it, done]) => [
      done?.aided && `${name(it)} healed or played`,
      done?.hoards && `${name(it)} carried off ${counted(done.hoards, "hoard")}`,
      done?.monsters && `${name(it)} wounded ${counted(done.monsters, "monster")}`,
    ]);
    const dropped = Object.entries(account.dropped?.[id] ?? {});
    return [
      heading(arms(league, id), title, typeof side.score === "number" && `Score ${side.score}`),
      line("skull", "Fell: ", fallen) || note("shield", "Nobody fell."),
      line("sword", "Kills: ", tallies(side.kills)),
      line("star", "Deeds: ", deeds),
      line("bolt", "Uses spent: ", tallies(side.uses)),
      line("flag", "Also: ", [
        side.routed && "conceded or fled",
        side.fought === false && "conceded before any blow",
        side.rounds_held && `${counted(side.rounds_held, "round")} on the prize ground`,
        side.hired_fallen && `${side.hired_fallen} unsold troops fell`,
        ...dropped.map(([item, by]) => by && `${name(item)} taken by ${name(by)}`),
      ]),
    ];
  });
  const lairs = Object.entries(account.lairs ?? {}).map(([id, lair]) =>
    line("lair", `${name(id)}: `, [
      lair?.plundered_by && `plundered by ${name(lair.plundered_by)}`,
      lair?.slain_by && `slain by ${name(lair.slain_by)}`,
    ]),
  );
  const winner = byId(sheet.sides, account.winner);
  const length = account.rounds ? `, in ${counted(account.rounds, "round")}` : "";
  const verdict = el("b", {}, winner ? `Victory for ${winner.name}` : "A draw", length);
  return el("div", {}, el("p", { class: "verdict" }, verdict), sides, lairs);
}
