// The host's Share dialog: each seat's link and QR code, and who plays it.

import { Refused, call } from "../lib/api.js";
import { choose, confirmed, toast } from "../lib/dialogs.js";
import { button, el, fill } from "../lib/dom.js";
import { keepSeats, seatsHere } from "./players.js";

/** @import { SharedLink, SharingReport } from "../lib/wire.js" */
/** @typedef {import("./seat.js").SeatClient} SeatClient */

/** @param {SeatClient} client */
export async function showSharing(client) {
  const body = el("div", { class: "sharing" });

  /**
   * Ask for the links or change them, and show the outcome.
   * @param {string} verb
   * @param {object} [wish]
   * @param {string} [method]
   */
  async function send(verb, wish, method) {
    try {
      draw(await call(`${client.connection.path}/sharing${verb}`, wish, method));
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      toast(error.message);
      return false;
    }
  }

  const reseat = () => client.alone(() => client.page.reload());

  async function start() {
    const { state } = client;
    // Among several people's seats, only the host can say which is theirs.
    const people = seatsHere(state);
    keepSeats(state, people.length === 1 ? people : []);
    if (await send("", {})) await reseat();
  }

  async function stop() {
    const warning = "Every link stops working, and all seats come back to this screen.";
    if (!(await confirmed("Stop sharing?", warning, "Stop sharing"))) return;
    if (await send("", {}, "DELETE")) await reseat();
  }

  /** @param {SharedLink} link */
  async function replace({ seat, name }) {
    const warning = `The old link for ${name} stops working at once, for everyone who has it.`;
    if (await confirmed("Replace this link?", warning, "Replace")) await send("/replace", { seat });
  }

  /**
   * @param {string} seat
   * @param {string} player
   */
  async function handOver(seat, player) {
    keepSeats(
      client.state,
      here().filter((it) => it !== seat),
    );
    if (await send("/hand-over", { seat, player })) await reseat();
  }

  const here = () => seatsHere({ ...client.state, shared: true, players: everyone });

  /**
   * A link that is shown or copied is for a guest, so its seat leaves this screen.
   * @param {HTMLElement} section
   */
  function giveAway(section) {
    const box = section.querySelector(":checked");
    if (box instanceof HTMLInputElement) box.click();
  }

  /**
   * One link at a time, so that no guest's camera takes in another's.
   * @param {HTMLElement} section
   * @param {SharedLink} link
   */
  function reveal(section, { name, qr }) {
    const wasShown = section.classList.contains("shown");
    body.querySelector(".shown")?.classList.remove("shown");
    body.querySelector("img")?.remove();
    if (wasShown) return;
    section.classList.add("shown");
    section.append(el("img", { src: qr, alt: `QR code for ${name}` }));
    giveAway(section);
  }

  /** @param {string} seat */
  function playHere(seat) {
    const onchange = () => {
      const others = here().filter((it) => it !== seat);
      keepSeats(client.state, box.checked ? [...others, seat] : others);
      return reseat();
    };
    const box = el("input", { type: "checkbox", checked: here().includes(seat), onchange });
    return el("label", {}, box, "Play on this screen");
  }

  /** @param {SharedLink} link */
  function row(link) {
    const { seat, name, url } = link;
    /** @type {HTMLElement} */
    const section = el("section", { "aria-label": name, oncopy: () => giveAway(section) });
    const parts =
      url === null
        ? [
            el("p", { class: "flavour" }, "The computer plays this seat."),
            seat && button("Give to a person", () => handOver(seat, "human")),
          ]
        : [
            address(name, url),
            el(
              "div",
              { class: "actions" },
              button("QR code", () => reveal(section, link)),
              button("Replace link", () => replace(link)),
              seat && button("Hand to the computer", () => handOver(seat, "ai")),
            ),
            seat && playHere(seat),
          ];
    return fill(section, el("div", {}, el("h3", {}, name), parts));
  }

  /** @type {Record<string, string>} The players as last listed, which the page may not know yet. */
  let everyone = {};

  /** @param {SharingReport} sharing */
  function draw({ available, shared, links }) {
    if (!available) return void fill(body, unavailable());
    if (!shared) {
      const offer = "Each seat gets its own link, for a phone or computer on this network.";
      const go = button("Share this game", start, { kind: "primary" });
      return void fill(body, el("p", {}, offer), go);
    }
    everyone = Object.fromEntries(links.map((it) => [it.seat, it.player]));
    const care =
      "Whoever has a link plays that seat and sees its secrets. Show each to one person.";
    const end = button("Stop sharing", stop, { kind: "danger" });
    fill(body, el("p", {}, care), links.map(row), end);
  }

  if (await send("")) await choose("Share", body, [{ value: "", label: "Done" }]);
}

export function unavailable() {
  return [
    el("p", {}, "Only this computer can reach Skirmish now. To share, stop it and start it with"),
    el("p", {}, el("code", {}, "skirmish serve --host ADDRESS")),
    el(
      "p",
      {},
      "where ADDRESS is this computer's on your network, such as 192.168.1.20. ",
      "Open the link that it prints, and come back here for each seat's link and QR code.",
    ),
  ];
}

/**
 * @param {string} name
 * @param {string} url
 */
export function address(name, url) {
  const field = el("input", { readonly: true, value: url, "aria-label": `Link for ${name}` });
  field.addEventListener("focus", () => field.select());
  const copy = button("Copy", () => {
    field.focus();
    field.select();
    // Plain HTTP has no `navigator.clipboard`. If this fails too, the link is left selected.
    if (document.execCommand("copy")) fill(copy, "Copied");
    else toast("Copy the selected link by hand.");
  });
  copy.addEventListener("pointerleave", () => setTimeout(() => fill(copy, "Copy"), 1500));
  return el("div", { class: "address" }, field, copy);
}
