import { createHash } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import { engineManifest } from "../engine/plugin.ts";

/** The engine is a download of its own. Only messengers and installers ask for the pictures. */
const NOT_KEPT = /^engine\/|^sw\.js$|^preview\.|^icon-\d+\.png$|\.(gz|br)$/;

function describe(dir: string, name: string) {
  const digest = createHash("sha256")
    .update(readFileSync(join(dir, name)))
    .digest("base64");
  // `ramz site` changes the HTML, and then looks for this revision in sw.js to change it too.
  if (name === "index.html") return { url: "./", revision: digest };
  // A file with its hash in its name needs no revision, and so may come from the HTTP cache.
  const revision = name.startsWith("assets/") ? null : digest;
  return { url: name, revision, integrity: `sha256-${digest}` };
}

/** Vite lists only the licences of the page's code. All of Workbox's packages have this one. */
function workboxLicence(): string {
  const read = (name: string) => readFileSync(`node_modules/workbox-precaching/${name}`, "utf8");
  return `\n## workbox - ${JSON.parse(read("package.json")).version} (MIT)\n\n${read("LICENSE")}`;
}

/** Builds sw.js once the page is written, with the list of the page's files in it. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    writeBundle: {
      sequential: true,
      async handler({ dir = "" }) {
        appendFileSync(join(dir, "licenses.md"), workboxLicence());
        const names = readdirSync(dir, { recursive: true, encoding: "utf8" })
          .map((name) => name.replaceAll("\\", "/"))
          .filter((name) => name.includes(".") && !NOT_KEPT.test(name))
          .sort();
        const html = readFileSync(join(dir, "index.html"), "utf8");
        const page = {
          files: names.map((name) => describe(dir, name)),
          script: /<script[^>]*(assets\/[^"]+)/.exec(html)?.[1],
          styles: html.match(/assets\/[^"]+\.css/g),
        };
        await build({
          configFile: false,
          publicDir: false,
          logLevel: "warn",
          plugins: [engineManifest()],
          define: { PAGE: JSON.stringify(page) },
          build: {
            outDir: dir,
            emptyOutDir: false,
            target: this.environment.config.build.target,
            rolldownOptions: {
              input: "src/offline/service-worker.ts",
              // Firefox took long to accept a module as a service worker.
              output: { format: "iife", entryFileNames: "sw.js" },
            },
          },
        });
      },
    },
  };
}
