"""`molkind audit`."""

from pathlib import Path

import click

from molkind.commands._tables import table_options
from molkind.commands._workspace import disjoint_option, ontology_option, open_ontology


@click.command("audit")
@ontology_option
@disjoint_option
@click.option(
    "--under",
    multiple=True,
    metavar="CLASS",
    help="Audit only the entries filed under this class, by id or name. Repeat it for several.",
)
@click.option(
    "--registry",
    type=click.Path(file_okay=False, path_type=Path),
    help="Your own programs, added to the shipped ones.",
)
@click.option(
    "--top",
    default=1000,
    type=click.IntRange(0),
    show_default=True,
    help="Links of each kind; 0 for all.",
)
@click.option("--workers", type=click.IntRange(1), help="Processes. By default one a core.")
@table_options
def command(
    ontology: str,
    disjoint: Path | None,
    under: tuple[str, ...],
    registry: Path | None,
    top: int,
    workers: int | None,
    chosen_format: str | None,
    output: Path | None,
) -> None:
    """List the is_a links that an ontology's curators should cut or add, as a table or as html.

    Filed members that an exact program rejects, members of disjoint classes, and missing is_a
    links, each grouped by cause and ranked by confidence.
    """
    from molkind.batch.workers.pool import Pool, default_workers
    from molkind.batch.writing.outputs import format_name, refuse_to_replace, write_table, writing
    from molkind.batch.writing.table_writers import TABLE_WRITERS
    from molkind.curate.audit import HEADINGS, Audit, Finding, page
    from molkind.curate.survey import Survey
    from molkind.ensemble.options import Options

    name = format_name(
        chosen_format or (None if output else "tsv"), output, [*TABLE_WRITERS, "html"]
    )
    refuse_to_replace(output, [ontology, disjoint])
    click.echo("Reading the ontology", err=True)
    opened = open_ontology(ontology, disjoint)
    roots = list(map(opened.resolve, under))
    with Pool(workers or default_workers()) as pool:
        audit = Audit(Survey(opened, pool, Options(method="programs", registry=registry), roots))
        findings = {kind: audit.findings(kind, top or None) for kind in HEADINGS}
    if name == "html":
        title = ", ".join(
            [f"Audit of release {opened.release}", *(opened.names[root] for root in roots)]
        )
        with writing(output) as out:
            out.write(page(findings, title).encode())
    else:
        rows = (one[:-1] for found in findings.values() for one in found)
        write_table(Finding._fields[:-1], rows, name, output)
