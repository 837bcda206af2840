// How this person likes a battle shown. The browser remembers it, for every game alike.

/** How long things take at each speed. */
export const PACES = { Slow: 1.8, Normal: 1, Fast: 0.4, Instant: 0 };
const USUAL_VOLUME = 60;

/** @param {string} name */
const kept = (name) => localStorage.getItem(`skirmish ${name}`) ?? "";
/** @type {(name: string, value: unknown) => void} */
const keep = (name, value) => localStorage.setItem(`skirmish ${name}`, String(value));

export const settings = {
  get reducedMotion() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  },

  /** One of `PACES`. */
  get speed() {
    const speed = kept("speed");
    return Object.hasOwn(PACES, speed) ? speed : this.reducedMotion ? "Instant" : "Normal";
  },
  set speed(name) {
    keep("speed", name);
  },

  /** From 0 to 100. */
  get volume() {
    const volume = parseInt(kept("volume"));
    return volume >= 0 && volume <= 100 ? volume : USUAL_VOLUME;
  },
  set volume(level) {
    keep("volume", level);
  },

  get muted() {
    return kept("muted") === "true";
  },
  set muted(on) {
    keep("muted", on);
  },
};
