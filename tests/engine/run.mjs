// Starts the built engine as the worker does: node run.mjs SCRIPT START...
// A start is "boot", "snapshot" or "broken-snapshot". On each, SCRIPT is given `start`, its number,
// and its last expression is printed as a line.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { startPython } from "../../web/src/backend/local/worker/python.ts";

const built = (path) =>
  readFileSync(new URL(`../../src/ramz/server/static/${path}`, import.meta.url));
const manifest = new URL("../../web/node_modules/.cache/engine/manifest.json", import.meta.url);
const { files } = JSON.parse(readFileSync(manifest));

async function read(name) {
  const { path, gzipSize } = files.find((file) => file.name === name);
  const pieces = [];
  for (let size = 0; size < gzipSize; size += pieces.at(-1).length) {
    pieces.push(built(`${path}.${pieces.length}.bin`));
  }
  return gunzipSync(Buffer.concat(pieces));
}

const [script, ...starts] = process.argv.slice(2);
let kept = null;
try {
  for (const [number, start] of starts.entries()) {
    const offered = { snapshot: kept, "broken-snapshot": kept?.slice().fill(7, 16, 48) }[start];
    let saved = false;
    const python = await startPython(read, {
      load: async () => offered?.slice(),
      async save(snapshot) {
        [kept, saved] = [snapshot, true];
      },
    });
    python.runPython(`start, saved = ${number}, bool(${Number(saved)})`);
    console.log(python.runPython(readFileSync(script, "utf8")));
  }
} catch (error) {
  // Node would print a megabyte of Pyodide's source with it.
  console.error(error.message);
  process.exitCode = 1;
}
