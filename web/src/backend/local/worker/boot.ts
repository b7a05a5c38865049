import { ENGINE, type EngineFile } from "virtual:engine";
import type { PyodideInterface } from "pyodide";
import { startPython } from "./python";
import { cachedSnapshot } from "./snapshot";

/** Python with this page's own engine: `ramz` can be imported, and the search kernel runs. */
export function bootPython(
  read: (file: EngineFile) => Promise<ArrayBuffer>,
): Promise<PyodideInterface> {
  const readPart = (name: string) => {
    const file = ENGINE.files.find((file) => file.name === name);
    if (!file) throw new Error(`The engine has no part named ${name}.`);
    return read(file);
  };
  return startPython(readPart, "caches" in globalThis ? cachedSnapshot(ENGINE.version) : null);
}
