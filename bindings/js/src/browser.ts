// The entry for browsers, workers and bundlers.

import init from "./wasm/core.js";

await init();

export * from "./index.js";
