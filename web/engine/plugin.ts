import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Where scripts/engine.py puts what it builds. */
const BUILT = new URL("../node_modules/.cache/engine/", import.meta.url);
const MODULE = "virtual:engine";

const read = (path: string) => readFileSync(new URL(path, BUILT));

/** Compiles the engine's manifest into the code, so that a page can only run its own engine. */
export function engineManifest(): Plugin {
  return {
    name: "engine-manifest",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? `export const ENGINE = ${read("manifest.json")}` : null),
  };
}

/** Writes the engine's files and licences beside the page. */
export function engineFiles(): Plugin {
  return {
    name: "engine-files",
    generateBundle() {
      const paths = readdirSync(new URL("engine", BUILT)).map((name) => `engine/${name}`);
      for (const fileName of [...paths, "engine-licenses.md"]) {
        this.emitFile({ type: "asset", fileName, source: read(fileName) });
      }
    },
  };
}
