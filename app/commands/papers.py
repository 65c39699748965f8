"""`molkind papers`: which papers to read first."""

from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import click

from molkind.commands._inputs import file_options
from molkind.commands._tables import existing_file, table_options

if TYPE_CHECKING:
    from molkind.papers.ranking import Ranked

model_option = click.option("--model", type=existing_file, help="A model from `papers train`.")


@click.group("papers")
def command() -> None:
    """Rank papers by how likely they are to report bioactivity data."""


@command.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@model_option
@click.option("--keyword", "keywords", multiple=True, help="Keep papers with any such word.")
@click.option(
    "--seen",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Report only papers that are not in this file, and add them to it.",
)
@click.option("--threshold", default=0.5, type=click.FloatRange(0, 1), show_default=True)
@file_options
@table_options
def rank(
    files: tuple[str, ...],
    model: Path | None,
    keywords: tuple[str, ...],
    seen: Path | None,
    threshold: float,
    sheet: str | None,
    encoding: str | None,
    chosen_format: str | None,
    output: Path | None,
) -> None:
    """Rank the papers in PubMed XML, MEDLINE, RIS or a table, best first."""
    from molkind.batch.reading.sources import Source
    from molkind.batch.writing.outputs import format_name, refuse_to_replace, write_table, writing
    from molkind.batch.writing.table_writers import TABLE_WRITERS
    from molkind.papers import ranking
    from molkind.papers.model import SHIPPED, PaperModel
    from molkind.papers.reading import read_papers

    name = format_name(chosen_format, output, TABLE_WRITERS)
    refuse_to_replace(output, [*files, model or SHIPPED], seen)
    known = ranking.read_seen(seen) if seen else None
    sources = (Source.named(file, encoding) for file in files)
    papers = chain.from_iterable(read_papers(source, sheet) for source in sources)
    loaded = PaperModel.load(model or SHIPPED)
    ranked = ranking.rank(papers, loaded, keywords=keywords, seen=known, threshold=threshold)
    if name == "text":
        with writing(output) as out:
            out.writelines(_as_text(one).encode() for one in ranked)
    else:
        rows = ranked if name == "jsonl" else map(ranking.Ranked.flat, ranked)
        write_table(ranking.Ranked._fields, rows, name, output)
    # Only now, so that a run that fails loses no paper.
    if seen and known is not None:
        ranking.write_seen(seen, known)
    relevant = sum(one.relevant for one in ranked)
    click.echo(f"{len(ranked):,} {'new ' * bool(seen)}papers, {relevant:,} relevant", err=True)


def _as_text(paper: "Ranked") -> str:
    from molkind.batch.writing.table_writers import printable

    mark = {"abstract": "", "title": "  [title only]", "nothing": "  [no text]"}[paper.basis]
    lines = [f"{paper.score:.3f}  {paper.id}  {paper.title}{mark}"]
    for side, terms in (("for", paper.terms_for), ("against", paper.terms_against)):
        lines += [f"       {side}: {', '.join(terms)}"] * bool(terms)
    return "\n".join(map(printable, lines)) + "\n"


@command.command()
@click.argument("labelled", type=existing_file)
@click.option("-o", "--output", required=True, type=click.Path(dir_okay=False, path_type=Path))
def train(labelled: Path, output: Path) -> None:
    """Train on LABELLED, a table with the columns title, abstract and label."""
    from molkind.batch.writing.outputs import refuse_to_replace
    from molkind.papers import training

    refuse_to_replace(output, [labelled])
    papers = training.read_labelled(labelled)
    training.train(papers).save(output)
    relevant = sum(one.relevant for one in papers)
    click.echo(f"Trained on {len(papers):,} papers, {relevant:,} of them relevant.")


@command.command("eval")
@click.argument("labelled", type=existing_file)
@click.option("--baselines", is_flag=True, help="Also score naive Bayes and a random forest.")
@table_options
def evaluate(
    labelled: Path, baselines: bool, chosen_format: str | None, output: Path | None
) -> None:
    """Cross-validate on LABELLED, in five folds."""
    from molkind.batch.writing.outputs import refuse_to_replace, write_table
    from molkind.papers import evaluation
    from molkind.papers.training import read_labelled

    refuse_to_replace(output, [labelled])
    rows = evaluation.evaluate(read_labelled(labelled), baselines=baselines)
    write_table(evaluation.COLUMNS, rows, chosen_format, output)


@command.command()
@model_option
@click.option("--top", default=20, type=click.IntRange(1), help="How many on each side.")
@table_options
def terms(model: Path | None, top: int, chosen_format: str | None, output: Path | None) -> None:
    """List a model's most telling terms, for and against."""
    from molkind.batch.writing.outputs import refuse_to_replace, write_table
    from molkind.papers.model import SHIPPED, PaperModel

    refuse_to_replace(output, [model or SHIPPED])
    rows = PaperModel.load(model or SHIPPED).telling_terms(top)
    write_table(("term", "weight"), rows, chosen_format, output)
