"""Renders self-contained HTML and SVG. Every value is escaped unless it is marked as markup."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template


@cache
def template(module_file: str, name: str) -> Template:
    """A template in the folder `templates` beside a module. It may extend "page.html"."""
    return Environment(
        loader=FileSystemLoader([Path(module_file).with_name("templates"), Path(__file__).parent]),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    ).get_template(name)
