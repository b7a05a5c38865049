// Runs a function of pack.py in Pyodide, so that the bytecode is that of the browser's Python.
// node engine/run.mjs FUNCTION FOLDER [STDLIB]
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [name, folder, stdLibURL] = process.argv.slice(2);
const python = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/job", folder);
try {
  python.runPython(`${readFileSync(new URL("pack.py", import.meta.url), "utf8")}\n${name}()`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
