// Ways from the game's page to this game's other pages. Only the host is offered them.

import { gamePath } from "/static/js/lib/api.js";
import { el } from "/static/js/lib/dom.js";
import { recall } from "/static/js/lib/memory.js";

/** @type {import("/static/js/lib/types.js").GameLinks} */
export const links = {
  /** The way back, from a game that this tab began in the editor. */
  header({ name }) {
    const link = { class: "button", href: "/editor", title: "Back to the editor" };
    return recall(name, "playtest") ? [el("a", link, "‹ Editor")] : [];
  },
  menu({ name, kind, scene, fixtures, chapter }) {
    const which = fixtures.length > 1 ? `?battle=${chapter}` : "";
    const referee = { href: "/referee", target: "_blank" };
    const record = { href: `/record/${encodeURIComponent(name)}${which}` };
    const sheets = { href: `/api/${gamePath(name)}/sheets${which}`, target: "_blank" };
    const unfought = kind === "campaign" && scene?.phase === "deployment";
    return [
      el("a", referee, "Open the referee's page, for a real table"),
      ...(unfought ? [el("a", sheets, "Print this battle's sheets")] : []),
      ...(unfought ? [el("a", record, "Record this battle from a real table")] : []),
    ];
  },
};
