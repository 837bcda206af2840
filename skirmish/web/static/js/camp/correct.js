/** @param {import("./parts.js").Camp} camp */
export function correctTab(camp) {
  return document.createElement("div");
}
