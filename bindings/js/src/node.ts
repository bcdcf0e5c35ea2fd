// The entry for Node. It loads without awaiting, so that `require` works too.

import { readFileSync } from "node:fs";
import { initSync } from "./wasm/core.js";

initSync({ module: readFileSync(new URL("./core_bg.wasm", import.meta.url)) });

export * from "./index.js";
