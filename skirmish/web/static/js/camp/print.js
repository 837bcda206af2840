/** @param {import("./parts.js").Camp} camp */
export function printTab(camp) {
  return document.createElement("div");
}
