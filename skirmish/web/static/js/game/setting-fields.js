// The fields that set speed and sound.

import { art } from "../lib/art.js";
import { button, el, fill, set } from "../lib/dom.js";
import { PACES, settings } from "../lib/settings.js";
import { sound } from "../lib/sound.js";

export function speedPicker() {
  const picker = el(
    "select",
    { "aria-label": "Speed", onchange: () => (settings.speed = picker.value) },
    Object.keys(PACES).map((name) => el("option", {}, name)),
  );
  picker.value = settings.speed;
  return picker;
}

export function muteButton() {
  const mute = button("", toggle, { kind: "mute", "aria-label": "Mute", title: "Mute" });
  function toggle() {
    settings.muted = !settings.muted;
    sound("turn");
    draw();
  }
  function draw() {
    const { muted } = settings;
    return fill(
      set(mute, { "aria-pressed": String(muted) }),
      art("icon", muted ? "mute" : "sound"),
    );
  }
  return draw();
}

export function volumeSlider() {
  const slider = el("input", { type: "range", max: 100, step: 5, value: settings.volume });
  slider.addEventListener("change", () => {
    settings.volume = slider.valueAsNumber;
    sound("hit");
  });
  return el("label", { class: "volume" }, "Volume", slider);
}
