"""What axe finds wrong with a page."""

from axe_playwright_python.base import AXE_SCRIPT

SERIOUS_FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const serious = violations.filter((one) => ["serious", "critical"].includes(one.impact));
    return serious.map((one) => [one.id, one.nodes[0].html]);
}"""


def serious_faults(page):
    """Each is a rule that is broken, and the first element that breaks it."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(SERIOUS_FAULTS)


def serious_faults_light_and_dark(page):
    faults = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        faults += serious_faults(page)
    return faults
