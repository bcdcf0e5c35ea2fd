/**
 * Builds the worker as a second entry of the page. Vite would bundle it apart, and a visitor would
 * then download the engine twice.
 */
const sharedWorker = {
  name: "worker-address",
  resolveId: (id) => (id === "worker-address" ? "\0worker-address" : null),
  load(id) {
    if (id !== "\0worker-address") return null;
    const chunk = this.emitFile({ type: "chunk", id: "src/checking/worker.ts" });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

export default {
  // Relative links let the built page stand in any folder of any static host.
  base: "./",
  plugins: [sharedWorker],
  // The engine is one chunk, which cannot be split.
  build: { target: "es2022", chunkSizeWarningLimit: 2500 },
  preview: { host: "127.0.0.1" },
};
