"""The state of a working registry, and the way from there into the shipped one."""

import sys
from collections import Counter
from typing import TYPE_CHECKING

import click

from molkind.commands._authoring import STATUS_WORDS, headline
from molkind.commands._workspace import open_ontology, with_workspace

if TYPE_CHECKING:
    from molkind.synth.workspace import Workspace

_LARGEST_SHOWN = 20


@click.command()
@click.argument("classes", nargs=-1)
@click.option("--author", help="Only this author's attempts.")
@click.option("--feedback", is_flag=True, help="Say what is wrong with each that needs mending.")
@click.option(
    "--previous", metavar="FILE", help="An earlier release: list the classes that are new since."
)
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
        faulty = attempt.status in ("failed", "rejected")
        if faulty or class_ids:
            click.echo(headline(workspace, attempt))
        if faulty and feedback:
            click.echo(attempt.feedback + "\n")
    counts = Counter(STATUS_WORDS[attempt.status] for attempt in attempts)
    summary = ", ".join(f"{count} {words}" for words, count in counts.most_common())
    click.echo(f"Last attempts: {summary or 'none'}.")
    if not (classes or author):
        _release_status(workspace, previous, feedback=feedback)


def _release_status(workspace: "Workspace", previous: str | None, *, feedback: bool) -> None:
    from molkind.synth.shipping.releases import impact, uncovered

    ontology, found = workspace.ontology, impact(workspace)
    if not (found.compared or found.stale or found.merged or found.obsolete or previous):
        return

    def named(term: str) -> str:
        record = found.records.get(term)
        return f"{term} {record.declaration.name if record else ontology.names[term]}"

    def fall(term: str) -> str:
        before, after = found.dropped[term].before.scores, found.dropped[term].after
        now = f"{after.scores.recall:.3f} and {after.scores.f1:.3f}" if after else "it fails"
        text = f"{named(term)}: recall {before.recall:.3f} and F1 {before.f1:.3f}; now {now}"
        return f"{text}\n{found.dropped[term].feedback}" if feedback else text

    known = open_ontology(previous).member_counts() if previous else Counter()
    fresh = [term for term in uncovered(workspace) if not known[term]]
    shown = fresh if previous else fresh[:_LARGEST_SHOWN]
    sections = {
        "Changed name, definition or parents": [*map(named, found.changed)],
        "Merged": [f"{named(old)}, into {named(new)}" for old, new in found.merged.items()],
        "Obsolete or gone": [*map(named, found.obsolete)],
        "Dropped scores": [*map(fall, found.dropped)],
    }
    click.echo(f"Release {ontology.release}, against {len(found.records)} programs:")
    for title, lines in sections.items():
        click.echo("\n  ".join([f"{title}: {len(lines)}", *lines]))
    title = "New classes with no program" if previous else "Classes with no program, largest first"
    click.echo("\n  ".join([f"{title}: {len(fresh)}", *map(named, shown)]))


@click.command()
@click.argument("class_ids", nargs=-1, required=True)
@with_workspace
def retire(workspace: "Workspace", class_ids: tuple[str, ...]) -> None:
    """Remove the programs of merged or obsolete classes, from the shipped registry too."""
    from molkind.synth.shipping import releases

    releases.retire(workspace, class_ids)
    click.echo(f"Retired {', '.join(class_ids)}.")


@click.command()
@click.argument("classes", nargs=-1)
@with_workspace
def promote(workspace: "Workspace", classes: tuple[str, ...]) -> None:
    """Copy accepted programs, of CLASSES or of all, into the shipped registry.

    Review the change as a diff. Exits with 1 if any program is held back.
    """
    from molkind.synth.shipping import promotion

    workspace.accept_waiting()
    written, held = promotion.promote(workspace, [*map(workspace.ontology.resolve, classes)])
    for class_id, problem in held.items():
        click.echo(
            f"== {class_id} {workspace.ontology.names.get(class_id, '')}: held back\n{problem}\n"
        )
    click.echo(f"Wrote {len(written)} records to {workspace.base}; held back {len(held)}.")
    sys.exit(1 if held else 0)


@click.command()
@click.argument("classes", nargs=-1)
@click.option("--all", "force", is_flag=True, help="Also those whose inputs have not changed.")
@click.option("--author", help="Only this author's programs.")
@with_workspace
def rescore(
    workspace: "Workspace", classes: tuple[str, ...], force: bool, author: str | None
) -> None:
    """Score again each accepted program whose source, dependencies or toolkit changed.

    Nothing is written. Exits with 1 if one fails acceptance or its scores drop.
    """
    from molkind.synth.shipping import promotion

    class_ids = {workspace.ontology.resolve(text) for text in classes}
    records = {
        class_id: record
        for class_id, record in workspace.accepted().items()
        if (not class_ids or class_id in class_ids) and author in (None, record.provenance.author)
    }
    catalogue = workspace.catalogue(provisional=False)
    scored = dropped = 0
    for one in promotion.rescore(workspace, catalogue, records, force=force or bool(class_ids)):
        scored += 1
        if one.dropped:
            dropped += 1
            declared, was = one.before.declaration, one.before.scores
            click.echo(
                f"== {declared.class_id} {declared.name}: {'dropped' if one.after else 'fails'}"
            )
            click.echo(
                f"It had recall {was.recall:.3f} and label F1 {was.f1:.3f}.\n{one.feedback}\n"
            )
    click.echo(f"Scored {scored} of {len(records)} programs again; {dropped} dropped.")
    sys.exit(1 if dropped else 0)
