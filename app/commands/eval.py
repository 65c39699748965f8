"""`molkind eval`: scores the methods against an ontology's labels."""

import sys
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from molkind.commands._classifying import ensemble_options
from molkind.commands._workspace import ontology_option, open_ontology
from molkind.ensemble.options import Options

if TYPE_CHECKING:
    from molkind.eval.judged import Precision

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@ontology_option
@click.option(
    "--part",
    type=click.Choice(["validation", "test"]),
    help="Default: validation. The test part is for final reports alone.",
)
@click.option(
    "--since", type=_FILE, help="An older release: score the molecules added since, not a part."
)
@click.option(
    "--class-set", multiple=True, type=_FILE, help="A file of class ids to score apart as well."
)
@click.option(
    "--outside", multiple=True, type=_FILE, help="A table from LIPID MAPS or NPClassifier."
)
@click.option(
    "--outside-size",
    default=2000,
    show_default=True,
    type=click.IntRange(1),
    help="How many molecules to draw from each outside table.",
)
@click.option(
    "--min-members",
    default=25,
    show_default=True,
    type=click.IntRange(1),
    help="Score the classes that have this many members.",
)
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder for accuracy.json and accuracy.html.",
)
@click.option("--gate", is_flag=True, help="Exit with 1 if a score is below the recorded one.")
@click.option("--record", is_flag=True, help="Record the scores for --gate.")
@click.option(
    "--scores",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file of recorded scores, in place of the shipped one.",
)
@click.option(
    "--judged", type=_FILE, help="Answers from `synth spot-check`, in place of the shipped ones."
)
@ensemble_options
def command(
    *,
    ontology: str,
    part: Literal["validation", "test"] | None,
    since: Path | None,
    class_set: tuple[Path, ...],
    outside: tuple[Path, ...],
    outside_size: int,
    min_members: int,
    output: Path | None,
    gate: bool,
    record: bool,
    scores: Path | None,
    judged: Path | None,
    options: Options,
) -> None:
    """Score every method against an ontology's labels."""
    if since and part:
        raise click.UsageError("give --since or --part, not both")
    if (gate or record) and (since or part == "test"):
        raise click.UsageError("--gate and --record are for the validation part")
    from molkind.ensemble.programs import Programs
    from molkind.eval import accuracy, answers
    from molkind.eval import gate as gating
    from molkind.eval.outside import evaluate_outside
    from molkind.eval.report import summary, write_report

    opened, part, scores = open_ontology(ontology), part or "validation", scores or gating.SHIPPED
    recorded = gating.recorded_for(opened.digest, scores) if gate else {}
    class_sets = {path.stem: accuracy.read_class_set(path, opened) for path in class_set}
    chosen = (
        accuracy.added_since(opened, open_ontology(str(since))) if since else opened.in_parts(part)
    )
    with closing(Programs(options.registry)) as programs:
        deciders = answers.deciders(options, programs)
        others = [
            evaluate_outside(path, outside_size, opened, programs, deciders) for path in outside
        ]
        report = accuracy.evaluate(opened, chosen, programs, deciders, class_sets, min_members)
    report |= {"part": f"added since {since.name}" if since else part, "outside": others}
    click.echo("\n".join(summary(report)))
    if found := _judged_precision(judged, opened.smiles, options):
        report["judged"] = found._asdict()
        click.echo(found)
    if output:
        write_report(report, output)
    if gate and (failures := gating.failures(report, recorded)):
        click.echo("\n".join(["The accuracy gate fails:", *failures]), err=True)
        sys.exit(1)
    if record:
        gating.record(report, scores)


def _judged_precision(
    path: Path | None, smiles: Mapping[str, str], options: Options
) -> "Precision | None":
    """Today's default answers for the molecules that a reviewer has read.

    An entry whose structure is not in `smiles` is looked up, and left out if it is not found.
    """
    from molkind.batch.reading.readers import text_record
    from molkind.batch.workers.pool import Pool
    from molkind.ensemble.ranking.readings import SHIPPED_READINGS, Claims, read_readings
    from molkind.eval.judged import precision

    read = {
        key: one for key, one in read_readings(path or SHIPPED_READINGS).items() if one.reviewer
    }
    if not read:
        return None
    with closing(Pool(1)) as pool:
        results = pool.classify((text_record(smiles.get(key, key)) for key in read), options)
        pairs = zip(results, read.values(), strict=True)
        return precision((Claims.of(result), one) for result, one in pairs if result.smiles)
