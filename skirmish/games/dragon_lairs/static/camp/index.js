// What the game page takes from the camp.

export { aftermath } from "./aftermath.js";
export { createCamp } from "./camp.js";
