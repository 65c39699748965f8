"""The answer for one molecule."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from molkind.base.errors import MolkindError
from molkind.ensemble.options import Options

Basis = Literal["definition", "ensemble", "implied"]
Status = Literal["ok", "empty", "error"]
UNFAMILIAR_NOTE = "unlike anything that the models were trained on: doubt their classes"


@dataclass(slots=True)
class Membership:
    """One class that applies. `atoms` index into the result's SMILES.

    `probability` is the calibrated chance that ChEBI files the molecule there, where it is known.
    `input_atoms` index into the user's own `Mol` or molfile. A `telling` class is one of the few
    that a chemist would name.
    """

    id: str
    name: str
    direct: bool
    basis: Basis
    probability: float | None
    reason: str
    atoms: tuple[int, ...]
    input_atoms: tuple[int, ...] | None = None
    telling: bool = False


@dataclass(frozen=True, slots=True)
class Entry:
    """A term of ChEBI: a class, a compound or a role."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Known:
    """The ChEBI entry that has this very structure."""

    id: str
    name: str
    roles: list[Entry] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Related:
    """A ChEBI entry with the same skeleton. It `differs` in charge or stereochemistry."""

    id: str
    name: str
    differs: str


@dataclass(slots=True)
class Component:
    """One organic part of a salt or mixture. Its atoms index into its own SMILES."""

    smiles: str
    classes: list[Membership]


class Versions(dict[str, str]):
    """What an answer was made with. Its `options` say which classes it could have held."""

    options = Options()


@dataclass(slots=True)
class Result:
    """One input record's answer.

    `classes` start with the `kind`; the other telling ones follow, and then the other direct ones.
    `levels` are the three names of the molecule's path in a fixed tree.
    `taken_for` says what a name or id was taken to mean, and `candidates` what a refused one may
    mean. `changes` are what reading did to the structure.
    `unfamiliar` marks a molecule unlike any that the models were trained on. `warnings` name the
    programs and models that failed on it. `versions` are those of registry, models and ontology.
    """

    id: str | None = None
    input: str = ""
    status: Status = "ok"
    error: str | None = None
    smiles: str | None = None
    classes: list[Membership] = field(default_factory=list)
    components: list[Component] = field(default_factory=list)
    unfamiliar: bool = False
    warnings: list[str] = field(default_factory=list)
    versions: dict[str, str] = field(default_factory=dict)
    kind: Entry | None = None
    levels: list[str] = field(default_factory=list)
    inchikey: str | None = None
    known: Known | None = None
    related: list[Related] = field(default_factory=list)
    taken_for: str | None = None
    changes: list[str] = field(default_factory=list)
    candidates: list[Entry] = field(default_factory=list)

    @property
    def telling(self) -> list[Membership]:
        """The one to five classes that a chemist would name, the kind first."""
        return [membership for membership in self.classes if membership.telling]

    @property
    def direct(self) -> list[Membership]:
        """The most specific classes."""
        return [membership for membership in self.classes if membership.direct]

    @property
    def notes(self) -> list[str]:
        """What reading changed, that the molecule is unfamiliar, and the warnings, in words."""
        return self.changes + [UNFAMILIAR_NOTE] * self.unfamiliar + self.warnings

    def __contains__(self, class_text: str) -> bool:
        """Whether the answer holds the class with this id, name or synonym.

        Raises `MolkindError` for a class that it could not hold.
        """
        if any(class_text in (found.id, found.name) for found in self.classes):
            return True
        if self.status != "ok":
            return False
        options = self.versions.options if isinstance(self.versions, Versions) else Options()
        class_id = _resolver(options)(class_text)
        return any(found.id == class_id for found in self.classes)

    def _repr_html_(self) -> str:
        from molkind.ensemble.depiction import result_html

        return result_html(self)


@dataclass(slots=True)
class Explanation:
    """Why a molecule is, or is not, in one class. `votes` run from 0 (no) to 1 (yes)."""

    smiles: str
    id: str
    name: str
    member: bool
    basis: Basis
    probability: float | None
    reason: str
    atoms: tuple[int, ...]
    votes: dict[str, float] = field(default_factory=dict)
    unfamiliar: bool = False
    taken_for: str | None = None
    changes: list[str] = field(default_factory=list)


@dataclass(slots=True)
class CoveredClass:
    """A class that molkind can answer for. `parents` are its nearest covered ancestors."""

    id: str
    name: str
    parents: list[str]
    program: Literal["exact", "indicative"] | None


@lru_cache(4)
def _resolver(options: Options) -> Callable[[str], str]:
    """From a user's text to the id of a class that an answer with these options can hold."""
    from molkind.ensemble.classifier import Classifier

    classifier = Classifier(options)
    asked = set(map(classifier.resolve, options.classes))

    @cache
    def resolve(class_text: str) -> str:
        class_id = classifier.resolve(class_text)
        if asked and class_id not in asked:
            raise MolkindError(f"{class_text!r} is not among the classes that were asked for")
        return class_id

    return resolve
