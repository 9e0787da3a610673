"""Arrays of floats in our numpy, against the wheel as its makers give it. Both run under Node."""

import json
from base64 import b64encode
from statistics import geometric_mean

from kvadrater.plugin.packing.libraries import download
from tests.support.wasm_numpy import run_in_pyodide, with_our_numpy

UNEDITED = """\
import base64, io, zipfile
zipfile.ZipFile(io.BytesIO(base64.b64decode({wheel!r}))).extractall("/lib/packages")
sys.path.append("/lib/packages")
"""
TIMING = """
import json, timeit, numpy as np
x, small = np.linspace(1, 2, 100_000), np.linspace(1, 2, 100)
order = np.random.permutation(x.size)
square = x[:10_000].reshape(100, 100)
JOBS = {
    "3 * x**2 - 2 * x + 1": 30, "np.sin(x).sum()": 10, "square @ square": 10, "x[x > 1.5]": 30,
    "np.where(x > 1.5, x, 0)": 30, "x[order]": 30, "x.argmax()": 100, "np.random.rand(x.size)": 20,
    "small * 2 + 1": 5000, "np.zeros(100)": 20_000, "small[3] * 2": 30_000, "np.sum(small)": 5000,
}
times = [timeit.repeat(job, number=n, repeat=7, globals=globals()) for job, n in JOBS.items()]
print(json.dumps([*map(min, times)]))
"""


def measure(site, folder):
    download(folder)
    wheel = b64encode(next(folder.glob("numpy-*")).read_bytes()).decode()
    starts = with_our_numpy(site), UNEDITED.format(wheel=wheel)
    runs = [[json.loads(run_in_pyodide(start + TIMING)) for start in starts] for _ in range(3)]
    ours, theirs = (map(min, *times) for times in zip(*runs, strict=True))
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    ratio = geometric_mean(ratios)
    result = f"{ratio:.2f} × ({min(ratios):.2f} to {max(ratios):.2f} in {len(ratios)} jobs)"
    yield "Arrays of floats, against numpy's own wheel", result, "≤ 1.05 ×", ratio <= 1.05
