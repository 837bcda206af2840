// The warband builder's page (P8). `?seat=N` is the seat of the set-up form that led here.
// Under a league's address, it builds that player's warband.

import { goOnWith } from "/static/js/home/warband-file.js";
import { call } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { el, fill } from "/static/js/lib/dom.js";
import { capital } from "/static/js/lib/words.js";
import { coins, control } from "../camp/parts.js";
import { pathsOf } from "../league/league.js";
import { complain, Draft } from "./draft.js";
import { offers } from "./offers.js";
import { roster } from "./roster.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
root.className = "builder";
const seat = Number(new URLSearchParams(location.search).get("seat")) || 0;
const league = root.dataset.link || root.dataset.game ? pathsOf(root.dataset) : null;
const draft = new Draft(draw, league?.path);
const [top, left, right, bottom] = [el("header"), el("div"), el("div"), el("footer")];
const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
picker.onchange = async () => {
  if (picker.files?.[0]) await draft.open(picker.files[0]).catch(complain);
  picker.value = "";
};

/** A button that was redrawn while pressed would lose its click, so drawing waits. */
let pressed = false;
let overdue = false;
addEventListener("pointerdown", ({ target }) => {
  pressed = true;
  // Some phones leave the focus in a field when a button is tapped.
  if (target instanceof Element) target.closest("button")?.focus({ preventScroll: true });
});
for (const release of ["pointerup", "pointercancel"]) {
  addEventListener(release, () => {
    pressed = false;
    if (overdue) setTimeout(draw);
  });
}

function draw() {
  overdue = pressed;
  if (pressed) return;
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement ? focused.dataset.focus : undefined;
  root.ariaBusy = String(draft.busy);
  fill(top, masthead());
  fill(left, offers(draft), modSwitches());
  // A field that is being typed in stays, with its caret and a phone's keyboard.
  if (!(focused instanceof HTMLInputElement && right.contains(focused))) fill(right, roster(draft));
  fill(bottom, tally(), waysOn());
  const again = key && root.querySelector(`[data-focus="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

function modSwitches() {
  const mods = Object.entries(draft.offer.mods).map(([id, name]) => {
    const on = draft.mods.includes(id);
    const changed = on ? draft.mods.filter((it) => it !== id) : [...draft.mods, id];
    const onchange = () => draft.useMods(changed).catch(complain);
    return el(
      "label",
      {},
      el("input", { type: "checkbox", checked: on, onchange, "data-focus": `mod ${id}` }),
      " ",
      name,
    );
  });
  const group = { class: "actions mods", role: "group", "aria-label": "Mods" };
  return (
    !league && mods.length > 0 && el("div", group, el("span", { class: "eyebrow" }, "Mods"), mods)
  );
}

function masthead() {
  if (league) {
    const back = el("a", { class: "button", href: league.page + league.query }, "‹ League");
    return [back, el("h1", {}, "Your warband")];
  }
  return [
    el("a", { class: "button quiet", href: "/", "aria-label": "Home" }, art("icon", "home")),
    el("h1", {}, "Warband builder"),
    control("open", [art("icon", "scroll"), "Open a file"], () => picker.click()),
  ];
}

function tally() {
  const { plan, faction, review } = draft;
  const budget = plan.budget ?? faction.budget;
  const spare = review?.left ?? budget;
  const style = { "--share": Math.min(1, 1 - spare / budget) };
  const size = `Figures: ${plan.figures.length} (${faction.fewest} to ${faction.most})`;
  const faults = review?.faults.map((it) => `${capital(it)}.`).join(" ");
  return el(
    "div",
    { class: "tally", role: "status" },
    el(
      "div",
      {},
      el("b", { class: spare < 0 && "bad" }, coins(Math.abs(spare)), spare < 0 ? " over" : " left"),
      el("span", { class: "meter", style }),
      el("span", {}, size),
    ),
    el(
      "p",
      { class: faults ? "bad" : "good" },
      faults ||
        (review && `Ready. Coins left over come along to ${league ? "the league" : "a campaign"}.`),
    ),
  );
}

function waysOn() {
  const disabled = !draft.review?.file;
  /** @param {(name: string, text: string) => void} use */
  const withFile = (use) => async () => {
    if (draft.busy) await draft.change(() => {});
    if (draft.review?.file) use(draft.review.plan.name, draft.review.file);
  };
  if (league) {
    const enter = () =>
      call(`${league.path}/rebuild`, { plan: draft.plan }).then(
        () => location.assign(league.page + league.query),
        complain,
      );
    const use = control("enter", "Use this warband", withFile(enter), {
      kind: "primary",
      disabled,
    });
    return el("div", { class: "actions" }, use);
  }
  /** @param {"campaign" | "battle"} form */
  const onTo = (form) =>
    withFile((name, text) => goOnWith(form, seat, { name, json: JSON.parse(text) }));
  return el(
    "div",
    { class: "actions" },
    control("save", "Save file", withFile(download), { disabled }),
    control("battle", "Quick battle", onTo("battle"), { disabled }),
    control("campaign", "New campaign", onTo("campaign"), { kind: "primary", disabled }),
  );
}

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: `${name}.json` }).click();
  URL.revokeObjectURL(href);
}

fill(root, top, el("main", {}, left, right), bottom, picker);
if (league) await draft.useLeague().catch(complain);
// A mod that was ticked before may since have been removed.
else await draft.useMods(draft.mods).catch(() => draft.useMods([]).catch(complain));
