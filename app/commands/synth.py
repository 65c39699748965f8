"""`molkind synth`: write, score, review and ship programs."""

import click

from molkind.commands import _authoring, _shipping


@click.group("synth")
def command() -> None:
    """Write, score, review and ship classifier programs."""


for subcommand in (
    _authoring.prompt,
    _authoring.submit,
    _authoring.review,
    _shipping.status,
    _shipping.promote,
    _shipping.rescore,
):
    command.add_command(subcommand)
