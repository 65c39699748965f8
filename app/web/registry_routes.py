"""Routes that search the covered classes, and show their programs."""

import ast
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query

from molkind.ensemble.result import CoveredClass
from molkind.programs.registry import Record
from molkind.web.service import Shared

router = APIRouter(prefix="/api/classes", tags=["registry"])


@dataclass
class SeriesRow:
    """The lines of a series' source that declare one class, from 1, and how many rows it has."""

    first_line: int
    last_line: int
    rows: int


@dataclass
class ClassDetails:
    """A class and, if it has a program, its manifest record, its source and its row in that."""

    about: CoveredClass
    record: Record | None
    source: str | None
    row: SeriesRow | None


@router.get("")
def classes(
    service: Shared, search: Annotated[str, Query(max_length=500)] = ""
) -> list[CoveredClass]:
    """Every class that an answer can hold or, best first, those that fit a name or an id."""
    if not search.strip():
        return list(service.classes.values())
    return [service.classes[class_id] for class_id in service.classifier.search(search)]


@router.get("/{class_id}")
def details(class_id: str, service: Shared) -> ClassDetails:
    """One class's program, scores and provenance."""
    if class_id not in service.classes:
        raise HTTPException(404, f"No covered class has the id {class_id}.")
    programs = service.classifier.programs
    record = programs.records.get(class_id)
    source = programs.program(class_id).source if record else None
    row = series_row(source, class_id) if source else None
    return ClassDetails(service.classes[class_id], record, source, row)


def series_row(source: str, class_id: str) -> SeriesRow | None:
    """None if the source is no series."""
    rows = {}
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("row"), [ast.Constant(str(declared)), *_]):
                rows[declared] = node.lineno, node.end_lineno or node.lineno
    return SeriesRow(*rows[class_id], len(rows)) if class_id in rows else None
