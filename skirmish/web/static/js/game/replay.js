// A battle seen again, from its stored events and frames.

import { art } from "../lib/art.js";
import { button, el, fill } from "../lib/dom.js";
import { patched } from "./frames.js";
import { Table } from "./table.js";

/** @import { SceneOutline } from "../lib/wire.js" */
/** @typedef {import("../lib/types.js").GameEvent} GameEvent */

/**
 * Lay a replay over the page. Resolves when it is closed.
 * @param {string} ruleset
 * @param {GameEvent[]} events
 */
export async function showReplay(ruleset, events) {
  const moments = momentsOf(events);
  const table = new Table();
  const dialog = el("dialog", { class: "replay game", "aria-label": "Replay" });
  const scrubber = el("input", { type: "range", max: moments.length - 1, "aria-label": "Moment" });
  const toggle = button("", () => (playing ? seek(at) : play()), { kind: "primary" });
  let at = 0;
  /** @type {object | null} The run of `play` that may go on. */
  let playing = null;

  /** @param {number} moment */
  function seek(moment) {
    playing = null;
    at = Math.max(0, Math.min(moments.length - 1, moment));
    scrubber.value = String(at);
    fill(toggle, art("icon", "play"), "Play");
    table.board?.draw(moments[at].scene);
    table.log.show(events.slice(0, moments[at].end));
  }

  async function play() {
    if (at === moments.length - 1) seek(0);
    const run = (playing = {});
    fill(toggle, art("icon", "pause"), "Pause");
    while (at < moments.length - 1) {
      for (const event of events.slice(moments[at].end, moments[at + 1].end - 1)) {
        await table.act(event, moments[at].scene);
        if (playing !== run) return;
      }
      await table.rest(events[moments[at + 1].end - 1]);
      if (playing !== run) return;
      scrubber.value = String(++at);
      table.board?.draw(moments[at].scene);
      await new Promise(requestAnimationFrame);
      if (playing !== run) return;
    }
    seek(at);
  }

  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  const close = button([art("icon", "close"), "Close the replay"], () => dialog.close());
  const name = events.find((it) => it.type === "chapter")?.title ?? moments[0].scene.name;
  const title = el("h1", {}, `Replay: ${name}`);
  fill(dialog, el("header", {}, title, table.places.status, close), table.node);
  document.body.append(dialog);
  dialog.showModal();
  await table.open(ruleset, null);
  table.places.bar.replaceWith(
    el(
      "div",
      { class: "bar" },
      toggle,
      button("‹", () => seek(at - 1), { "aria-label": "A step back" }),
      scrubber,
      button("›", () => seek(at + 1), { "aria-label": "A step on" }),
    ),
  );
  fill(table.tools, el("label", {}, "Speed ", table.speed), table.mute);
  seek(0);
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  playing = null;
  table.destroy();
  dialog.remove();
}

/**
 * The scene after each frame from the end of deployment on, and how many events lead up to it.
 * @param {GameEvent[]} events
 */
function momentsOf(events) {
  /** @type {{scene: SceneOutline, end: number}[]} */
  const moments = [];
  for (const [at, event] of events.entries()) {
    if (event.type !== "frame") continue;
    moments.push({ scene: patched(moments.at(-1)?.scene ?? null, event), end: at + 1 });
  }
  const fought = moments.filter(({ scene }) => scene.phase !== "deployment");
  return fought.length ? fought : moments;
}
