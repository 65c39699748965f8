"""Lists what a working registry's ledger holds."""

from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from typing import TYPE_CHECKING, Any

import click

from molkind.commands._authoring import STATUS_WORDS
from molkind.commands._workspace import with_workspace

if TYPE_CHECKING:
    from molkind.synth.ledger.journal import Journal
    from molkind.synth.workspace import Workspace

Entry = tuple[str, dict[str, Any]]


@click.command()
@click.argument("classes", nargs=-1)
@click.option("--calls", is_flag=True, help="List the calls for CLASSES, not their attempts.")
@click.option("--full", is_flag=True, help="With programs and feedback, or prompts and replies.")
@click.option("--format", "chosen_format", type=click.Choice(["text", "jsonl"]), default="text")
@with_workspace
def ledger(
    workspace: "Workspace", classes: tuple[str, ...], calls: bool, full: bool, chosen_format: str
) -> None:
    """List the runs, or every attempt at CLASSES."""
    from molkind.batch.writing.table_writers import json_line, printable
    from molkind.synth.ledger.journal import Journal

    class_ids = [workspace.ontology.resolve(text) for text in classes]
    with closing(Journal(workspace.folder)) as journal:
        entries = _attempts(workspace, class_ids) if classes else _runs(journal)
        for line, fields in _calls(journal, class_ids) if calls else entries:
            if chosen_format == "jsonl":
                click.echo(json_line(fields), nl=False)
                continue
            texts = [fields.get(key, "") for key in ("source", "feedback", "prompt", "reply")]
            for shown in "\n".join([line, *filter(None, texts if full else [])]).split("\n"):
                click.echo(printable(shown))


def _runs(journal: "Journal") -> Iterator[Entry]:
    from dataclasses import asdict

    from molkind.synth.writing.search import Settings

    for run in journal.runs():
        settings, spent = Settings.from_json(run.settings), journal.spent(run.id)
        models = [model.name for model in settings.models]
        started = datetime.fromtimestamp(run.started_at).isoformat(" ", "minutes")
        yield (
            f"run {run.id}, {started}, {' and '.join(models) or 'the drafter'}:"
            f" {len(run.tasks)} classes, {'finished' if run.finished else 'unfinished'};"
            f" {spent.words(priced=settings.priced)}",
            {"run": run.id, "started": started, "models": models, "finished": run.finished}
            | {"classes": [task.class_id for task in run.tasks], **asdict(spent)},
        )


def _attempts(workspace: "Workspace", class_ids: list[str]) -> Iterator[Entry]:
    shown = ("id", "class_id", "author", "status", "score", "source", "feedback")
    for class_id in class_ids:
        for one in workspace.ledger.history(class_id):
            yield (
                f"attempt {one.id}, {class_id}, by {one.author}:"
                f" {STATUS_WORDS[one.status]}, score {one.score:.2f}",
                {key: getattr(one, key) for key in shown},
            )


def _calls(journal: "Journal", class_ids: list[str]) -> Iterator[Entry]:
    for run in journal.runs():
        for class_id in class_ids or [task.class_id for task in run.tasks]:
            for call in journal.calls(run.id, class_id):
                yield (
                    f"run {run.id}, {class_id}, step {call.label}, {call.model}:"
                    f" {call.finish or 'no reply'}, {call.tokens:,} tokens",
                    {"run": run.id, **call._asdict()},
                )
