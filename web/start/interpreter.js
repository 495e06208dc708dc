// pyscript.toml names this module as the interpreter. It is Pyodide with the game's own library.
// The build fills in the name in braces.
import { loadPyodide as loadStockPyodide } from "{{runtime}}/pyodide.mjs";

export { version } from "{{runtime}}/pyodide.mjs";

export async function loadPyodide(options) {
  const here = `${options.indexURL}/`;
  // Pyodide runs tasks on stacks of their own if it finds this. The game has no use for that, and
  // Chromium 156 has crashed while on such a stack.
  delete WebAssembly.Suspending;
  const pyodide = await loadStockPyodide({
    ...options,
    indexURL: new URL("{{runtime}}/", here).href,
    stdLibURL: `${here}python_stdlib.zip`,
  });
  window.applejackShell.pyodide = pyodide;
  document.dispatchEvent(new Event("applejack:python"));
  return pyodide;
}
