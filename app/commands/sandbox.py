"""`molkind sandbox`: set up and try the isolation in which untrusted programs run."""

from typing import Literal

import click


@click.group()
def command() -> None:
    """Set up and try the sandbox for untrusted programs."""


@command.command()
@click.option("--base", metavar="IMAGE", help="An image with Python 3.11+, pip and libseccomp.")
def build(base: str | None) -> None:
    """Build the Docker sandbox's image. Do it again after an upgrade of molkind or RDKit."""
    from molkind.sandbox.image import build_image, image_name

    for text in build_image(base):
        click.echo(text, nl=False, err=True)
    click.echo(image_name())


@command.command()
@click.option("--sandbox", "kind", type=click.Choice(["local", "docker"], case_sensitive=False))
def check(kind: Literal["local", "docker"] | None) -> None:
    """Start a sandbox, or say how to get one."""
    from molkind.sandbox.opening import open_sandbox

    with open_sandbox(kind):
        click.echo("The sandbox starts, and locks its processes down.")
