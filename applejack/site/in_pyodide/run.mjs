// Usage: node run.mjs PYODIDE_FOLDER STANDARD_LIBRARY SCRIPT
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL, script] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // Column numbers would only serve tracebacks that have the source, and they weigh a tenth.
  const env = { PYTHONNODEBUGRANGES: "1", PYTHONHASHSEED: "0" };
  // Left to itself, Pyodide reads its folder out of a stack trace, and trips over brackets.
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL, env });
  pyodide.mountNodeFS("/scratch", process.cwd());
  pyodide.FS.chdir("/scratch");
  await pyodide.runPythonAsync(`${readFileSync(script, "utf8")}\nawait main()`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
