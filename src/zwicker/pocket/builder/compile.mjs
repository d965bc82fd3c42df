// Runs bytecode.py in Pyodide. bundles.py has put all that it needs into the current folder.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadPyodide } from "./pyodide.mjs";

// With this, Pyodide does not look for the package "ws".
globalThis.require = createRequire(import.meta.url);

try {
  // Tracebacks keep their lines but lose their columns, which are a quarter of the packed bytecode.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL: process.cwd(), env });
  pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
  pyodide.runPython(readFileSync("bytecode.py", "utf8"));
  for (const name of ["stdlib.zip", "code.zip"]) writeFileSync(name, pyodide.FS.readFile(name));
} catch (error) {
  console.error(String(error.message).trim().split("\n").slice(-2).join("\n"));
  process.exitCode = 1;
}
