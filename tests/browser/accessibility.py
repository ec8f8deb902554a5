"""Runs axe-core on a page as it stands."""

from web.build.paths import NODE_MODULES

_VIOLATIONS = """async (runOnly) => {
    await Promise.allSettled(document.getAnimations().filter((animation) =>
        animation.effect.getComputedTiming().endTime < Infinity).map(({ finished }) => finished));
    const options = { resultTypes: ["violations"], preload: false, ...(runOnly && { runOnly }) };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""


def assert_accessible(page):
    """In both themes, which differ only in colour."""
    if not page.evaluate("'axe' in window"):
        source = (NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
        page.evaluate(f"() => {{ {source} }}")
    for theme, rules in [("dark", ["color-contrast", "link-in-text-block"]), ("light", None)]:
        page.emulate_media(color_scheme=theme)
        violations = page.evaluate(_VIOLATIONS, rules)
        assert not violations, "\n".join([f"in the {theme} theme:", *violations])
