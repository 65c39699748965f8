"""`molkind train`: trains models on an ontology."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from molkind.base.extras import require
from molkind.commands._workspace import ontology_option, open_ontology
from molkind.models.training.recipes import BASELINES, RECIPES

_POSITIVE = click.FloatRange(0, min_open=True)


@click.command()
@ontology_option
@click.option(
    "--output",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the models. A model of the same kind in it is replaced.",
)
@click.option(
    "--model",
    "kinds",
    multiple=True,
    default=["fingerprint", "graph", "guided"],
    type=click.Choice([*RECIPES, *BASELINES]),
    help="What to train; repeat it for several. Default: fingerprint, graph and guided.",
)
@click.option(
    "--min-members",
    default=25,
    show_default=True,
    type=click.IntRange(2),
    help="Learn the classes that have this many members.",
)
@click.option(
    "--size",
    type=click.Choice(["small", "large"]),
    help="The recipe. Default: small on a CPU, large on a GPU.",
)
@click.option("--epochs", type=_POSITIVE, help="In place of the recipe's.")
@click.option("--minutes", type=_POSITIVE, help="Fit each model's schedule into this time.")
@click.option(
    "--balanced",
    type=(click.IntRange(2), click.IntRange(5)),
    metavar="N M",
    help="Train on N classes of M members each. Default: 100 25 for baselines, else all data.",
)
@click.option("--seed", default=0, show_default=True, type=click.IntRange(0, 2**32 - 1))
@click.option("--device", type=click.Choice(["cpu", "cuda"]), help="Default: cuda if it is there.")
@click.option(
    "--compile",
    is_flag=True,
    help="Compile the graph layers: faster in a long run. It needs a C++ compiler.",
)
def command(ontology: str, output: Path, **settings: Any) -> None:
    """Train models, and print their validation scores. Repeat a command to resume it."""
    require("train", "torch", "onnx", "safetensors", "skops", "transformers")
    from molkind.ensemble.calibration import calibrate
    from molkind.ensemble.verdicts import shipped_matches
    from molkind.models.bundle import SHIPPED
    from molkind.models.training.plan import Plan, train
    from molkind.synth.shipping.writer import writing_shipped

    opened = open_ontology(ontology)
    with writing_shipped(opened) if output.resolve() == SHIPPED.resolve() else nullcontext():
        models = train(opened, Plan(**settings), output, shipped_matches(opened))
        calibrate(opened, output, registry=None)
    click.echo("model\tclasses\tmicro_f1\tmacro_f1\tmembers_micro_f1\tmembers_macro_f1")
    for trained in models:
        scores = [
            f"{average.f1:.3f}"
            for counts in (trained.everything, trained.members_only)
            for average in (counts.micro(), counts.macro())
        ]
        model = trained.predictor
        click.echo("\t".join([model.name, str(len(model.class_ids)), *scores]))
