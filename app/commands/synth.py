"""`molkind synth`: write, score, review and ship programs."""

import click

from molkind.commands import _authoring, _cases, _ledger, _release, _running, _shipping
from molkind.commands._own_classes import taking_tables
from molkind.commands._spot_check import spot_check


@click.group("synth")
def command() -> None:
    """Write, score, review and ship classifier programs.

    For classes of your own, --ontology may also be a table of structures and labels.
    """


for subcommand in (
    _running.run,
    _authoring.prompt,
    _authoring.submit,
    _authoring.review,
    _shipping.status,
    _shipping.promote,
    _shipping.rescore,
    _release.release,
    _shipping.retire,
    _cases.cases,
    _ledger.ledger,
    _running.replay,
):
    assert subcommand.callback
    subcommand.callback = taking_tables(subcommand.callback)
    command.add_command(subcommand)
command.add_command(spot_check)
