// Run the tests with `node --import ./tests/js/register.mjs --test tests/js/*.test.mjs`.

import { register } from "node:module";

register("./resolve.mjs", import.meta.url);

// Every supported browser has this, but Debian 12's Node.js 18 does not.
Array.prototype.toReversed ??= function () {
  return [...this].reverse();
};
