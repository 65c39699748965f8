"""Predictors from outside: a table of probabilities, or a plug-in."""

import csv
import hashlib
import io
import re
from collections.abc import Iterator, Sequence
from importlib.metadata import entry_points
from pathlib import Path
from pkgutil import resolve_name

import numpy as np

from molkind.base.errors import MolkindError
from molkind.chem.molecule import Molecule
from molkind.chem.parsing import StructureError, parse
from molkind.models.predictor import Predictor, Probabilities

ENTRY_POINTS = "molkind.predictors"
_SEPARATORS = "\t,;|"
_STRUCTURE_COLUMNS = ("smiles", "inchi")
_CHEBI_ID = re.compile(r"(?:chebi[:_ ]?)?(\d+)", re.IGNORECASE)
_OTHER_ID = re.compile(r"[A-Za-z][\w.]*:\w+")
_NO_ANSWER = ("", "na", "n/a", "#n/a", "nan", "null", "none", "-")


def open_predictor(name: str) -> Predictor:
    """The predictor that a file, an entry point's name or `module:attribute` stands for."""
    if Path(name).is_file():
        return ProbabilityTable(Path(name))
    installed = entry_points(group=ENTRY_POINTS)
    if name not in installed.names and not re.fullmatch(r"[\w.]+:[\w.]+", name):
        raise MolkindError(
            f"the predictor {name!r} is no file, no `module:attribute` and no installed plug-in "
            f"(installed: {', '.join(sorted(installed.names)) or 'none'})"
        )
    try:
        found = installed[name].load() if name in installed.names else resolve_name(name)
        is_factory = isinstance(found, type) or (callable(found) and not hasattr(found, "predict"))
        predictor = found() if is_factory else found
    except Exception as error:
        raise MolkindError(f"cannot load the predictor {name}: {error!r}") from error
    if not isinstance(predictor, Predictor):
        raise MolkindError(f"{name} is no predictor: it needs name, version, class_ids and predict")
    return predictor


class ProbabilityTable:
    """A table with a `smiles` or `inchi` column and a column for each class id.

    Molecules are matched by structure. It abstains on those that it lacks, and in empty cells.
    """

    def __init__(self, path: Path) -> None:
        try:
            content = path.read_bytes()
            text = content.decode("utf-8-sig")
        except (OSError, UnicodeDecodeError) as error:
            raise MolkindError(f"cannot read {path} as UTF-8 text: {error}") from error
        self.name = path.stem
        self.version = hashlib.sha256(content).hexdigest()[:12]
        self._path = path
        self._answers: dict[str, list[Probabilities]] = {}
        rows = self._rows(text)
        _, header = next(rows)
        structure = next(at for at, cell in enumerate(header) if cell.lower() in _STRUCTURE_COLUMNS)
        columns = {at: found for at, cell in enumerate(header) if (found := _class_id(cell))}
        self.class_ids = list(columns.values())
        if len(set(self.class_ids)) < len(self.class_ids):
            twice = next(one for one in self.class_ids if self.class_ids.count(one) > 1)
            raise MolkindError(f"{path} has two columns for {twice}")
        for line, cells in rows:
            try:
                if any(cells[len(header) :]) or len(cells) <= max(structure, *columns):
                    raise ValueError(f"it has {len(cells)} cells, and the header {len(header)}")
                values = np.array([_probability(cells[at]) for at in columns], dtype=np.float32)
                self._answers.setdefault(parse(cells[structure]).smiles, []).append(values)
            except (StructureError, ValueError) as error:
                raise MolkindError(f"{path}, line {line}: {error}") from error
        if not self._answers:
            raise MolkindError(f"{path} has a header and no molecules")

    def predict(self, molecules: Sequence[Molecule]) -> Probabilities:
        """Molecules by classes. A structure listed twice gets the mean."""
        table = np.full((len(molecules), len(self.class_ids)), np.nan, dtype=np.float32)
        for row, molecule in zip(table, molecules, strict=True):
            if answers := self._answers.get(molecule.smiles):
                row[:] = np.mean(answers, axis=0)
        return table

    def _rows(self, text: str) -> Iterator[tuple[int, list[str]]]:
        """The header and the filled rows below it, with their line numbers."""
        for separator in _SEPARATORS:
            reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            rows = ((reader.line_num, [cell.strip() for cell in cells]) for cells in reader)
            try:
                for line, cells in rows:
                    has_structure = any(cell.lower() in _STRUCTURE_COLUMNS for cell in cells)
                    if has_structure and any(map(_class_id, cells)):
                        yield line, cells
                        yield from ((line, cells) for line, cells in rows if any(cells))
                        return
            except csv.Error as error:
                raise MolkindError(f"{self._path}, line {reader.line_num}: {error}") from error
        raise MolkindError(
            f"{self._path} needs a header with a `smiles` column and a column for each class id"
        )


def _class_id(heading: str) -> str | None:
    if number := _CHEBI_ID.fullmatch(heading):
        return f"CHEBI:{number[1]}"
    return heading if _OTHER_ID.fullmatch(heading) else None


def _probability(cell: str) -> float:
    if cell.lower() in _NO_ANSWER:
        return np.nan
    try:
        value = float(cell.replace(",", ".").removesuffix("%")) / (100 if cell[-1] == "%" else 1)
    except ValueError:
        value = np.nan
    if not 0 <= value <= 1:
        raise ValueError(f"{cell!r} is no probability from 0 to 1")
    return value
