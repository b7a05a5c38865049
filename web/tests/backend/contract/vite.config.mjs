import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { engineManifest } from "../../../engine/plugin.ts";

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Bundles the suite as one script, which test_backends.py runs in a page. */
export default defineConfig({
  plugins: [engineManifest()],
  resolve: { alias: { "./spawn": here("spawn.ts") } },
  publicDir: false,
  build: {
    lib: { entry: here("suite.ts"), formats: ["iife"], name: "suite", fileName: () => "suite.js" },
    minify: false,
  },
});
