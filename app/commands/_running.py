"""The loop with a model as the author: run it, list its ledger, and replay it."""

import sys
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from molkind.base.errors import MolkindError
from molkind.base.extras import require
from molkind.commands._workspace import with_workspace

if TYPE_CHECKING:
    from molkind.synth.ledger.journal import Journal, Run
    from molkind.synth.workspace import Workspace
    from molkind.synth.writing.budget import Spend
    from molkind.synth.writing.model import Model
    from molkind.synth.writing.planning import Selection
    from molkind.synth.writing.search import Settings

_INTERRUPTED = 130
report_option = click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to write the Markdown report. Default: reports/run-N.md in the registry.",
)


def _model_options(prefix: str, which: str) -> Callable[[Any], Any]:
    options = [
        click.option(f"--{prefix}api-base", metavar="URL", help=f"The address of {which}."),
        click.option(
            f"--{prefix}api-key-env",
            metavar="VARIABLE",
            help="The environment variable with the key for that address. Default: no key.",
        ),
        click.option(
            f"--{prefix}context",
            type=click.IntRange(1_024),
            metavar="TOKENS",
            help=f"The context of {which}. Prompts are shortened to fit.",
        ),
        click.option(
            f"--{prefix}price",
            nargs=2,
            type=click.FloatRange(0),
            metavar="IN OUT",
            help=f"Dollars for a million input and output tokens of {which}.",
        ),
    ]
    return lambda action: reduce(lambda done, option: option(done), reversed(options), action)


def _count(name: str, default: int | None, text: str) -> Callable[[Any], Any]:
    return click.option(name, default=default, show_default=True, type=click.IntRange(1), help=text)


@click.command()
@click.argument("classes", nargs=-1)
@click.option("--stale", is_flag=True, help="The classes that this release changes; see status.")
@click.option("--missing", is_flag=True, help="The classes that have no program.")
@_count("--min-members", None, "For --missing. Default: 25 for ChEBI's classes, 1 for your own.")
@click.option(
    "--model",
    envvar="MOLKIND_MODEL",
    metavar="NAME",
    help="openai/NAME, anthropic/NAME, ollama_chat/NAME, a name at --api-base, or none to draft.",
)
@_model_options("", "the model")
@click.option("--stronger-model", metavar="NAME", help="Reviews, and writes what the first fails.")
@_model_options("stronger-", "the stronger model")
@_count("--attempts", 6, "The most programs that each model writes for a class.")
@_count("--drafts", 2, "How many of those start afresh.")
@_count("--concurrency", 4, "The most calls in flight.")
@click.option("--max-cost", type=click.FloatRange(0), help="Dollars for the run. Default: 10.")
@_count("--max-tokens", None, "Tokens for the run. Default: 2,000,000 if a price is unknown.")
@_count("--max-calls", None, "Calls for the run.")
@click.option("--temperature", type=click.FloatRange(0), help="Default: the provider's.")
@click.option(
    "--timeout",
    default=300.0,
    show_default=True,
    type=click.FloatRange(0, min_open=True),
    help="Seconds to wait for a reply.",
)
@click.option("--dry-run", is_flag=True, help="Estimate the cost, and make no call.")
@click.option("--again", is_flag=True, help="Start a new run, and pay again, instead of resuming.")
@report_option
@with_workspace
def run(workspace: "Workspace", classes: tuple[str, ...], **options: Any) -> None:
    """Have a model write, mend and review programs for CLASSES, by id or name.

    With --stale or --missing, CLASSES narrow the choice to what lies at or below them. The same
    command resumes a run that was stopped. Exits with 1 if a class is left without a program.
    """
    require("synth", "ruff")
    from molkind.synth.writing.budget import limit_of
    from molkind.synth.writing.planning import Selection, open_run
    from molkind.synth.writing.running import carry_out, exclusive_journal
    from molkind.synth.writing.search import Settings

    if not (classes or options["stale"] or options["missing"]):
        raise MolkindError("name some classes, or give --stale or --missing")
    selection = Selection(
        class_ids=tuple(sorted({workspace.ontology.resolve(text) for text in classes})),
        **{key: options[key] for key in ("stale", "missing", "min_members")},
    )
    models = _models(options)
    profiles = tuple(model.profile for model in models)
    settings = Settings(models=profiles, attempts=options["attempts"], drafts=options["drafts"])
    limit = limit_of(profiles, options["max_cost"], options["max_tokens"], options["max_calls"])
    if options["dry_run"]:
        _estimate(workspace, selection, settings, limit)
        return
    with exclusive_journal(workspace.folder) as journal:
        begun = open_run(workspace, journal, selection, settings, again=options["again"])
        if begun.finished and begun.tasks:
            click.echo(f"Run {begun.id} has done this. Give --again for a new one.", err=True)
        stop: BaseException | None = None
        try:
            concurrency = options["concurrency"]
            carry_out(
                workspace, journal, begun, settings, models, limit=limit, concurrency=concurrency
            )
        except (MolkindError, KeyboardInterrupt) as error:
            stop = error
        _conclude(workspace, journal, journal.run(begun.id), options["report"], stop)


