"""Renders the templates in this folder."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

# Recorded with each program. Raise it when a template changes what a model is asked to do.
PROMPT_VERSION = 2

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **values: object) -> str:
    """The text of `template`.j2. A value that the template lacks is an error."""
    return _TEMPLATES.get_template(f"{template}.j2").render(values).strip()
