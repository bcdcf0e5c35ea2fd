import { byId } from "./dom.js";

// The engine loads on import, and an old browser cannot compile it.
import("./main.js").catch((error: unknown) => {
  byId("headline").textContent = "The checker could not start";
  byId("remedy").textContent = `It needs WebAssembly with SIMD. ${error}`;
});
