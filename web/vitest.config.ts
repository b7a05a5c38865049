import { defineConfig } from "vitest/config";
import { engineManifest } from "./engine/plugin.ts";

export default defineConfig({
  plugins: [engineManifest()],
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    environment: "happy-dom",
    setupFiles: ["tests/setup.ts"],
    // Other style sheets load as empty.
    css: { include: [/theme\.css/] },
    restoreMocks: true,
    unstubGlobals: true,
    // A busy machine may take long over a test's first import.
    testTimeout: 30_000,
  },
});
