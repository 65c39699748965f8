"""`molkind synth release`: what a new release of the ontology does, and applying it."""

import sys
from collections import Counter
from typing import TYPE_CHECKING

import click

from molkind.commands._workspace import open_ontology, with_workspace

if TYPE_CHECKING:
    from molkind.ontology.ontology import Ontology
    from molkind.synth.shipping.releases import Impact
    from molkind.synth.workspace import Workspace

_LARGEST_SHOWN = 20
# The limits of a usual hosted model, for the estimate.
_CONTEXT_TOKENS, _LONGEST_REPLY_TOKENS = 128_000, 16_000
previous_option = click.option(
    "--previous", metavar="FILE", help="The earlier release: show old definitions, and new classes."
)


@click.command()
@previous_option
@click.option(
    "--price",
    nargs=2,
    type=click.FloatRange(0),
    metavar="IN OUT",
    help="Dollars for a million tokens, for the estimate.",
)
@click.option("--dry-run", is_flag=True, help="Change nothing.")
@with_workspace
def release(
    workspace: "Workspace", previous: str | None, price: tuple[float, float] | None, dry_run: bool
) -> None:
    """Bring the shipped and the working programs to the release in --ontology, with no model.

    Renames, merges, obsoletions and changes of markup are applied, and scores are brought up to
    date. What has really changed is queued for `run --stale`. Exits with 1 if anything is queued.
    """
    from molkind.synth.shipping.releases import apply
    from molkind.synth.writing.estimate import estimate
    from molkind.synth.writing.model import Price, Profile
    from molkind.synth.writing.planning import plan
    from molkind.synth.writing.search import Settings

    found = print_impact(workspace, previous)
    if not dry_run:
        apply(workspace, found)
    model = Profile(
        "a model", _CONTEXT_TOKENS, _LONGEST_REPLY_TOKENS, Price(*price) if price else None
    )
    click.echo(
        "Nothing was changed."
        if dry_run
        else f"The programs are at release {workspace.ontology.release}."
    )
    if found.stale:
        least, most = estimate(workspace, plan(workspace, found.stale), Settings(models=(model,)))
        click.echo(
            f"Queued for `synth run --stale`: {len(found.stale)} classes, which will take from"
            f" {least.words(priced=bool(price))} to {most.words(priced=bool(price))}."
        )
    sys.exit(1 if found.stale else 0)


def print_impact(
    workspace: "Workspace", previous: str | None, *, feedback: bool = False
) -> "Impact":
    """Say what the ontology does to the programs, if it is not the one that they were scored on."""
    from molkind.synth.shipping.releases import impact, uncovered

    ontology, earlier = workspace.ontology, open_ontology(previous) if previous else None
    found = impact(workspace, earlier)
    sections = _sections(ontology, earlier, found, feedback=feedback)
    if not (found.rescored or any(sections.values()) or previous):
        return found
    click.echo(f"Release {ontology.release}, against {len(found.records)} programs:")
    for title, lines in sections.items():
        click.echo("\n  ".join([f"{title}: {len(lines)}", *lines]))
    known = earlier.member_counts() if earlier else Counter()
    fresh = [t for t in uncovered(workspace) if not known[t] and t not in found.state.records]
    shown = [
        f"{term} {ontology.names[term]}" for term in fresh[: None if earlier else _LARGEST_SHOWN]
    ]
    title = "New classes with no program" if earlier else "Classes with no program, largest first"
    click.echo("\n  ".join([f"{title}: {len(fresh)}", *shown]))
    return found


def _sections(
    ontology: "Ontology", earlier: "Ontology | None", found: "Impact", *, feedback: bool
) -> dict[str, list[str]]:
    from molkind.synth.judging.definitions import plain

    moves = found.moves
    old_ids = {new: old for old, new in moves.move.items()}

    def named(term: str) -> str:
        record = found.records.get(term)
        return f"{term} {record.declaration.name if record else ontology.names[term]}"

    def texts(term: str) -> str:
        old = "give --previous to see it"
        if earlier:
            old = plain(earlier.definitions.get(old_ids.get(term, term))) or "none"
        new = plain(ontology.definitions.get(term)) or "none"
        return f"{named(term)}\n    old: {old}\n    new: {new}"

    def fall(term: str) -> str:
        one = found.rescored[term]
        before, after = found.state.records[term].scores, one.after
        now = f"{after.scores.recall:.3f} and {after.scores.f1:.3f}" if after else "it fails"
        text = f"{named(term)}: recall {before.recall:.3f} and F1 {before.f1:.3f}; now {now}"
        return f"{text}\n{one.feedback}" if feedback else text

    obsolete = sorted(moves.removed & ontology.obsolete_ids)
    marked_up = [
        term
        for term in found.records
        if earlier and term in earlier and term in ontology and term not in found.redefined
        if earlier.definitions.get(term) != ontology.definitions.get(term)
    ]
    return {
        "Renamed": [f"{named(term)}, now {ontology.names[term]}" for term in moves.renamed],
        "Merged": [f"{named(old)}, into {named(new)}" for old, new in moves.merged.items()],
        "Obsolete": [*map(named, obsolete)],
        **({"Changed in markup alone": [*map(named, marked_up)]} if earlier else {}),
        "Obsolete, but kept while others need them": [*map(named, sorted(found.kept))],
        "Needing an obsolete class": [*map(named, sorted(found.relying))],
        "Absent, to be retired by hand": [*map(named, found.gone)],
        "Changed definition": [*map(texts, found.redefined)],
        "Dropped scores": [*map(fall, found.dropped)],
    }
