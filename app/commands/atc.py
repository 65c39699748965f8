"""`molkind atc`: drug classes from structure."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from molkind.base.extras import require
from molkind.commands._inputs import reading_options
from molkind.commands._tables import existing_file, table_options

if TYPE_CHECKING:
    from molkind.atc.prediction import Prediction
    from molkind.batch.records import Reading


@click.group("atc")
def command() -> None:
    """Predict drug classes (ATC levels 1 and 2) from structure."""


@command.command()
@click.argument("arguments", metavar="INPUT...", nargs=-1, required=True)
@click.option("--model", type=existing_file, help="A model from `molkind atc train`.")
@click.option(
    "--top", type=click.IntRange(1), help="Codes per level. Default: 3 in text, else all."
)
@click.option("--workers", type=click.IntRange(1), help="Processes. By default one a core.")
@table_options
@reading_options
def predict(
    arguments: tuple[str, ...],
    model: Path | None,
    top: int | None,
    workers: int | None,
    chosen_format: str | None,
    output: Path | None,
    reading: "Reading",
) -> None:
    """Rank ATC codes for each molecule. INPUT is as for `molkind classify`."""
    from molkind.atc import display, prediction
    from molkind.atc.model import SHIPPED
    from molkind.batch.reading.readers import read_records
    from molkind.batch.workers.pool import Pool, default_workers
    from molkind.batch.writing.outputs import format_name, refuse_to_replace, write_table, writing
    from molkind.batch.writing.table_writers import TABLE_WRITERS, json_line

    name = format_name(chosen_format, output, TABLE_WRITERS)
    refuse_to_replace(output, [*arguments, model])
    top = top or {"text": 3, "jsonl": None}.get(name, 1)
    errors = 0

    def predictions(pool: Pool) -> Iterator["Prediction"]:
        nonlocal errors
        records = read_records(arguments, reading)
        for one in prediction.predict(records, pool, (model or SHIPPED).resolve(), top):
            errors += one.status == "error"
            yield one

    with Pool(workers or default_workers()) as pool:
        if name in ("text", "jsonl"):
            with writing(output) as out:
                for one in predictions(pool):
                    out.write(json_line(one) if name == "jsonl" else display.as_text(one).encode())
        else:
            write_table(display.COLUMNS, map(display.as_row, predictions(pool)), name, output)
    sys.exit(1 if errors else 0)


@command.command()
@click.argument("drugs", type=existing_file)
@click.option("--code-names", type=existing_file, help="A table with the columns code and name.")
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path))
def train(drugs: Path, code_names: Path | None, output: Path) -> None:
    """Train on DRUGS, a table with the columns smiles, atc_codes and, if you like, name."""
    from molkind.atc import training
    from molkind.atc.drugs import read_code_names, read_drugs
    from molkind.atc.model import AtcModel
    from molkind.batch.writing.outputs import refuse_to_replace

    refuse_to_replace(output, [drugs, code_names])
    names = read_code_names(code_names) if code_names else AtcModel.load().code_names
    model = training.train(read_drugs(drugs), names)
    model.save(output)
    click.echo(f"Trained on {len(model.drugs):,} parent structures and {len(model.codes)} codes.")


@command.command("eval")
@click.argument("drugs", type=existing_file)
@click.option("--folds", default=10, type=click.IntRange(2, 20), show_default=True)
@click.option(
    "--grouped/--ungrouped", default=True, help="Whether forms of one parent stay in one fold."
)
@click.option("--baseline", is_flag=True, help="Also score the published random forest (slow).")
@table_options
def evaluate(
    drugs: Path,
    folds: int,
    grouped: bool,
    baseline: bool,
    chosen_format: str | None,
    output: Path | None,
) -> None:
    """Cross-validate on DRUGS."""
    if baseline:
        require("train", "imblearn")
    from molkind.atc import evaluation
    from molkind.atc.drugs import read_drugs
    from molkind.batch.writing.outputs import refuse_to_replace, write_table

    refuse_to_replace(output, [str(drugs)])
    rows = evaluation.evaluate(read_drugs(drugs), folds=folds, grouped=grouped, baseline=baseline)
    write_table(evaluation.COLUMNS, rows, chosen_format, output)
