"""Draws structures in a worker, which can be ended if RDKit hangs."""

from collections.abc import Sequence
from functools import partial

from molkind.batch.records import Record
from molkind.batch.workers.engine import Engine
from molkind.chem.parsing import read_as_written
from molkind.ensemble.depiction import MAX_DRAWN_ATOMS, svg
from molkind.web.service import Service


def drawings(
    service: Service, smiles: Sequence[str | None], size: tuple[int, int], atoms: Sequence[int] = ()
) -> list[str | None]:
    """SVG for each SMILES, with these atoms highlighted. None where it is too large to draw."""
    records = [Record(structure=one) for one in smiles]
    drawn = service.pool.map(partial(_draw, size, atoms), records, service.options())
    return [one for _, some in drawn for one in some]


def _draw(
    size: tuple[int, int], atoms: Sequence[int], engine: Engine, records: Sequence[Record]
) -> list[str | None]:
    texts = [str(one.structure or "") for one in records]
    return [svg(text, atoms, size) if text and _is_small(text) else None for text in texts]


def _is_small(smiles: str) -> bool:
    if len(smiles) <= MAX_DRAWN_ATOMS:
        return True
    mol = read_as_written(smiles)
    return mol is not None and bool(mol.GetNumAtoms() <= MAX_DRAWN_ATOMS)
