export default {
  // Relative links let the built page stand in any folder of any static host.
  base: "./",
  build: { target: "es2022" },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
};
