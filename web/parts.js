// Fetches the parts of the program, in the place of the loader that wasm_split writes, which asks for dozens of files.
// The build fills in PARTS: for each part, the names of the modules that it shares with others and carries with it.
/* global PARTS */
import { initSync } from "./main.js";

const shared = PARTS;
const [compiled, running] = [new Map(), new Map()];

/** A failure is forgotten, so that the next call tries again. */
function once(promises, name, start) {
  if (!promises.has(name)) {
    promises.set(name, start());
    promises.get(name).catch(() => promises.delete(name));
  }
  return promises.get(name);
}

const compile = (part) =>
  once(compiled, part, () => WebAssembly.compileStreaming(fetch(new URL(`${part}.wasm`, import.meta.url))));

/** A second instance of a module would set its data back to the start. */
const run = (name, module) => once(running, name, () => WebAssembly.instantiate(module, { __wasm_split: initSync() }));

async function load(part) {
  const module = await compile(part);
  const carried = shared[part].map((name) => run(name, WebAssembly.Module.customSections(module, name)[0]));
  await Promise.all([...carried, run(part, module)]);
  const style = new CSSStyleSheet();
  style.replaceSync(new TextDecoder().decode(WebAssembly.Module.customSections(module, "style")[0]));
  if (style.cssRules.length > 0) document.adoptedStyleSheets.push(style);
}

/** Starts to fetch those of the names that are parts, while the main part is still on its way. */
export const fetchAhead = (names) => names.filter((name) => Object.hasOwn(shared, name)).map(compile);

/** What the program calls: it passes a callback, by its place in the table of functions. */
export const loader = (part) => async (callback, data) => {
  const arrived = await load(part).then(
    () => true,
    () => false,
  );
  initSync().__indirect_function_table.get(callback)(data, arrived);
};
