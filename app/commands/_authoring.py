"""The steps of the loop for an outside author: prompt, submit and review."""

import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from molkind.base.errors import MolkindError
from molkind.base.extras import require
from molkind.commands._workspace import with_workspace

if TYPE_CHECKING:
    from molkind.synth.ledger.attempts import Attempt
    from molkind.synth.workspace import Workspace

STATUS_WORDS = {
    "failed": "failed",
    "review": "awaits review",
    "rejected": "failed review",
    "waiting": "waits for its series' review, or for a program that it needs",
    "accepted": "accepted",
    "superseded": "superseded",
    "opened": "needs mending",
}
FAULTY = ("failed", "rejected", "opened")
instructions_option = click.option(
    "--instructions/--no-instructions",
    default=True,
    help="Whether to begin with the text that all classes share.",
)


def headline(workspace: "Workspace", attempt: "Attempt") -> str:
    """The attempt's class and state, on one line."""
    name = workspace.ontology.names.get(attempt.class_id, "")
    return f"{attempt.class_id} {name}: {STATUS_WORDS[attempt.status]}"


def tally(attempts: list["Attempt"]) -> str:
    """How many of the attempts are in each state."""
    counts = Counter(STATUS_WORDS[attempt.status] for attempt in attempts)
    return "; ".join(f"{count} {words}" for words, count in counts.most_common()) or "none"


@click.command()
@click.argument("classes", nargs=-1)
@click.option("--examples", default=8, type=click.IntRange(1), help="The most members to show.")
@click.option(
    "--hints/--no-hints",
    default=True,
    help="Whether to show the drafter's program, and those of related classes.",
)
@click.option(
    "--more",
    multiple=True,
    metavar="NAME",
    help="Also print this toolkit module's, or name's, reference.",
)
@instructions_option
@with_workspace
def prompt(
    workspace: "Workspace",
    classes: tuple[str, ...],
    examples: int,
    hints: bool,
    more: tuple[str, ...],
    instructions: bool,
) -> None:
    """Print what a model would be sent for CLASSES, by id or name."""
    from molkind.synth.writing import prompting
    from molkind.synth.writing.briefing import Briefing

    if not (classes or more):
        raise click.UsageError("name some classes, or give --more")
    class_ids = [workspace.ontology.resolve(text) for text in classes]
    catalogue = workspace.catalogue()
    if instructions and classes:
        click.echo(prompting.instructions() + "\n")
    for class_id in class_ids:
        click.echo(Briefing(workspace, catalogue, class_id, examples, hints).text() + "\n")
    if more:
        click.echo(prompting.reference_of(more))


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--author",
    default="an unnamed model",
    envvar="MOLKIND_AUTHOR",
    help="The model that wrote the programs, for the manifest.",
)
@click.option(
    "--dispute",
    is_flag=True,
    help="Put missed members, and settled cases that the program gets wrong, to reviewers.",
)
@click.option("--brief", is_flag=True, help="Only one line for a file whose programs pass.")
@with_workspace
def submit(
    workspace: "Workspace", files: tuple[Path, ...], author: str, dispute: bool, brief: bool
) -> None:
    """Score the programs and series in FILES, or in folders, and print the feedback.

    Exits with 1 if any fails.
    """
    require("synth", "ruff")
    from molkind.synth.judging.acceptance import accept_waiting
    from molkind.synth.judging.submission import Author, Draft, submit_all

    drafts = list({one.file: one for path in files for one in Draft.all_at(path)}.values())
    made = submit_all(workspace, workspace.catalogue(), drafts, Author(author), dispute=dispute)
    accept_waiting(workspace)
    files_now = [[workspace.ledger.attempt(one.id) for one in attempts] for attempts in made]
    for draft, attempts in zip(drafts, files_now, strict=True):
        _print_feedback(workspace, draft.file, attempts, brief=brief)
    everything = [one for attempts in files_now for one in attempts]
    if len(drafts) > 1:
        click.echo(f"In all: {tally(everything)}.")
    sys.exit(1 if any(one.status in FAULTY for one in everything) else 0)


def _print_feedback(
    workspace: "Workspace", path: Path | None, attempts: list["Attempt"], *, brief: bool
) -> None:
    """Rows with the same feedback share it. Those that no reviewer is asked about need none."""
    alike: dict[str, list[Attempt]] = {}
    for one in attempts:
        if one.status in FAULTY or not (brief or (len(attempts) > 1 and not one.questions)):
            alike.setdefault(one.feedback, []).append(one)
    if len(attempts) > 1:
        click.echo(f"== {path}: {tally(attempts)}")
    elif not alike:
        click.echo(
            f"{headline(workspace, attempts[0])}. {attempts[0].feedback.partition(chr(10))[0]}"
        )
    for feedback, (first, *others) in alike.items():
        heading = headline(workspace, first) if first.class_id else "failed"
        more = f", and so for {len(others)} more rows" if others else ""
        click.echo(f"== {heading} ({path}){more}\n{feedback}\n")


@click.command()
@click.argument("classes", nargs=-1)
@click.option(
    "--reviewer",
    default="an unnamed reviewer",
    envvar="MOLKIND_REVIEWER",
    help="Who answers: a fresh context that has not seen the programs.",
)
@click.option("--limit", default=20, type=click.IntRange(0), help="How many reviews to print.")
@click.option(
    "--answers",
    type=click.Path(exists=True, dir_okay=False, allow_dash=True),
    help="Take the answers in this file (- for standard input) and print no reviews.",
)
@instructions_option
@with_workspace
def review(
    workspace: "Workspace",
    classes: tuple[str, ...],
    reviewer: str,
    limit: int,
    answers: str | None,
    instructions: bool,
) -> None:
    """Print the open reviews, of CLASSES or of all, or take answers to them."""
    from molkind.batch.reading.sources import Source
    from molkind.prompts.rendering import render
    from molkind.synth.judging.acceptance import accept_waiting
    from molkind.synth.judging.reviewing.review import claim_reviews, review_prompt, take_answers

    if answers:
        with Source.named(answers).text() as text:
            outcomes = take_answers(workspace, text.read(), reviewer)
        accept_waiting(workspace)
        for outcome in outcomes:
            if isinstance(outcome, MolkindError):
                click.echo(f"Error: {outcome}", err=True)
            else:
                click.echo(headline(workspace, workspace.ledger.attempt(outcome.id)))
        sys.exit(1 if any(isinstance(outcome, MolkindError) for outcome in outcomes) else 0)
    class_ids = {workspace.ontology.resolve(text) for text in classes}
    attempts = list(islice(claim_reviews(workspace, reviewer, class_ids), limit))
    if not attempts:
        click.echo("No review is open for this reviewer.", err=True)
    elif instructions:
        click.echo(render("review_instructions") + "\n")
    for attempt in attempts:
        click.echo(review_prompt(workspace, attempt) + "\n")
