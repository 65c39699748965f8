"""The steps of the loop for an outside author: prompt, submit and review."""

import sys
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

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
    "waiting": "passed; waits for a program that it needs",
    "accepted": "accepted",
    "superseded": "superseded",
}
instructions_option = click.option(
    "--instructions/--no-instructions",
    default=True,
    help="Whether to begin with the text that all classes share.",
)


def headline(workspace: "Workspace", attempt: "Attempt") -> str:
    """The attempt's class and state, on one line."""
    name = workspace.ontology.names.get(attempt.class_id, "")
    return f"{attempt.class_id} {name}: {STATUS_WORDS[attempt.status]}"


@click.command()
@click.argument("classes", nargs=-1, required=True)
@click.option("--examples", default=8, type=click.IntRange(1), help="Members to show per class.")
@click.option(
    "--hints/--no-hints",
    default=True,
    help="Whether to show the drafter's program, and those of the nearest ancestors.",
)
@instructions_option
@with_workspace
def prompt(
    workspace: "Workspace", classes: tuple[str, ...], examples: int, hints: bool, instructions: bool
) -> None:
    """Print what a model would be sent for CLASSES, by id or name."""
    from molkind.synth.writing import prompting
    from molkind.synth.writing.briefing import Briefing

    class_ids = [workspace.ontology.resolve(text) for text in classes]
    catalogue = workspace.catalogue()
    if instructions:
        click.echo(prompting.instructions() + "\n")
    for class_id in class_ids:
        if hints:
            text = Briefing(workspace, catalogue, class_id).text(examples=examples)
        else:
            text = prompting.task(workspace, catalogue, class_id, examples=examples)
        click.echo(text + "\n")


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--author",
    default="an unnamed model",
    envvar="MOLKIND_AUTHOR",
    help="The model that wrote the programs, for the manifest.",
)
@click.option(
    "--dispute",
    is_flag=True,
    help="Put missed members, and review answers that the program contests, to a reviewer.",
)
@click.option("--brief", is_flag=True, help="Only one line for a program that passes.")
@with_workspace
def submit(
    workspace: "Workspace", files: tuple[Path, ...], author: str, dispute: bool, brief: bool
) -> None:
    """Score the programs in FILES and print the feedback. Exits with 1 if any fails."""
    require("synth", "ruff")
    from molkind.synth.judging.submission import Author, submit_files

    failed = False
    for path, attempt in submit_files(workspace, files, Author(author), dispute=dispute):
        passed = attempt.status not in ("failed", "rejected")
        failed |= not passed
        heading = headline(workspace, attempt) if attempt.class_id else "failed"
        if brief and passed:
            click.echo(f"{heading}. {attempt.feedback.partition(chr(10))[0]}")
        else:
            click.echo(f"== {heading} ({path})\n{attempt.feedback}\n")
    sys.exit(1 if failed else 0)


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
    type=click.File(encoding="utf-8-sig"),
    help="Take the answers in this file (- for standard input) and print no reviews.",
)
@instructions_option
@with_workspace
def review(
    workspace: "Workspace",
    classes: tuple[str, ...],
    reviewer: str,
    limit: int,
    answers: TextIO | None,
    instructions: bool,
) -> None:
    """Print the open reviews, of CLASSES or of all, or take answers to them."""
    from molkind.prompts.rendering import render
    from molkind.synth.judging.review import claim_reviews, review_prompt, take_answers

    if answers:
        outcomes = take_answers(workspace, answers.read(), reviewer)
        workspace.accept_waiting()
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
