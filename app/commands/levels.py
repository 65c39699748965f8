"""`molkind levels`: lists the tree of levels, scores it, and trains its origin model."""

from itertools import islice
from pathlib import Path

import click

from molkind.base.extras import require
from molkind.commands._tables import existing_file, table_options
from molkind.commands._workspace import ontology_option, open_ontology

_CHUNK = 512


@click.group("levels")
def command() -> None:
    """List the tree of levels, score it, or train its model of natural products."""


@command.command("list")
@table_options
def list_paths(chosen_format: str | None, output: Path | None) -> None:
    """List every path of three levels that a molecule can get."""
    from molkind.batch.writing.outputs import write_table
    from molkind.ensemble.levels.counts import COLUMNS
    from molkind.ensemble.levels.tree import shipped_tree

    write_table(COLUMNS, shipped_tree().paths(), chosen_format, output)


@command.command()
@click.option("--classyfire", type=existing_file, help="smiles, superclass, class and subclass.")
@click.option("--npclassifier", type=existing_file, help="smiles and pathway.")
@click.option(
    "--held-out/--development",
    default=False,
    help="Score the molecules that are kept for reports, or those to develop on (the default).",
)
@table_options
def score(
    classyfire: Path | None,
    npclassifier: Path | None,
    held_out: bool,
    chosen_format: str | None,
    output: Path | None,
) -> None:
    """Say how often the first level agrees with the labels in tab-separated tables."""
    from molkind.batch.writing.outputs import format_name, refuse_to_replace, write_table
    from molkind.batch.writing.table_writers import TABLE_WRITERS
    from molkind.ensemble.levels.placing import Placer
    from molkind.ensemble.programs import Programs
    from molkind.eval.levels import Agreement, classyfire_agreement, npclassifier_agreement

    given = {classyfire_agreement: classyfire, npclassifier_agreement: npclassifier}
    tables = {measure: path for measure, path in given.items() if path}
    if not tables:
        raise click.UsageError("Give --classyfire, --npclassifier or both.")
    name = format_name(chosen_format, output, TABLE_WRITERS)
    refuse_to_replace(output, tables.values())
    placer = Placer(Programs())
    rows = [
        (*row[:3], round(float(row.agree), 3), round(float(row.allowed), 3))
        for measure, path in tables.items()
        for row in measure(path, placer, held_out=held_out)
    ]
    write_table(Agreement._fields, rows, name, output)


@command.command()
@ontology_option
@click.option(
    "--npclassifier",
    required=True,
    type=existing_file,
    help="Natural products: smiles, pathway, superclass and class, tab-separated.",
)
@click.option("--drugs", required=True, type=existing_file, help="A table with a column smiles.")
@click.option(
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file for the weights. molkind's own is ensemble/levels/origin.npz.",
)
def train(ontology: str, npclassifier: Path, drugs: Path, output: Path) -> None:
    """Train the model that tells a natural product's pathway, and a synthetic compound from one."""
    require("train", "torch")
    from molkind.batch.writing.outputs import refuse_to_replace
    from molkind.ensemble.levels.examples import examples
    from molkind.ensemble.levels.origin import tokens_of
    from molkind.ensemble.levels.training import fit

    refuse_to_replace(output, [ontology, npclassifier, drugs])
    stream = examples(npclassifier, drugs, open_ontology(ontology))
    tokens, labels = [], []
    while chunk := list(islice(stream, _CHUNK)):
        tokens += tokens_of([one.molecule for one in chunk])
        labels += [one.label for one in chunk]
    fit(tokens, labels).save(output)
    click.echo(f"Trained on {len(labels):,} molecules.", err=True)
