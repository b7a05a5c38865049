import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { serviceWorker } from "./build/service-worker.ts";
import { engineFiles, engineManifest } from "./engine/plugin.ts";

/** Compress once, here. Browsers ask for Brotli only over HTTPS, so gzip is needed too. */
function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle({ dir = "" }) {
      for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
        if (!/\.(html|js|css|svg|webmanifest)$/.test(name)) continue;
        const path = join(dir, name);
        const content = readFileSync(path);
        writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
        writeFileSync(`${path}.br`, brotliCompressSync(content));
      }
    },
  };
}

/** Vite lists the licences of bundled code, but not of a font that only a style sheet names. */
function fontLicence(): Plugin {
  return {
    name: "font-licence",
    generateBundle() {
      const text = readFileSync("node_modules/@fontsource-variable/vazirmatn/LICENSE");
      const source = `## Vazirmatn (OFL-1.1)\n\n${text}`;
      this.emitFile({ type: "asset", fileName: "font-license.md", source });
    },
  };
}

export default defineConfig({
  worker: {
    format: "es",
    plugins: () => [engineManifest()],
    // Pyodide imports these only under Node.
    rolldownOptions: { external: [/^node:/, "ws"] },
  },
  plugins: [engineManifest(), engineFiles(), fontLicence(), serviceWorker(), precompress()],
  // Files name each other by relative addresses, so that they work under any path. The server gives
  // the page out at addresses of any depth, so its own start at the root until `ramz site` copies it.
  base: "./",
  experimental: {
    renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `/${file}` : { relative: true }),
  },
  build: {
    outDir: "../src/ramz/server/static",
    emptyOutDir: true,
    // Messengers' browsers on older phones lag years behind. The table's layout needs `:has()` and
    // container queries, so these parse the page but the manual names later ones.
    target: ["chrome90", "safari15.4", "firefox100"],
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    // Without it an older browser only fetches a screen's files one after another.
    modulePreload: { polyfill: false },
    // Compressing takes most of the build, and that is no news.
    rolldownOptions: { checks: { pluginTimings: false } },
    license: { fileName: "licenses.md" },
  },
});
