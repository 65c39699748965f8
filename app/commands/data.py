"""`molkind data`: get and inspect ontology files."""

from pathlib import Path

import click

from molkind.commands._workspace import ontology_option, open_ontology


@click.group("data")
def command() -> None:
    """Get and inspect ontology files."""


@command.command()
@click.option("--release", type=click.IntRange(1), help="A release number. Default: the latest.")
@click.option(
    "--output",
    default=".",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to download into.",
)
@click.option(
    "--mirror",
    default="https://ftp.ebi.ac.uk/pub/databases/chebi",
    envvar="MOLKIND_CHEBI_MIRROR",
    show_default=True,
    help="ChEBI's download folder, or a copy of it.",
)
def fetch(release: int | None, output: Path, mirror: str) -> None:
    """Download ChEBI's official OBO file, and print its path."""
    from molkind.ontology import fetching

    click.echo(fetching.fetch(mirror, release, output))


@command.command()
@ontology_option
def info(ontology: str) -> None:
    """Convert an ontology into the cache, and say what it holds."""
    opened = open_ontology(ontology)
    click.echo(
        f"release {opened.release}: {len(opened.names):,} terms, {len(opened.structures):,}"
        f" structures, {len(opened.benchmark_classes()):,} benchmark classes"
    )
