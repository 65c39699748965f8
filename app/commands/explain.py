"""`molkind explain`."""

import sys
from typing import TYPE_CHECKING

import click

from molkind.commands._classifying import classifier_options
from molkind.commands._inputs import reading_options
from molkind.ensemble.options import Options

if TYPE_CHECKING:
    from molkind.batch.records import Reading


@click.command("explain")
@click.argument("argument", metavar="INPUT")
@click.argument("class_text", metavar="CLASS")
@click.option("--format", "chosen_format", type=click.Choice(["text", "jsonl"]), default="text")
@classifier_options
@reading_options
def command(
    argument: str, class_text: str, chosen_format: str, options: Options, reading: "Reading"
) -> None:
    """Say why a molecule is in a class, or why not.

    INPUT is a SMILES, an InChI, a file, or - for standard input. CLASS is an id or a name.
    """
    from dataclasses import asdict

    from molkind.batch.reading.readers import read_records
    from molkind.batch.workers.pool import Pool, default_workers
    from molkind.batch.writing.outputs import writing
    from molkind.batch.writing.table_writers import json_line
    from molkind.batch.writing.tree import explanation_text, tree
    from molkind.ensemble.result import Result

    had_errors = False
    with Pool(default_workers()) as pool, writing(None) as out:
        for record, answer in pool.explain(read_records([argument], reading), class_text, options):
            about = {"record": record.id, "input": record.input}
            if isinstance(answer, Result):
                had_errors |= answer.status == "error"
                text, fields = tree(answer), {"status": answer.status, "error": answer.error}
            else:
                text = explanation_text(answer, record.id)
                fields = {"status": "ok", "error": None, **asdict(answer)}
            out.write(
                f"{text}\n".encode() if chosen_format == "text" else json_line(about | fields)
            )
    sys.exit(1 if had_errors else 0)
