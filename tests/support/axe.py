"""What axe-core finds in a page."""

from tests.support.paths import MODULES

AXE = MODULES / "axe-core" / "axe.min.js"


def violations(page, **options):
    if not page.evaluate("'axe' in self"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    report = page.evaluate(
        "o => axe.run({preload: false, resultTypes: ['violations'], ...o})", options
    )
    return [
        (rule["id"], [node["html"][:120] for node in rule["nodes"][:3]])
        for rule in report["violations"]
    ]
