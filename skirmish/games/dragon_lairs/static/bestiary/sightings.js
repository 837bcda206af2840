// The states that this browser has seen each monster in, kept from game to game.

const KEY = "skirmish/bestiary";

/** @returns {Map<string, string[]>} */
export function sightings() {
  try {
    return new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

/** @param {{monster: string, states_seen?: string[]}[]} lairs */
export function learn(lairs) {
  const known = sightings();
  for (const { monster, states_seen: seen = [] } of lairs) {
    if (seen.length) known.set(monster, [...new Set([...(known.get(monster) ?? []), ...seen])]);
  }
  try {
    localStorage.setItem(KEY, JSON.stringify([...known]));
  } catch {
    // Storage is full or switched off, and play goes on without it.
  }
}

/** @param {string} monster */
export const pageAddress = (monster) => `/bestiary#${encodeURIComponent(monster)}`;
