"""Draws counts by level as a sunburst or a bar chart, in SVG or HTML with no script."""

import colorsys
import math
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.base.pages import template
from molkind.ensemble.levels.counts import Branch, Levels, branches, level_rows

Shape = Literal["sunburst", "bar"]
SHAPES: tuple[Shape, ...] = get_args(Shape)
SUFFIXES = (".svg", ".html")
TITLE = "Molecules by level"
# Each value of the first level keeps its hue and saturation from chart to chart.
_COLOURS = {
    "amino acids and peptides": (212, 0.62),
    "carbohydrates": (172, 0.52),
    "nucleosides and nucleotides": (250, 0.50),
    "fatty acyls": (40, 0.82),
    "glycerolipids": (54, 0.66),
    "glycerophospholipids": (24, 0.80),
    "sphingolipids": (28, 0.32),
    "steroids": (6, 0.66),
    "terpenoids": (128, 0.38),
    "alkaloids": (288, 0.42),
    "phenylpropanoids": (80, 0.50),
    "polyketides": (150, 0.22),
    "organic acids": (345, 0.62),
    "heterocycles": (192, 0.62),
    "benzenoids": (318, 0.42),
    "other organic compounds": (220, 0.10),
    "organometallics": (265, 0.18),
    "inorganic compounds": (40, 0.04),
}
_LIGHTNESS = (0.62, 0.75, 0.86)
_RADII = (58, 190, 330, 470)
_LINE_HEIGHT, _CHARACTER_WIDTH = 12, 6.3
_BAR_WIDTH, _BARS_A_BRANCH = 420, 6


class _Sector(NamedTuple):
    outline: str
    colour: str
    tip: str
    lines: list[str]
    placing: str


class _Bar(NamedTuple):
    name: str
    molecules: int
    colour: str
    leading: bool


def chart_svg(counts: Mapping[Levels, int], shape: Shape = "sunburst", title: str = TITLE) -> str:
    """One chart. Pointing at a part of it shows its name and count."""
    tree, total = branches(counts), sum(counts.values())
    if shape == "sunburst":
        legend = [(one, colour(one.name, 0)) for one in tree]
        sectors = list(_sectors(tree, (), 0, total))
        return template(__file__, "sunburst.svg").render(
            title=title, total=total, sectors=sectors, legend=legend
        )
    scale = _BAR_WIDTH / max((one.molecules for one in tree), default=1)
    return template(__file__, "bar.svg").render(
        title=title, total=total, bars=list(_bars(tree)), scale=scale
    )


def chart_html(
    counts: Mapping[Levels, int], title: str = TITLE, shapes: Sequence[Shape] = SHAPES
) -> str:
    """A page with the charts and the table of counts."""
    charts = [chart_svg(counts, shape, title="") for shape in shapes]
    page = template(__file__, "levels.html")
    return page.render(title=title, charts=charts, rows=level_rows(counts))


def write_chart(counts: Mapping[Levels, int], path: Path, shape: Shape | None = None) -> None:
    """Write SVG or HTML, by the suffix. With no shape, SVG has the sunburst and HTML has both."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise MolkindError(f"a chart is SVG or HTML, so {path} must end in .svg or .html")
    shapes = [shape] if shape else SHAPES
    text = chart_svg(counts, shapes[0]) if suffix == ".svg" else chart_html(counts, shapes=shapes)
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8")


def colour(first_level: str, depth: int) -> str:
    """The colour of a value of the first level, which grows lighter with the depth below it."""
    hue, saturation = _COLOURS[first_level]
    channels = colorsys.hls_to_rgb(hue / 360, _LIGHTNESS[depth], saturation)
    return "#" + "".join(f"{round(255 * one):02x}" for one in channels)


def _sectors(
    siblings: list[Branch], above: tuple[str, ...], before: int, total: int
) -> Iterator[_Sector]:
    """A level that only repeats the one above it is left blank."""
    depth = len(above)
    for name, molecules, below in siblings:
        path = (*above, name)
        if name not in above:
            start, end = (math.tau * count / total for count in (before, before + molecules))
            inner, outer = _RADII[depth : depth + 2]
            yield _Sector(
                _outline(inner, outer, start, end),
                colour(path[0], depth),
                f"{' > '.join(path)}: {molecules:,} ({molecules / total:.1%})",
                _label(name, outer - inner, (end - start) * (inner + outer) / 2),
                _placing((inner + outer) / 2, math.degrees(start + end) / 2),
            )
            yield from _sectors(below, path, before, total)
        before += molecules


def _outline(inner: float, outer: float, start: float, end: float) -> str:
    """Each arc is drawn in two halves, since SVG cannot draw a whole circle as one."""

    def arc(radius: float, angles: list[float], sweep: int) -> str:
        points = [f"{radius * math.sin(one):.1f} {-radius * math.cos(one):.1f}" for one in angles]
        return f" A{radius} {radius} 0 0 {sweep} ".join(points)

    angles = [start, (start + end) / 2, end]
    return f"M{arc(outer, angles, 1)} L{arc(inner, angles[::-1], 0)}Z"


def _label(name: str, length: float, height: float) -> list[str]:
    """The name in as many lines as fit, or in none."""
    lines = min(int(height / _LINE_HEIGHT), 3)
    width = int((length - 6) / _CHARACTER_WIDTH)
    wrapped = textwrap.wrap(name, width)
    if len(wrapped) <= lines:
        return wrapped
    return [name[: width - 1] + "…"] if lines else []


def _placing(radius: float, degrees: float) -> str:
    """Labels run along the radius, and are turned over on the left so that none is upside down."""
    return f"rotate({degrees - 90:.2f}) translate({radius} 0) rotate({180 * (degrees > 180)})"


def _bars(tree: list[Branch]) -> Iterator[_Bar]:
    """Each value of the first level, then the largest below it, then the rest of those as one."""
    for name, molecules, below in tree:
        yield _Bar(name, molecules, colour(name, 0), True)
        shown = [one for one in below if one.name != name][:_BARS_A_BRANCH]
        for one in shown:
            yield _Bar(one.name, one.molecules, colour(name, 1), False)
        if shown and (rest := molecules - sum(one.molecules for one in shown)):
            yield _Bar("all others", rest, colour(name, 2), False)
