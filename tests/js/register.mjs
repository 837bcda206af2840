// Run the tests with `node --import ./tests/js/register.mjs --test tests/js/*.test.mjs`.

import { register } from "node:module";

register("./resolve.mjs", import.meta.url);
