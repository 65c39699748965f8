"""`molkind calibrate`: fits the combiners and the ranking."""

from contextlib import nullcontext
from pathlib import Path

import click

from molkind.base.errors import MolkindError
from molkind.commands._workspace import ontology_option, open_ontology

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@ontology_option
@click.option("--models", type=_FOLDER, help="A folder from `molkind train`. Default: the shipped.")
@click.option("--registry", type=_FOLDER, help="Your own programs, added to the shipped ones.")
def command(ontology: str, models: Path | None, registry: Path | None) -> None:
    """Fit the combiners and the ranking of classes, and store them with the models."""
    from molkind.ensemble.calibration import calibrate
    from molkind.models.bundle import SHIPPED
    from molkind.synth.shipping.writer import writing_shipped

    shipped = models is None or models.resolve() == SHIPPED.resolve()
    if shipped and registry:
        raise MolkindError(
            "combiners for your own programs need a folder of their own: give --models"
        )
    opened = open_ontology(ontology)
    with writing_shipped(opened) if shipped else nullcontext():
        for path in calibrate(opened, models, registry):
            click.echo(path)
