"""`molkind index`."""

from pathlib import Path

import click

from molkind.commands._tables import existing_file


@click.command("index")
@click.argument("release", type=existing_file)
@click.option(
    "--shipped", is_flag=True, help="For developers: rewrite the shipped index of 3-star entries."
)
def command(release: Path, shipped: bool) -> None:
    """Index RELEASE, a chebi.obo, so that all its names, ids and cross-references are found.

    The index goes to MOLKIND_INDEX, or to your user data folder, and is used from then on.
    """
    from molkind.batch.writing.outputs import refuse_to_replace
    from molkind.ontology.lookup.building import build_index
    from molkind.ontology.lookup.index import SHIPPED, own_index_path

    if shipped:
        from molkind.ontology.ontology import Ontology
        from molkind.synth.shipping.writer import writing_shipped

        with writing_shipped(Ontology.open(release)):
            count = build_index(release, path := SHIPPED, three_star_only=True)
    else:
        refuse_to_replace(path := own_index_path(), [release])
        count = build_index(release, path)
    click.echo(f"Indexed {count:,} entries in {path}")
