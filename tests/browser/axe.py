"""What axe-core finds in a page."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "site" / "runtime" / "node_modules" / "axe-core" / "axe.min.js"


def violations(page, **options):
    if not page.evaluate("'axe' in self"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    report = page.evaluate("o => axe.run({resultTypes: ['violations'], ...o})", options)
    return [
        (rule["id"], [node["html"][:120] for node in rule["nodes"][:3]])
        for rule in report["violations"]
    ]
