/** Starts Pyodide on the engine's parts. It needs no browser, so Node can run it too. */
import { loadPyodide, type PyodideInterface } from "pyodide";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
type Bytes = Uint8Array<ArrayBuffer>;

/** Gives a part of the engine by its name. */
export type ReadPart = (name: string) => Promise<ArrayBuffer>;

/** Keeps a copy of Python's memory, which a later start loads instead of booting. */
export interface SnapshotStore {
  load(): Promise<Bytes | null>;
  save(snapshot: Bytes): Promise<void>;
}

const PACKED = ["numpy", "packages", "ramz"];
const STDLIB = "engine://stdlib";
const IN_NODE = "process" in globalThis;

export async function startPython(
  read: ReadPart,
  snapshots: SnapshotStore | null,
): Promise<PyodideInterface> {
  const part = async (name: string) => new Uint8Array(await read(name));
  const [snapshot, runtime, wasm, stdlib, kernel, ...packs] = await Promise.all([
    snapshots?.load().catch(() => null),
    // Under Node, Pyodide finds the same two files in its package.
    IN_NODE ? undefined : part("runtime").then(importRuntime),
    part("python"),
    part("stdlib"),
    part("kernel").then((code) => WebAssembly.compile(code)),
    ...PACKED.map(part),
  ]);

  const load = (options: Options) =>
    withFiles(wasm, stdlib, () =>
      loadPyodide({
        indexURL: IN_NODE ? undefined : "engine://pyodide/",
        createPyodideModule: runtime,
        stdLibURL: STDLIB,
        lockFileContents: NO_PACKAGES,
        // A snapshot holds no files, so this is needed on every start.
        async fsInit(disk, { sitePackages }) {
          for (const pack of packs) unpack(pack, disk, sitePackages);
        },
        ...options,
      }),
    );

  function finish(python: PyodideInterface): PyodideInterface {
    const { memory } = (python as unknown as { _module: { memory: WebAssembly.Memory } })._module;
    const instantiate = (base: number) => ({
      ...new WebAssembly.Instance(kernel, { env: { memory }, desk: { base } }).exports,
    });
    python.registerJsModule("ramz_kernel", { instantiate });
    // A snapshot brings back the generator's state, which would repeat itself on every start.
    python.runPython("import random; random.seed()");
    // Pyodide has copied these, but keeps its options, and 40 MB with them. This lets go of it.
    structuredClone(null, { transfer: snapshot ? [wasm.buffer, snapshot.buffer] : [wasm.buffer] });
    return python;
  }

  if (snapshot) {
    try {
      return finish(await load({ _loadSnapshot: snapshot }));
    } catch (error) {
      console.warn("The engine's snapshot did not load, so it boots afresh.", error);
    }
  }
  // Pyodide would wait for ever on code that this browser can't compile.
  if (!WebAssembly.validate(wasm)) throw new Error("This browser can't run the engine.");
  const python = await load({ _makeSnapshot: snapshots !== null });
  if (snapshots) {
    python.runPython(PRELOAD);
    void keepSnapshot(python, snapshots);
  }
  return finish(python);
}

/** A snapshot can't hold a shared library, so it has what loads without NumPy. */
const PRELOAD = `
import ast, contextvars, ctypes, datetime, difflib, fractions, hashlib, importlib.resources
import json, pickle, platform, secrets, statistics, zoneinfo
import grapheme, typing_extensions, ramz.device
`;

/** Pyodide wants a list of the packages that it may fetch. */
const NO_PACKAGES = JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} });

async function keepSnapshot(python: PyodideInterface, snapshots: SnapshotStore): Promise<void> {
  try {
    await snapshots.save(python.makeMemorySnapshot() as Bytes);
  } catch (error) {
    console.warn("The engine's snapshot was not kept, so the next start is slower.", error);
  }
}

async function importRuntime(code: Bytes): Promise<Options["createPyodideModule"]> {
  const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  try {
    return (await import(/* @vite-ignore */ address)).default;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** Pyodide takes these two files only from `fetch`, so it is answered here while it loads. */
async function withFiles<T>(wasm: Bytes, stdlib: Bytes, load: () => Promise<T>): Promise<T> {
  const network = globalThis.fetch;
  globalThis.fetch = async (address, options) => {
    if (!String(address).startsWith("engine:")) return network(address, options);
    if (String(address) === STDLIB) return new Response(stdlib);
    return new Response(wasm, { headers: { "content-type": "application/wasm" } });
  };
  try {
    return await load();
  } finally {
    globalThis.fetch = network;
  }
}

/** A pack is a line of JSON with each file's name and size, and then the files. */
function unpack(pack: Bytes, disk: PyodideInterface["FS"], folder: string): void {
  let start = pack.indexOf(10) + 1;
  const sizes: Record<string, number> = JSON.parse(
    new TextDecoder().decode(pack.subarray(0, start)),
  );
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${folder}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, pack.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
