/** @param {import("./parts.js").Camp} camp */
export function recordTab(camp) {
  return document.createElement("div");
}
