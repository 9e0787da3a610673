import base64
import gzip
import subprocess

import pytest

from tests.support.paths import RUNTIME

AGAIN = """
import { readFileSync } from "node:fs";
import { makeSnapshot } from "./make-snapshot.js";
const [stdlib, app] = process.argv.slice(1).map((path) => readFileSync(path));
process.stdout.write(await makeSnapshot({ stdlib, app }));
"""


@pytest.mark.slow
def test_equal_input_gives_an_equal_snapshot(site, tmp_path):
    """Or a mended typo would cost every offline device another 3 MB."""
    for name in "stdlib", "app", "snapshot":
        script = next(site.glob(f"assets/runtime/{name}.*")).read_text()
        (tmp_path / name).write_bytes(gzip.decompress(base64.b64decode(script.split('"')[3])))
    command = ["node", "--input-type=module", "-e", AGAIN, tmp_path / "stdlib", tmp_path / "app"]
    again = subprocess.run(command, cwd=RUNTIME, capture_output=True, check=True).stdout
    is_equal = again == (tmp_path / "snapshot").read_bytes()  # too large for pytest to compare
    assert is_equal
