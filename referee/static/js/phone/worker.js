// Runs referee/phone/ on Pyodide for python.js. It is served from runtime/, with leave to run WebAssembly.

import { inStore, result } from "../static/js/phone/database.js";
import { unpack, unzip } from "../static/js/phone/unpack.js";

const APP = "/app";
const DOWNLOADED = 0.8; // of the progress bar; the rest is starting Python
const QUIET_MS = 1500; // without a request, before the worker turns to compiling

const download = self.fetch.bind(self);
let lastRequestAt = 0;

self.onmessage = async ({ data: { runtime, root, storage } }) => {
  let files;
  try {
    files = await downloadAll(runtime, root, storage);
    files.pyodide = await import(root + runtime.modules[0]);
    files.module = await import(root + runtime.modules[1]);
  } catch {
    return postMessage({ outcome: "failed" });
  }
  try {
    await boot(files, runtime, root, storage);
  } catch (error) {
    console.error(error);
    postMessage({ outcome: "unable" });
  }
};

/** From the saved copy where there is one, and into it otherwise. */
async function downloadAll({ files }, root, storage) {
  const cache = await self.caches?.open(`${storage} runtime`).catch(() => {});
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  let told = -1;
  const count = (bytes) => {
    done += bytes;
    const loaded = Math.floor((100 * DOWNLOADED * done) / total) / 100;
    if (loaded !== told) postMessage({ loaded: (told = loaded) });
  };
  const get = async ([name, { url, size }]) => {
    const saved = await cache?.match(root + url);
    if (saved) return [name, saved];
    const reply = await download(root + url);
    if (!reply.ok) throw new Error(reply.statusText);
    const chunks = [];
    for (let reader = reply.body.getReader(), part; !(part = await reader.read()).done; ) {
      chunks.push(part.value);
      count(part.value.length);
    }
    // WebAssembly must have its own type, which not every file host knows.
    const blob = new Blob(chunks, { type: name === "wasm" ? "application/wasm" : "" });
    if (blob.size !== size) throw new Error(`${url} is not whole.`);
    await cache?.put(root + url, new Response(blob)).catch(() => {});
    return [name, new Response(blob)];
  };
  return Object.fromEntries(await Promise.all(Object.entries(files).map(get)));
}

async function boot(files, runtime, root, storage) {
  postMessage({ loaded: DOWNLOADED });
  // Bytecode is of use for as long as Python is the same.
  const [version, edition] = [runtime.files.library.url, runtime.files.app.url];
  const compiled = await inStore(storage, "compiled", "readonly", (store) => result(store.get(version))).catch(() => {});
  // Pyodide fetches these two by itself, and would download them a second time.
  const library = compiled ? new Response(compiled.library) : files.library;
  self.fetch = async (url) => (String(url).endsWith(".wasm") ? files.wasm : library);
  const [python, bundle] = await Promise.all([
    files.pyodide.loadPyodide({
      indexURL: root + runtime.modules[0].replace(/[^/]+$/, ""),
      lockFileContents: await files.lock.text(),
      createPyodideModule: files.module.default,
    }),
    unzip(files.app),
  ]);
  postMessage({ loaded: 0.9 });
  unpack(python.FS, APP, bundle);
  if (compiled) unpack(python.FS, APP, compiled.app);
  python.runPython(`import sys; sys.path.insert(0, "${APP}"); sys.dont_write_bytecode = False`);
  const bridge = python.pyimport("referee.phone.bridge").start(root);
  self.onmessage = ({ data }) => postMessage(answer(bridge, data));
  postMessage({ outcome: "ready" });
  if (compiled?.edition !== edition) keepCompiled(python, version, edition, storage).catch(() => {}); // starting is only slower without
}

function toJs(proxy) {
  const value = proxy.toJs();
  proxy.destroy();
  return value;
}

function answer(bridge, { request: { url, method, headers, body }, news, gone }) {
  const began = performance.now();
  try {
    const question = JSON.stringify({ url, method, headers, gone });
    const [status, fields, content, changes] = toJs(bridge.answer(question, body, news));
    lastRequestAt = performance.now();
    return { status, headers: JSON.parse(fields), body: content, changes, ms: lastRequestAt - began };
  } catch (error) {
    console.error(error);
    return { error: String(error) };
  }
}

async function quiet() {
  const left = () => lastRequestAt + QUIET_MS - performance.now();
  do await new Promise((resolve) => setTimeout(resolve, left()));
  while (left() > 0);
}

/** Keeps what Python has compiled for the next start, a module at a time so that no tap waits. */
async function keepCompiled(python, version, edition, storage) {
  const compiler = python.pyimport("referee.phone.compiling").Compiler(APP);
  lastRequestAt = performance.now();
  do await quiet();
  while (compiler.step());
  const [library, app] = toJs(compiler.result());
  compiler.destroy();
  await inStore(storage, "compiled", "readwrite", (store) => {
    store.clear();
    store.put({ edition, library, app: app.buffer }, version);
  });
}
