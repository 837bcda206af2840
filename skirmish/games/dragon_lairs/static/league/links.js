// The organiser's view of a link. It is one at a time, so that no camera takes in another's.

import { address, unavailable } from "/static/js/game/share.js";
import { confirmed } from "/static/js/lib/dialogs.js";
import { button, el, fill } from "/static/js/lib/dom.js";
import { show } from "./parts.js";

/** @import { SharingReport } from "/static/js/lib/wire.js" */

/**
 * @param {import("./league.js").League} league
 * @param {string | null} seat Null is the onlookers'.
 */
export async function showLink(league, seat) {
  const name = seat ? league.name(seat) : "onlookers";
  const body = el("div", { class: "sharing" });

  async function replace() {
    const warning = `The old link for ${name} stops working at once, for everyone who has it.`;
    if (await confirmed("Replace this link?", warning, "Replace")) {
      draw(await league.read("links/replace", { seat }));
    }
  }

  /** @param {SharingReport | null} sharing */
  function draw(sharing) {
    if (!sharing) return;
    if (!sharing.available) {
      const instead = "Meanwhile, Manage lets you act for each warband at this screen.";
      return void fill(body, unavailable(), el("p", {}, instead));
    }
    const link = sharing.links.find((it) => it.seat === seat);
    if (!link?.url) {
      const start = async () => draw(await league.read("links", {}));
      const go = button("Share this league", start, { kind: "primary" });
      return void fill(body, el("p", {}, "Each player gets one link for the whole league."), go);
    }
    const care = seat
      ? "Whoever has it plays this warband for the whole league. Give it to one person."
      : "Whoever has it can read and watch, and do nothing else.";
    fill(
      body,
      el(
        "section",
        { class: "shown" },
        el("div", {}, el("p", {}, care), address(name, link.url), button("Replace link", replace)),
        el("img", { src: link.qr, alt: `QR code for ${name}` }),
      ),
    );
  }

  draw(await league.read("links"));
  if (!body.hasChildNodes()) return;
  const dialog = show(`Link for ${name}`, body);
  const next = league.active
    .filter((it) => seat && it.is_person && it.name.localeCompare(name) > 0)
    .sort((one, other) => one.name.localeCompare(other.name))[0];
  if (!next || !body.querySelector("img")) return;
  const onward = () => {
    dialog.close();
    return showLink(league, next.warband);
  };
  dialog.querySelector(":scope > div > .actions")?.prepend(button("Next player", onward));
}
