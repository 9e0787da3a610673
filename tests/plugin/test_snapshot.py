import base64
import gzip
import subprocess
from zipfile import ZipFile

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
    for name in "wholeStdlib", "app":
        script = next(site.glob(f"assets/runtime/{name}.*")).read_text()
        (tmp_path / name).write_bytes(gzip.decompress(base64.b64decode(script.split('"')[3])))
    with ZipFile(tmp_path / "wholeStdlib") as whole, ZipFile(tmp_path / "stdlib", "w") as stdlib:
        for name in whole.namelist():
            if name.endswith(".pyc") and not name.startswith("kvadrater"):
                stdlib.writestr(name, whole.read(name))
    command = ["node", "--input-type=module", "-e", AGAIN, tmp_path / "stdlib", tmp_path / "app"]
    snapshots = [subprocess.check_output(command, cwd=RUNTIME) for _ in range(2)]
    assert len({*snapshots}) == 1
    assert len(snapshots[0]) > 5_000_000