@click.command()
@click.argument("original", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("number", type=int)
@report_option
@with_workspace
def replay(workspace: "Workspace", original: Path, number: int, report: Path | None) -> None:
    """Repeat run NUMBER of the registry ORIGINAL from its recorded replies, with no model."""
    require("synth", "ruff")
    from contextlib import closing

    from molkind.synth.ledger.journal import Journal
    from molkind.synth.writing import replay as replaying
    from molkind.synth.writing.running import exclusive_journal

    with closing(Journal(original)) as recorded, exclusive_journal(workspace.folder) as journal:
        repeated = replaying.replay(workspace, journal, recorded, recorded.run(number))
        _conclude(workspace, journal, repeated, report)


def _models(options: dict[str, Any]) -> list["Model"]:
    name = options["model"] or (options["api_base"] and "default")
    if not name:
        raise MolkindError("choose a model with --model; --model none drafts without one")
    if name.lower() == "none":
        return []
    require("synth", "litellm")
    from molkind.synth.writing.model import Price
    from molkind.synth.writing.provider import Endpoint, Provider, route

    def provider(model: str, prefix: str, api_base: str | None, key: str | None) -> Provider:
        price = options[f"{prefix}price"]
        return Provider(
            Endpoint(
                model=model,
                api_base=api_base,
                key_variable=key,
                context_tokens=options[f"{prefix}context"],
                price=Price(*price) if price else None,
                temperature=options["temperature"],
                timeout_seconds=options["timeout"],
            )
        )

    first = provider(name, "", options["api_base"], options["api_key_env"])
    if (stronger := options["stronger_model"]) in (None, name):
        return [first]
    address, key = options["stronger_api_base"], options["stronger_api_key_env"]
    # A key goes only with the address that it was named for.
    shared = options["api_base"]
    if not address and route(stronger, shared)[0] == route(name, shared)[0]:
        address, key = shared, key or options["api_key_env"]
    return [first, provider(stronger, "stronger_", address, key)]


def _estimate(
    workspace: "Workspace", selection: "Selection", settings: "Settings", limit: "Spend"
) -> None:
    from molkind.synth.writing.estimate import REPLY_TOKENS, estimate
    from molkind.synth.writing.planning import plan

    tasks = plan(workspace, selection.classes(workspace))
    for task in tasks:
        click.echo(f"{task.class_id} {workspace.ontology.names[task.class_id]}")
    least, most = estimate(workspace, tasks, settings)
    click.echo(f"Classes: {len(tasks)}. For a new run, with replies of {REPLY_TOKENS:,} tokens:")
    click.echo(f"  if every first draft passes: {least.words(priced=settings.priced)}")
    click.echo(f"  if every attempt is made:    {most.words(priced=settings.priced)}")
    if passed := most.passed(limit):
        click.echo(f"The run {'will' if least.passed(limit) else 'may'} stop at {passed}.")


def _conclude(
    workspace: "Workspace",
    journal: "Journal",
    ended: "Run",
    report: Path | None,
    stop: BaseException | None = None,
) -> None:
    from molkind.base.files import replacing
    from molkind.synth.writing import reporting
    from molkind.synth.writing.budget import BudgetSpent

    cause = (str(stop) or "interrupted") if stop else ""
    results = reporting.outcomes(workspace, journal, ended)
    for one in results:
        if one.attempts or ended.finished:
            click.echo(f"{one.task.class_id} {one.name}: {one.result}")
    click.echo(reporting.summary(journal, ended, results))
    path = report or workspace.folder / "reports" / f"run-{ended.id}.md"
    try:
        with replacing(path) as scratch:
            text = reporting.markdown(workspace, journal, ended, results, cause)
            scratch.write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        raise MolkindError(f"cannot write the report {path}: {error.strerror}") from error
    click.echo(f"Report: {path}")
    if isinstance(stop, KeyboardInterrupt):
        click.echo("Interrupted. The same command resumes the run.", err=True)
        sys.exit(_INTERRUPTED)
    if isinstance(stop, BudgetSpent):
        click.echo(f"Stopped: {cause}. Raise it, and the same command resumes the run.", err=True)
    elif stop:
        raise stop
    lacking = (reporting.FAILED, reporting.NO_DRAFT)
    sys.exit(1 if stop or any(one.result in lacking for one in results) else 0)
