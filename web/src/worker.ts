import type { Reply, Request } from "./background.js";

// A static import would await the engine first, and a message that came meanwhile would be lost.
const loading = import("./tasks.js");

addEventListener("message", async ({ data: { name, inputs } }: MessageEvent<Request>) => {
  try {
    const task = (await loading)[name] as (...inputs: unknown[]) => unknown;
    postMessage({ result: task(...inputs) } satisfies Reply);
  } catch (error) {
    postMessage({
      failure: error instanceof Error ? error.message : String(error),
    } satisfies Reply);
  }
});
