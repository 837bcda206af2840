// A deployment in the making, kept so that a reload does not lose it.

import { recall, remember } from "../../lib/memory.js";

/**
 * @param {import("../../lib/types.js").Seat} seat
 * @param {string} side
 * @param {string} [kind] Of the question, where a side has more than one.
 */
export function keptDraft({ state }, side, kind = "deploy") {
  const topic = `draft/${side}/${kind}`;
  return {
    /** What was kept before this page asked, if anything. The server should judge it afresh. */
    earlier: recall(state.name, topic),
    keep: (/** @type {unknown} */ draft) => remember(state.name, topic, draft),
  };
}
