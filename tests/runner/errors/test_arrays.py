import pytest

from kvadrater.runner.errors.causes import arrays

START = "import math, numpy as np, matplotlib.pyplot as plt\nx = np.arange(5.0)\n"
SLIPS = {
    "del np\nnp.sin(x)": "import numpy as np",
    "del np, plt\nlinspace(0, 1)": "from pylab import *",
    "math.sin(x)": "np.sin",
    "f'{x:.2f}'": "needs one number",
    "if x > 2: pass": "one answer for each number",
    "plt.plot(x, math.sin)": "5 x values, but only one y",
    "plt.bar(x, [1, 2])": "5 x values and 2 y values",
    "plt.plot([1, 2, 3], x)": "3 x values and 5 y values",
    "plt.scatter(x, [1, 2])": "equally long",
    "x + np.zeros(7)": "shape (5,), and the other (7,)",
    "x[:2] = 1, 2, 3": "shape (3,), and the other (2,)",
    "x @ np.zeros(3)": "as many columns",
    "x.reshape(2, 2)": "has 5 numbers",
    "np.array([[1], [2, 3]])": "rows of an array",
    "x[0] = [1, 2]": "holds one number",
    "x[5]": "no place 5. It has 5 places",
    "x[4 / 2]": "whole number",
    "x[0][1]": "more indices",
    "x.append(3)": "has no append",
    "np.zeros(2, 3)": "zeros([2, 3])",
    "np.linspace(0, 1, 0.1)": "use arange",
    "np.zeros(5 / 2)": "length of an array",
    "x ^ 2": "x**2",
    "n = np.array([1])\nn += 0.5": "cannot take decimals",
    "np.sqrt('4')": "float()",
    "np.array([2]) ** -1": "negative power",
    "np.random.poisson(1e30)": "default_rng() has 64",
    "np.zeros(2**70)": "under 2**31",
    "np.sum(n for n in x)": "needs a list",
    "[1, 2] ** 2": "an array can",
    "np.linalg.solve([[1, 1], [1, 1]], [1, 2])": "exactly one solution",
    "np.loadtxt(['1,5;2'], delimiter=';')": "“1,5”",
    "import random\nfrom pylab import *\nrandom.randint(1, 6)": "hides the module",
    "import matplotlib\nmatplotlib.plot(x)": "plot is in matplotlib.pyplot",
    "plt.gca().xlabel('t')": "set_xlabel",
    "plt.subplots(2)[1].plot(x)": "several plots",
    "plt.plot(x, colour='red')": "Did you mean color?",
    "plt.plot(x, color='rød')": "“rød”",
    "plt.title('$\\frac{1}{2}$')\nplt.show()": "put an r before",
}


@pytest.mark.slow
def test_each_slip_gets_its_cause_and_each_row_has_a_slip(bench):
    said = {code: bench.ask("run", START + code)["message"] for code in SLIPS}
    assert {code: said[code] for code in SLIPS if SLIPS[code] not in said[code]} == {}
    for row in arrays.ROWS:
        words = max(row.text.template.replace("}", "{").split("{")[::2], key=len)
        assert any(words in message for message in said.values()), words
