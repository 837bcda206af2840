// Messages and questions that lie over the page.

import { button, el } from "./dom.js";
import { capital } from "./words.js";

const TOAST_MS = 5000;

/**
 * Say something briefly. A newer message replaces an older one.
 * @param {string} text
 */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = el("div", { class: "toast", role: "alert" }, capital(text));
  (document.querySelector("dialog[open]") ?? document.body).append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

/**
 * Show a dialog, and give the value of the button pressed, or null if it was dismissed.
 * @param {string} title
 * @param {import("./dom.js").Children} body
 * @param {{value: string, label: string, kind?: string}[]} choices
 * @returns {Promise<string | null>}
 */
export function choose(title, body, choices) {
  return new Promise((resolve) => {
    const buttons = choices.map(({ value, label, kind }) =>
      button(label, () => dialog.close(value), { kind, autofocus: kind === "primary" }),
    );
    /** @type {HTMLDialogElement} */
    const dialog = el(
      "dialog",
      { class: "card", "aria-label": title },
      el("h2", {}, title),
      el("div", { class: "dialog-body" }, body),
      el("div", { class: "actions" }, buttons),
    );
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue || null);
    });
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 */
export async function confirmed(title, text, yes) {
  const choices = [
    { value: "", label: "Cancel" },
    { value: "yes", label: yes, kind: "primary" },
  ];
  return (await choose(title, el("p", {}, text), choices)) === "yes";
}
