"""The one writer of registries, and the guard on all that molkind ships."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from filelock import FileLock

from molkind.base.errors import MolkindError
from molkind.base.files import replacing
from molkind.ontology.hierarchy import Hierarchy
from molkind.ontology.ontology import Ontology
from molkind.programs.cases import Answers, read_answers, write_answers
from molkind.programs.registry import HIERARCHY, SHIPPED, Record, Registry, write_manifest

# The shares of a registry's ChEBI classes, and of their members, that a fit ontology has.
_FIT_CLASSES, _FIT_MEMBERS = 0.9, 0.8


def require_fit(ontology: Ontology, folder: Path = SHIPPED) -> None:
    """Refuse an ontology that is only a part of the one that the registry was scored on."""
    records = {t: one for t, one in Registry(folder).records.items() if t.startswith("CHEBI:")}
    known = [
        term
        for term in records
        if term in ontology or term in ontology.secondary_ids or term in ontology.obsolete_ids
    ]
    lack = ""
    if len(known) < _FIT_CLASSES * len(records):
        lack = f"it has {len(known):,} of its {len(records):,} classes"
    else:
        counts = ontology.member_counts()
        live = {term: records[term].scores.members for term in known if term in ontology}
        if sum(min(counts[t], live[t]) for t in live) < _FIT_MEMBERS * sum(live.values()):
            lack = "it lacks many of the members of its classes"
    if lack:
        raise MolkindError(
            f"the ontology {ontology.release} is not fit to change {folder}: {lack}."
            " Use a whole release of ChEBI"
        )


@contextmanager
def writing_shipped(ontology: Ontology, folder: Path = SHIPPED) -> Iterator[None]:
    """Every change to shipped programs, cases, combiners or weights is made within this block."""
    require_fit(ontology, folder)
    with FileLock(folder / "registry.lock"):
        yield


def update_registry(
    folder: Path,
    hierarchy: Hierarchy,
    programs: Mapping[str, tuple[Record, str | None]],
    cases: Mapping[str, Answers],
    removed: Collection[str] = (),
) -> None:
    """Write programs, their hierarchy and cases, and last the manifest that names them.

    A record with no source keeps its file. Files that no record names any more are deleted.
    """
    if not (programs or cases or removed):
        return
    before = Registry(folder)
    records = before.records | {class_id: record for class_id, (record, _) in programs.items()}
    records = {term: record for term, record in records.items() if term not in removed}
    for path, source in {record.path: text for record, text in programs.values() if text}.items():
        with replacing(_inside(folder, path)) as scratch:
            scratch.write_text(source, encoding="utf-8", newline="\n")
    before.hierarchy.merged_with(hierarchy.excerpt(programs)).save(folder / HIERARCHY)
    write_answers(folder, {**read_answers(folder), **cases}, records)
    write_manifest(folder, records)
    in_use = {record.path for record in records.values()}
    for path in {record.path for record in before.records.values()} - in_use:
        _inside(folder, path).unlink(missing_ok=True)


def versioned_path(record: Record) -> str:
    """Where a working registry keeps this version of the file."""
    return shipped_path(record).removesuffix("py") + f"{record.provenance.source_hash[:8]}.py"


def shipped_path(record: Record) -> str:
    """The record's path without a version."""
    path = PurePosixPath(record.path)
    return str(path.with_name(f"{path.name.partition('.')[0]}.py"))


def _inside(folder: Path, path: str) -> Path:
    if not (folder / path).resolve().is_relative_to(folder.resolve()):
        raise MolkindError(f"the manifest of {folder} names a file outside it: {path}")
    return folder / path
