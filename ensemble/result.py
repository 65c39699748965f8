"""The answer for one molecule."""

from dataclasses import dataclass, field
from typing import Literal

Basis = Literal["definition", "ensemble", "implied"]
Status = Literal["ok", "empty", "error"]


@dataclass(slots=True)
class Membership:
    """One class that applies. `atoms` index into the result's SMILES.

    `probability` is the calibrated chance that ChEBI files the molecule there, where it is known.
    `input_atoms` index into the user's own `Mol` or molfile.
    """

    id: str
    name: str
    direct: bool
    basis: Basis
    probability: float | None
    reason: str
    atoms: tuple[int, ...]
    input_atoms: tuple[int, ...] | None = None


@dataclass(slots=True)
class Component:
    """One organic part of a salt or mixture. Its atoms index into its own SMILES."""

    smiles: str
    classes: list[Membership]


@dataclass(slots=True)
class Result:
    """One input record's answer. The most specific classes come first, the most telling on top."""

    id: str | None = None
    input: str = ""
    status: Status = "ok"
    error: str | None = None
    smiles: str | None = None
    classes: list[Membership] = field(default_factory=list)
    components: list[Component] = field(default_factory=list)

    @property
    def direct(self) -> list[Membership]:
        """The most specific classes."""
        return [membership for membership in self.classes if membership.direct]

    def __contains__(self, id_or_name: str) -> bool:
        return any(id_or_name in (found.id, found.name) for found in self.classes)


@dataclass(slots=True)
class Explanation:
    """Why a molecule is, or is not, in one class."""

    smiles: str
    id: str
    name: str
    member: bool
    basis: Basis
    probability: float | None
    reason: str
    atoms: tuple[int, ...]


@dataclass(slots=True)
class CoveredClass:
    """A class that molkind can answer for. `parents` are its nearest covered ancestors."""

    id: str
    name: str
    parents: list[str]
    program: Literal["exact", "indicative"] | None
