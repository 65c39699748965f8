"""Trains models into a bundle's folder, and scores them on the validation part."""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from molkind.base.errors import MolkindError
from molkind.base.files import read_versioned, replacing, write_versioned
from molkind.models import bundle
from molkind.models.features import ENVIRONMENTS, FEATURES_VERSION
from molkind.models.predictions import row_probabilities
from molkind.models.stored import write_card
from molkind.models.training.dataset import AskPrograms, Dataset, balanced
from molkind.models.training.export import export
from molkind.models.training.networks import Trainer
from molkind.models.training.recipes import BASELINES, RECIPES, NetworkRecipe, Run
from molkind.ontology.labels import label_matrix
from molkind.ontology.ontology import Ontology
from molkind.ontology.scores import Counts

_BALANCED = (100, 25)
_FEWEST_WITH_A_RULE = 10


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What to train. None leaves the choice to the recipe or the hardware."""

    kinds: Sequence[str]
    min_members: int
    size: str | None = None
    epochs: float | None = None
    minutes: float | None = None
    balanced: tuple[int, int] | None = None
    seed: int = 0
    device: str | None = None
    compile: bool = False


@dataclass(frozen=True)
class Trained:
    """A model's counts at probability 0.5: on the validation part, and on its classes' members."""

    predictor: bundle.Model
    everything: Counts
    members_only: Counts


def train(ontology: Ontology, plan: Plan, output: Path, ask: AskPrograms) -> list[Trained]:
    """Train each kind of model in turn. The same call resumes one that was interrupted.

    `ask` gives the programs' verdicts on some of the ontology's rows.
    """
    class_ids = ontology.benchmark_classes(plan.min_members)
    if not class_ids:
        raise MolkindError(f"no class has {plan.min_members} members: lower --min-members")
    device = plan.device or ("cuda" if torch.cuda.is_available() else "cpu")
    if device == "cuda" and not torch.cuda.is_available():
        raise MolkindError("this torch sees no CUDA device: leave --device out to use the CPU")
    whole = Dataset(ontology, class_ids, ask)
    _prepare(whole, output)
    for kind in plan.kinds:
        sampling = plan.balanced or (_BALANCED if kind in BASELINES else None)
        dataset = balanced(whole, *sampling, plan.seed) if sampling else whole
        if kind == "guided" and not sampling:
            dataset = _with_small_classes(whole)
        settings = (kind, {**asdict(plan), "kinds": None}, RECIPES.get(kind), device)
        # A checkpoint is of no use once the table has other programs' rows.
        programs = dataset.programs if kind == "guided" else []
        key = hashlib.sha256(repr((settings, programs)).encode())
        work = output / f".unfinished-{key.hexdigest()[:8]}"
        (work / kind).mkdir(parents=True, exist_ok=True)
        facts = _train_one(kind, dataset, plan, device, work)
        facts |= {"seed": plan.seed, "molecules": len(dataset.train)}
        write_card(work / kind, dataset.class_ids, {"kind": kind, **facts})
        if (output / kind).exists():
            (output / kind).rename(work / "replaced")
        (work / kind).rename(output / kind)
        shutil.rmtree(work)
    return _scored([bundle.open_model(output / kind) for kind in plan.kinds], whole)


def _with_small_classes(dataset: Dataset) -> Dataset:
    """A program's verdict makes a class learnable from few members, and bounds it too."""
    ontology, ruled = dataset.ontology, set(dataset.programs).difference(dataset.class_ids)
    small = [term for term in ontology.benchmark_classes(_FEWEST_WITH_A_RULE) if term in ruled]
    return Dataset(
        ontology, dataset.class_ids + small, lambda rows: [dataset.matches[row] for row in rows]
    )


def _prepare(dataset: Dataset, output: Path) -> None:
    """Write what all models of a folder share, unless the folder is for something else."""
    ontology = dataset.ontology
    manifest = {
        "release": ontology.release,
        "ontology_digest": ontology.digest,
        "members": dict(zip(dataset.class_ids, dataset.members.tolist(), strict=True)),
    }
    if (output / bundle.MANIFEST).exists():
        if read_versioned(output / bundle.MANIFEST, bundle.FORMAT) != manifest:
            raise MolkindError(
                f"{output} holds models for another ontology or other classes: name a new folder"
            )
    elif output.exists() and any(output.iterdir()):
        raise MolkindError(f"{output} is not empty and holds no models: name a new folder")
    try:
        write_versioned(output / bundle.MANIFEST, bundle.FORMAT, manifest)
    except OSError as error:
        raise MolkindError(f"cannot write to {output}: {error.strerror}") from error
    ontology.excerpt(dataset.class_ids).save(output / bundle.HIERARCHY)
    lines, sizes = dataset.lines(dataset.train)
    atoms = np.delete(lines, sizes.cumsum() - 1)
    with replacing(output / bundle.ENVIRONMENTS) as scratch:
        np.save(scratch, np.unique(dataset.features.tokens[atoms, ENVIRONMENTS]))


def _train_one(kind: str, dataset: Dataset, plan: Plan, device: str, work: Path) -> dict[str, Any]:
    """Write a model's weights to `work / kind`, and return the facts for its card."""
    if kind in BASELINES:
        from molkind.models.training.baselines import train_baseline

        train_baseline(kind, dataset, plan.seed, work / kind)
        return {}
    recipe = RECIPES[kind][plan.size or ("small" if device == "cpu" else "large")]
    run = Run(
        epochs=plan.epochs or recipe.epochs,
        minutes=plan.minutes,
        seed=plan.seed,
        device=device,
        compile=plan.compile,
    )
    facts: dict[str, Any] = {"recipe": asdict(recipe)}
    if isinstance(recipe, NetworkRecipe):
        trainer = Trainer(dataset, recipe, run)
        epochs = trainer.fit(work / "checkpoint")
        export(trainer.network, trainer.vocabulary, work / kind)
        facts["features"] = FEATURES_VERSION
        if recipe.guided:
            facts["programs"] = dataset.programs
    else:
        from molkind.models.training.sequences import train_sequence_model

        epochs = train_sequence_model(kind, dataset, recipe, run, work, work / kind)
    return facts | {"epochs": round(epochs, 1)}


def _scored(predictors: Sequence[bundle.Model], dataset: Dataset) -> list[Trained]:
    ontology, rows = dataset.ontology, dataset.validation
    tables = row_probabilities(predictors, dataset.corpus, rows, dataset.ask(rows))
    scored = []
    for predictor in predictors:
        predicted = tables[predictor.name] >= 0.5
        filed = label_matrix(ontology, predictor.class_ids)[rows].toarray()
        members = filed.any(axis=1)
        members_only = Counts.of(predicted[members], filed[members])
        scored.append(Trained(predictor, Counts.of(predicted, filed), members_only))
    return scored
