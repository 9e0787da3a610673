// Compiles the Python in a folder with the very Python that will run it: node compile.js FOLDER.
// Docstrings are left out. matplotlib spends much of its start on rewriting them.

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({
  indexURL: fileURLToPath(new URL("../../../node_modules/pyodide", import.meta.url)),
  env: { PYTHONNODEBUGRANGES: "1" }, // columns are of use only in the errors of a learner's own code
});
python.mountNodeFS("/sources", process.argv[2]);
python.runPython(`
import pathlib, py_compile
for path in pathlib.Path("/sources").rglob("*.py"):
    py_compile.compile(
        path, f"{path}c", "/".join(path.parts[3:]), doraise=True, optimize=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
