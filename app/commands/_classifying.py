"""What `classify`, `explain` and `classes` share."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from molkind.ensemble.options import COMBINERS, METHODS, Options


def classifier_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that choose the classifier: `ensemble_options`, and the method."""
    method = click.option(
        "--method",
        type=click.Choice(METHODS, case_sensitive=False),
        default="default",
        help="default: what the molecule is. curated: where ChEBI would file it. "
        "programs, neural: one kind of predictor alone.",
    )
    model_atoms = click.option(
        "--model-atoms", is_flag=True, help="Show the atoms that drove a class that has no rule."
    )
    return method(model_atoms(ensemble_options(command)))


def ensemble_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that choose programs and models, and how they are joined.

    The command gets `options`, which also takes any option of its own that names a field there.
    """

    @click.option(
        "--registry",
        type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
        help="Your own programs, added to the shipped ones. They run in a sandbox.",
    )
    @click.option(
        "--threshold",
        type=float,
        metavar="P",
        help="Give a predicted class above this probability: lower finds more, higher errs less.",
    )
    @click.option(
        "--models",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        help="A folder from `molkind train`, in place of the shipped models.",
    )
    @click.option(
        "--predictor",
        "predictors",
        multiple=True,
        metavar="NAME",
        help="An outside model: a file of probabilities, a plug-in, or module:attribute.",
    )
    @click.option(
        "--combiner",
        type=click.Choice(COMBINERS),
        default="calibrated",
        help="How votes are joined. vote is Chebifier's weighted vote, the baseline.",
    )
    @click.option(
        "--weight",
        "weights",
        multiple=True,
        type=(str, float),
        metavar="NAME W",
        help="The weight of a model, or of 'programs', in --combiner vote.",
    )
    @wraps(command)
    def with_options(*arguments: Any, **given: Any) -> None:
        chosen = {one.name: given.pop(one.name) for one in fields(Options) if one.name in given}
        command(*arguments, options=Options(**chosen), **given)

    return with_options
