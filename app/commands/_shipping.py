"""The state of a working registry, and the way from there into the shipped one."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from molkind.commands._authoring import FAULTY, headline, tally
from molkind.commands._release import previous_option, print_impact
from molkind.commands._workspace import with_workspace

if TYPE_CHECKING:
    from molkind.synth.shipping.rescoring import Rescored
    from molkind.synth.workspace import Workspace

against_option = click.option(
    "--against",
    metavar="BASE",
    help="A git commit, or a folder with a checkout or a registry: take what has changed since.",
)


@click.command()
@click.argument("classes", nargs=-1)
@click.option("--author", help="Only this author's attempts.")
@click.option("--feedback", is_flag=True, help="Say what is wrong with each that needs mending.")
@previous_option
@with_workspace
def status(
    workspace: "Workspace",
    classes: tuple[str, ...],
    author: str | None,
    feedback: bool,
    previous: str | None,
) -> None:
    """Say how each class's last attempt stands. Without CLASSES, list those that need mending.

    If the ontology is another release than programs were scored on, say what it does to them.
    """
    class_ids = {workspace.ontology.resolve(text) for text in classes}
    attempts = [
        attempt
        for attempt in workspace.ledger.latest()
        if attempt.class_id in (class_ids or workspace.ontology)
        and author in (None, attempt.author)
    ]
    for attempt in attempts:
        faulty = attempt.status in FAULTY
        if faulty or class_ids:
            click.echo(headline(workspace, attempt))
        if faulty and feedback:
            click.echo(attempt.feedback + "\n")
    click.echo(f"Last attempts: {tally(attempts)}.")
    if not (classes or author):
        _name_outdated(workspace)
        print_impact(workspace, previous, feedback=feedback)


def _name_outdated(workspace: "Workspace") -> None:
    from molkind.programs.program import ProgramError
    from molkind.programs.registry import Registry

    working = Registry(workspace.folder)
    working.lay_over(workspace.registry(workspace.base))
    for term, record in working.records.items():
        try:
            record.rewritten(working.text(term))
        except ProgramError as error:
            working.unusable[term] = str(error)
        if cause := working.unusable.get(term):
            click.echo(f"{term} {record.declaration.name} abstains until it is mended: {cause}")


@click.command()
@click.argument("class_ids", nargs=-1, required=True)
@click.option(
    "--withdraw", is_flag=True, help="Remove a wrong program of a class that still exists."
)
@with_workspace
def retire(workspace: "Workspace", class_ids: tuple[str, ...], withdraw: bool) -> None:
    """Remove the programs of merged or obsolete classes, from the shipped registry too."""
    from molkind.synth.shipping import releases

    releases.retire(workspace, class_ids, withdraw=withdraw)
    click.echo(f"Retired {', '.join(class_ids)}.")


@click.command()
@click.argument("classes", nargs=-1)
@against_option
@with_workspace
def promote(workspace: "Workspace", classes: tuple[str, ...], against: str | None) -> None:
    """Move accepted programs, of CLASSES or of all, into the shipped registry.

    Shipped programs that they bear on, and those that CLASSES or --against choose, get their scores
    brought up to date. Review the change as a diff. Exits with 1 if any program is held back.
    """
    from molkind.synth.judging.acceptance import accept_waiting
    from molkind.synth.shipping import promotion
    from molkind.synth.shipping.baseline import Baseline
    from molkind.synth.shipping.rescoring import State

    accept_waiting(workspace)
    class_ids = _chosen(workspace, classes)
    refresh = set(class_ids)
    if against:
        with Baseline.open(workspace, against) as baseline:
            refresh |= baseline.changed(State.in_force(workspace))
    refresh &= workspace.registry(workspace.base).records.keys()
    outcome = promotion.promote(workspace, class_ids, refresh)
    for term, one in (outcome.shipped | outcome.refreshed | outcome.failing).items():
        _print_rescored(workspace, term, one)
    alike: dict[str, list[str]] = {}
    for term, problem in outcome.held.items():
        alike.setdefault(problem, []).append(_named(workspace, term))
    for problem, (first, *others) in alike.items():
        more = f", with {len(others)} more" if others else ""
        click.echo(f"== {first}: held back{more}\n{problem}\n")
    click.echo(
        f"Shipped {len(outcome.shipped)} programs to {workspace.base}, brought the scores of"
        f" {len(outcome.refreshed)} up to date, and held back {len(outcome.held)}."
    )
    sys.exit(1 if outcome.held or outcome.failing else 0)


@click.command()
@click.argument("classes", nargs=-1)
@against_option
@click.option("--all", "everything", is_flag=True, help="With --against, the unchanged ones too.")
@click.option("--author", help="Only this author's programs.")
@with_workspace
def rescore(
    workspace: "Workspace",
    classes: tuple[str, ...],
    against: str | None,
    everything: bool,
    author: str | None,
) -> None:
    """Judge accepted programs again: those of CLASSES, those that --against chooses, or all.

    CLASSES may also be files or folders of the registry. Sweeps that nothing has changed come from
    the cache, and nothing is written. Exits with 1 if a program fails, or its scores drop.
    """
    from molkind.synth.shipping.baseline import Baseline
    from molkind.synth.shipping.releases import comparable
    from molkind.synth.shipping.rescoring import State, rescore_with_dependents

    state = State.in_force(workspace)
    class_ids = (
        state.records.keys() & _chosen(workspace, classes) if classes else comparable(workspace)
    )
    class_ids = {t for t in class_ids if author in (None, state.records[t].provenance.author)}
    if against:
        with Baseline.open(workspace, against) as baseline:
            results = baseline.check(state, class_ids, everything=everything)
    else:
        results = rescore_with_dependents(workspace, state, class_ids)
    for term, one in results.items():
        _print_rescored(workspace, term, one)
    dropped = sum(one.dropped for one in results.values())
    click.echo(f"Scored {len(results)} of {len(state.records)} programs again; {dropped} dropped.")
    sys.exit(1 if dropped else 0)


def _chosen(workspace: "Workspace", texts: tuple[str, ...]) -> set[str]:
    """The classes with these names or ids, or in these files and folders of the base registry."""
    records, class_ids = workspace.accepted(), set()
    for text in texts:
        place, base = Path(text).resolve(), workspace.base.resolve()
        if place.exists() and place.is_relative_to(base):
            class_ids |= {
                t for t, one in records.items() if (base / one.path).is_relative_to(place)
            }
        else:
            class_ids.add(workspace.ontology.resolve(text))
    return class_ids


def _named(workspace: "Workspace", class_id: str) -> str:
    return f"{class_id} {workspace.ontology.names.get(class_id, '')}".strip()


def _print_rescored(workspace: "Workspace", class_id: str, one: "Rescored") -> None:
    if one.dropped or one.report.difference:
        word = "fails" if one.after is None else "dropped" if one.dropped else "changed"
        click.echo(f"== {_named(workspace, class_id)}: {word}")
        if one.before and one.dropped:
            was = one.before.scores
            click.echo(f"It had recall {was.recall:.3f} and label F1 {was.f1:.3f}.")
        click.echo(one.feedback + "\n")
