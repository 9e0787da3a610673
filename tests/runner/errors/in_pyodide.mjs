// Runs a Python file in the readers' own Python, with the project at /project.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "../../../py/node_modules/pyodide/pyodide.mjs";

const python = await loadPyodide();
python.mountNodeFS("/project", fileURLToPath(new URL("../../..", import.meta.url)));
python.runPython("import sys; sys.dont_write_bytecode = True; sys.path[:0] = '/project/py', '/project'");
python.runPython(readFileSync(process.argv[2], "utf8"));
