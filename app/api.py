"""The Python interface. Molecules go to worker processes, which stay warm between calls."""

import atexit
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from molkind.base.errors import MolkindError
from molkind.batch.reading.readers import files_in, open_source, text_record, text_records
from molkind.batch.reading.sources import Source
from molkind.batch.records import Reading, Record
from molkind.batch.workers.pool import TIME_LIMIT_SECONDS, Pool
from molkind.ensemble.options import Method, Options
from molkind.ensemble.result import CoveredClass, Explanation, Result

if TYPE_CHECKING:
    import pandas as pd
    from rdkit import Chem

    from molkind.curate.enrichment import Enriched, Ranked


@overload
def classify(molecules: str, **settings: Any) -> Result: ...
@overload
def classify(molecules: "pd.Series[Any]", **settings: Any) -> "pd.Series[Any]": ...
@overload
def classify(molecules: Iterable[Any] | Path, **settings: Any) -> list[Result]: ...
@overload
def classify(molecules: "Chem.Mol", **settings: Any) -> Result: ...
def classify(molecules: Any, **settings: Any) -> Any:
    """Say which classes molecules are in, and why. `settings` are those of `iter_classify`.

    A SMILES, InChI, molfile, name, id or RDKit `Mol` gives one result. An iterable of those, the
    `Path` of a file, or the text of an SDF with several records gives a list.
    A pandas Series gives a Series with the same index.
    A bad molecule gives a result whose status is "error"; it raises nothing.
    """
    return _shaped_like(molecules, partial(iter_classify, **settings))


def predict_atc(
    molecules: Any,
    *,
    model: str | Path | None = None,
    top: int | None = None,
    names: bool = False,
    workers: int = 1,
) -> Any:
    """Rank the ATC codes that molecules would have as drugs. Input and shape are as in `classify`.

    `model` is a file from `molkind atc train`, and `top` the number of codes for each level.
    """
    from molkind.atc.model import SHIPPED
    from molkind.atc.prediction import predict

    pool, path = _pool(os.getpid(), workers, TIME_LIMIT_SECONDS), Path(model or SHIPPED).resolve()
    return _shaped_like(
        molecules, lambda many: predict(_records(many, Reading(names=names)), pool, path, top)
    )


def _shaped_like(molecules: Any, answer: Callable[[Any], Iterator[Any]]) -> Any:
    """One answer for one molecule, a Series for a Series, and otherwise a list."""
    if isinstance(molecules, bytes) or not isinstance(molecules, Iterable | Path):
        return next(answer([molecules]))
    results = list(answer(molecules))
    if isinstance(molecules, str) and len(results) == 1:
        return results[0]
    if _is_a(molecules, "pandas", "Series"):
        import pandas as pd

        index: Any = molecules.index  # type: ignore[union-attr]
        return pd.Series(results, index, dtype=object)
    return results


def iter_classify(
    molecules: Iterable[Any] | Path,
    *,
    method: Method = "default",
    classes: str | Iterable[str] = (),
    registry: str | Path | None = None,
    names: bool = False,
    workers: int = 1,
    time_limit_seconds: float = TIME_LIMIT_SECONDS,
    **options: Any,
) -> Iterator[Result]:
    """Yield one result per molecule, in order, holding only a few in memory.

    `classes`, ids or names, restrict the answer. `registry` is a folder of your own programs.
    With `names`, no string is read as a SMILES. `options` are further fields of `Options`.
    """
    chosen = _options(registry, method=method, classes=classes, **options)
    pool = _pool(os.getpid(), workers, time_limit_seconds)
    return pool.classify(_records(molecules, Reading(names=names)), chosen)


def explain(
    molecule: "str | Chem.Mol",
    class_id_or_name: str,
    *,
    registry: str | Path | None = None,
    **options: Any,
) -> Explanation:
    """Say why a molecule is in a class, or why not. A bad molecule raises `MolkindError`."""
    records = _records([molecule], Reading())
    pool = _pool(os.getpid(), 1, TIME_LIMIT_SECONDS)
    _, answer = next(pool.explain(records, class_id_or_name, _options(registry, **options)))
    if isinstance(answer, Result):
        raise MolkindError(answer.error or "there is no structure")
    return answer


def classes(*, registry: str | Path | None = None, **options: Any) -> list[CoveredClass]:
    """Every class that an answer can hold or, given `classes`, those that are named there."""
    return _pool(os.getpid(), 1, TIME_LIMIT_SECONDS).classes(_options(registry, **options))


def enrich(
    molecules: Iterable[Any] | Path,
    *,
    background: Iterable[Any] | Path | None = None,
    scores: Iterable[Any] | None = None,
    p_values: Iterable[Any] | None = None,
    alpha: float = 0.05,
    every_class: bool = False,
    **settings: Any,
) -> "list[Enriched] | list[Ranked]":
    """The levels, classes and roles that stand out, most significant first.

    Give a `background` to compare the molecules with, or one of `scores` and `p_values`, with a
    number for each molecule. `settings` are those of `iter_classify`.
    """
    from molkind.curate import enrichment

    choosing = {
        key: settings[key] for key in settings.keys() & {one.name for one in fields(Options)}
    }
    return enrichment.enrich(
        iter_classify(molecules, **settings),
        classes(**choosing),
        background=None if background is None else iter_classify(background, **settings),
        scores=scores,
        p_values=p_values,
        alpha=alpha,
        every_class=every_class,
    )


def _options(
    registry: str | Path | None, classes: str | Iterable[str] = (), **more: Any
) -> Options:
    wanted = (classes,) if isinstance(classes, str) else tuple(map(str, classes))
    return Options(registry=Path(registry).resolve() if registry else None, classes=wanted, **more)


@cache
def _pool(process: int, workers: int, time_limit_seconds: float) -> Pool:
    """A forked process must not talk to its parent's workers, so each has its own pool."""
    pool = Pool(workers, time_limit_seconds)
    atexit.register(lambda: pool.close() if os.getpid() == process else None)
    return pool


def _records(molecules: Iterable[Any] | Path, reading: Reading) -> Iterator[Record]:
    if _is_a(molecules, "pandas", "DataFrame"):
        raise MolkindError("give one column of the DataFrame, or use molkind.classify_frame")
    if isinstance(molecules, Path):
        inputs = (open_source(Source.named(file), reading) for file in files_in(molecules))
        return (record for one in inputs for record in one.records())
    if isinstance(molecules, str):
        return iter(text_records(molecules, reading=reading))
    return (_record(molecule, reading) for molecule in molecules)


def _record(molecule: Any, reading: Reading) -> Record:
    if isinstance(molecule, Record):
        return molecule
    if isinstance(molecule, bytes):
        molecule = molecule.decode(errors="backslashreplace")
    if isinstance(molecule, str):
        return text_record(str(molecule), reading=reading)
    if _is_a(molecule, "rdkit.Chem", "Mol"):
        name = molecule.GetProp("_Name").strip() if molecule.HasProp("_Name") else None
        # A subclass, or a Mol with a user's attributes, may not be picklable.
        return Record(structure=sys.modules["rdkit.Chem"].Mol(molecule), id=name or None)
    if molecule is None or str(molecule) in ("nan", "<NA>"):
        return Record()
    error = f"a molecule is a string or an RDKit Mol, not {type(molecule).__name__}"
    return Record(str(molecule)[:100], error=error)


def _is_a(value: object, module: str, name: str) -> bool:
    """`isinstance`, with no import: a library that is not loaded has made no values."""
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name))
