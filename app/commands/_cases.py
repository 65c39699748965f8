"""`molkind synth cases`: list, check and correct the settled cases."""

import sys
from typing import TYPE_CHECKING

import click

from molkind.commands._workspace import with_workspace

if TYPE_CHECKING:
    from molkind.synth.workspace import Workspace

_WORDS = {True: "yes", False: "no", None: "undecided"}


@click.command()
@click.argument("classes", nargs=-1)
@click.option(
    "--check", is_flag=True, help="List only contradictions. Exits with 1 if there are any."
)
@click.option(
    "--correct",
    type=(str, click.Choice(list(_WORDS.values()))),
    metavar="MOLECULE yes|no|undecided",
    help="Replace the answers on a molecule, by id or SMILES, for one class. Promote ships it.",
)
@click.option("--reviewer", envvar="MOLKIND_REVIEWER", help="Who makes the correction.")
@click.option("--note", help="Why.")
@with_workspace
def cases(
    workspace: "Workspace",
    classes: tuple[str, ...],
    check: bool,
    correct: tuple[str, str] | None,
    reviewer: str | None,
    note: str | None,
) -> None:
    """List the cases of CLASSES, or of all, with each reviewer's answer and note."""
    from molkind.batch.writing.table_writers import printable
    from molkind.programs.cases import Answer, ruling
    from molkind.synth.judging import upkeep

    class_ids = [*map(workspace.ontology.resolve, classes)] or list(workspace.accepted())
    if correct:
        if not (len(classes) == 1 and reviewer and note):
            raise click.UsageError("--correct needs one class, --reviewer and --note")
        member = {word: member for member, word in _WORDS.items()}[correct[1]]
        upkeep.correct(workspace, class_ids[0], correct[0], Answer(reviewer, member, note))
    if check:
        found = list(upkeep.contradictions(workspace, set(class_ids)))
        click.echo("\n".join([*found, f"Contradictions: {len(found)}."]))
        sys.exit(1 if found else 0)
    for term in class_ids:
        for key, answers in workspace.answers(term).items():
            specimen = workspace.evidence.specimen(key) if classes else None
            shown = f"{key} {specimen.smiles}" if specimen and specimen.term else key
            said = "; ".join(
                f"{one.reviewer}: {_WORDS[one.member]} {one.note}".strip() for one in answers
            )
            click.echo("\t".join(map(printable, [term, _WORDS[ruling(answers)], shown, said])))
