// pyscript.toml names this module as the interpreter. It is Pyodide, and it reports to the shell.
import { loadPyodide as loadStockPyodide } from "./pyodide.mjs";

export { version } from "./pyodide.mjs";

export async function loadPyodide(options) {
  const pyodide = await loadStockPyodide(options);
  window.applejackShell.pyodide = pyodide;
  document.dispatchEvent(new Event("applejack:python"));
  return pyodide;
}
