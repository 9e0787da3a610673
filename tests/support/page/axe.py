"""What axe-core finds in a page."""

from tests.support.paths import MODULES

AXE = MODULES / "axe-core" / "axe.min.js"
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
END_FADING = """async () => {
    const fading = () => document.getAnimations().filter((one) => one instanceof CSSTransition);
    do {
        fading().forEach((one) => one.finish());
        await new Promise(requestAnimationFrame);
    } while (fading().length);
}"""


def violations(page, within="html", **options):
    if not page.evaluate("'axe' in self"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    report = page.evaluate(
        "([within, o]) => axe.run(within, {preload: false, resultTypes: ['violations'], ...o})",
        [within, options],
    )
    return [
        (rule["id"], [node["html"][:120] for node in rule["nodes"][:3]])
        for rule in report["violations"]
    ]


def check_access(page, colours=True):
    """On a laptop. The colours take longest, and are then tried in both schemes."""
    page.set_viewport_size({"width": 1366, "height": 800})
    assert violations(page, rules={rule: {"enabled": colours} for rule in COLOUR_RULES}) == []
    if colours:
        page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
        page.evaluate(END_FADING)
        assert violations(page, runOnly=COLOUR_RULES) == []


def fits_a_phone(page):
    page.set_viewport_size({"width": 320, "height": 640})
    return page.evaluate("document.documentElement.scrollWidth") <= 320
