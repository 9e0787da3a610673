from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
SITE = ROOT / "site"
MODULES = ROOT / "py" / "node_modules"
RUNTIME = ROOT / "py" / "kvadrater" / "web" / "runtime"
