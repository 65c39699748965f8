"""`molkind synth spot-check`: has a reviewer read whole answers."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from molkind.base.errors import MolkindError
from molkind.base.extras import require

if TYPE_CHECKING:
    from molkind.ensemble.ranking.readings import Readings

_MOLECULES_PER_CALL = 10
_REPLY_TOKENS = 8_000


@click.command("spot-check")
@click.argument("inputs", nargs=-1)
@click.option(
    "--judged",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file that keeps the questions and the verdicts. It is made if it is not there.",
)
@click.option("--size", default=50, show_default=True, type=click.IntRange(1), help="How many.")
@click.option("--seed", default=0, show_default=True, help="Which molecules are drawn.")
@click.option("--registry", type=click.Path(path_type=Path), help="Also use your own programs.")
@click.option("--answers", metavar="FILE", help="Take a reviewer's answers (- for standard input).")
@click.option("--reviewer", help="Who wrote the answers.")
@click.option("--model", help="Have this model answer, named as for `synth run`.")
@click.option("--api-base", help="The model's address.")
@click.option(
    "--api-key-env", metavar="VARIABLE", help="The variable with the key for that address."
)
def spot_check(
    *,
    inputs: tuple[str, ...],
    judged: Path,
    size: int,
    seed: int,
    registry: Path | None,
    answers: str | None,
    reviewer: str | None,
    model: str | None,
    api_base: str | None,
    api_key_env: str | None,
) -> None:
    """Draw molecules from INPUTS, and put each whole answer to a reviewer.

    It prints the open questions or, with --answers or --model, what the reviewer objects to.
    """
    if bool(answers) != bool(reviewer) or (answers and (model or inputs)):
        raise click.UsageError("--answers goes with --reviewer, and without INPUTS or --model")
    import molkind
    from molkind.batch.reading.readers import read_records
    from molkind.batch.reading.sources import Source
    from molkind.ensemble.ranking.readings import read_readings, write_readings
    from molkind.eval.judged import precision
    from molkind.prompts.rendering import render
    from molkind.synth import spot_check as checking

    readings = read_readings(judged)
    classify = partial(molkind.iter_classify, registry=registry)
    names = {one.id: one.name for one in molkind.classes(registry=registry)}
    checking.draw(read_records(inputs) if inputs else (), classify, readings, size, seed)
    write_readings(judged, readings)
    if not (waiting := checking.open_keys(readings)):
        raise MolkindError(f"{judged} has no open question: give INPUTS with unread molecules")

    def questions(keys: list[str]) -> str:
        return checking.questions(readings, dict(zip(keys, classify(keys), strict=True)), names)

    instructions = render("spot_check_instructions")
    if answers and reviewer:
        with Source.named(answers).text() as text:
            taken = _take(readings, judged, text.read(), reviewer)
    elif model:
        ask, taken = _asking(model, api_base, api_key_env, instructions), []
        for start in range(0, len(waiting), _MOLECULES_PER_CALL):
            reply = ask(questions(waiting[start : start + _MOLECULES_PER_CALL]))
            taken += _take(readings, judged, reply, model)
            click.echo(f"Read {len(taken)} of {len(waiting)}.", err=True)
    else:
        click.echo(f"{instructions}\n\n{questions(waiting)}")
        return
    for line in checking.objections(readings, taken, names):
        click.echo(line)
    if taken:
        click.echo(precision((readings[key].claims, readings[key]) for key in taken))
    if left := len(waiting) - len(taken):
        raise click.ClickException(f"{left} of {len(waiting)} questions are still open")


def _take(readings: "Readings", path: Path, text: str, reviewer: str) -> list[str]:
    from molkind.ensemble.ranking.readings import write_readings
    from molkind.synth.spot_check import take_answers

    taken, faults = take_answers(readings, text, reviewer)
    write_readings(path, readings)
    for fault in faults:
        click.echo(fault, err=True)
    return taken


def _asking(
    model: str, api_base: str | None, key: str | None, instructions: str
) -> Callable[[str], str]:
    require("synth", "litellm")
    from molkind.synth.writing.model import Request, TryAgain
    from molkind.synth.writing.provider import Endpoint, Provider

    provider = Provider(Endpoint(model=model, api_base=api_base, key_variable=key))
    request = partial(Request, class_id="", label="spot check", model=model, system=instructions)
    room = min(_REPLY_TOKENS, provider.profile.longest_reply_tokens)

    def ask(questions: str) -> str:
        try:
            reply = provider.complete(request(user=questions, reply_tokens=room))
        except TryAgain as error:
            raise MolkindError(f"{error}. To go on, run this again without INPUTS") from error
        # A line that is cut short would pass its unmarked claims as right.
        return reply.text if reply.finish == "done" else reply.text.rpartition("\n")[0]

    return ask
