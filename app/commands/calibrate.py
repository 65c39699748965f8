"""`molkind calibrate`: fits the combiners."""

from pathlib import Path

import click

from molkind.commands._workspace import ontology_option, open_ontology

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@ontology_option
@click.option("--models", type=_FOLDER, help="A folder from `molkind train`. Default: the shipped.")
@click.option("--registry", type=_FOLDER, help="Your own programs, added to the shipped ones.")
def command(ontology: str, models: Path | None, registry: Path | None) -> None:
    """Fit the per-class combiners on the validation part, and store them with the models."""
    from molkind.ensemble.calibration import calibrate

    for path in calibrate(open_ontology(ontology), models, registry):
        click.echo(path)
