// The server's verdict on the draft, asked for after each pause. Each problem leads to its cause.

import { call, Refused } from "/static/js/lib/api.js";
import { art } from "/static/js/lib/art.js";
import { el, fill, set } from "/static/js/lib/dom.js";
import { capital } from "/static/js/lib/words.js";
import { nameOf } from "./panel.js";

/** @typedef {import("./draft.js").Path} Path */
/** @typedef {{path: Path, message: string}} Problem */

const PAUSE_MS = 250;

/**
 * The thing that a path lies within: none for the scenario's own fields.
 * @param {Path} path
 */
function thingOf(path) {
  if (path[0] === "prize_ground") return path.slice(0, 1);
  const isListed = ["terrain", "sides", "lairs"].includes(String(path[0]));
  return isListed && path.length > 1 ? path.slice(0, 2) : [];
}

/**
 * @param {import("./tools.js").Tools} tools
 * @param {HTMLElement} sheet Where the selected thing's form is.
 */
export function problemList(tools, sheet) {
  const { draft, map } = tools;
  const node = el("section", {
    class: "problems",
    "aria-label": "Problems",
    "aria-live": "polite",
  });
  let [asked, timer] = ["", 0];

  /** @param {Path} path */
  function goTo(path) {
    tools.use("select", "", draft.at(thingOf(path)) ? thingOf(path) : []);
    const shape = map.shape(draft.selected);
    if (shape) void map.view.reveal(shape.points[0]);
    const fields = /** @type {HTMLInputElement[]} */ ([...sheet.querySelectorAll("[name]")]);
    fields.find((it) => `${it.name}.`.startsWith(`${path.join(".")}.`))?.focus();
  }

  /** @param {Problem} problem */
  function line({ path, message }) {
    const words = capital(message.replaceAll("`", "").replaceAll("prize_", "prize "));
    const name = el("b", {}, nameOf(draft, thingOf(path)));
    return el("button", { type: "button", onclick: () => goTo(path) }, name, " ", words);
  }

  /** @param {string} question */
  async function check(question) {
    /** @type {import("./wire.js").Verdict} */
    const verdict = await call("editor/check", draft.request).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      return { problems: [{ path: [], message: error.message }], figures: {} };
    });
    if (question !== asked) return;
    /** @type {Problem[]} */
    const problems = verdict.problems;
    const count = `${problems.length} problem${problems.length > 1 ? "s" : ""}`;
    const heading = problems.length
      ? [art("icon", "warning"), count]
      : [art("icon", "check"), "Ready to play"];
    fill(node, el("h3", {}, heading), problems.map(line));
    set(node, { "aria-busy": "false" });
    map.faults = problems.map((it) => thingOf(it.path));
    map.drawUp(verdict.figures);
  }

  function update() {
    const question = JSON.stringify(draft.request);
    if (question === asked) return;
    asked = question;
    set(node, { "aria-busy": "true" });
    clearTimeout(timer);
    timer = setTimeout(() => check(question), PAUSE_MS);
  }

  return { node, update };
}
