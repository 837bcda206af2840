// Which picture shows a monster, or one of its pack.

import { hasArt } from "/static/js/lib/art.js";

/**
 * A kind of emblem and its ids, best first. A pack's own picture of a monster is of the kind
 * `dragon`, and so is the one that stands in for a monster with none.
 * @param {string} id
 * @param {"" | "-asleep" | "-flying"} [pose]
 * @param {{id: string}[]} [statuses] One may change its looks. The latest wins.
 * @returns {[string, ...string[]]}
 */
export function monsterArt(id, pose = "", statuses = []) {
  if (hasArt("dragon", id) || !hasArt("monster", id))
    return ["dragon", id + pose, `default${pose}`];
  return ["monster", ...statuses.map((it) => it.id).reverse(), id + pose, id];
}
