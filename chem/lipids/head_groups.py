"""What sits on an oxygen of a lipid's backbone: a hydrogen, a chain or a polar head group."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple

from molkind.chem.composition.charges import charge_in_words, is_zwitterion
from molkind.chem.lipids.chains import Chain, chain_from
from molkind.chem.lipids.fatty import is_fatty
from molkind.chem.molecule import Molecule
from molkind.chem.patterns import query

__all__ = ["Group", "Head", "Wanted", "based_on", "charge_fault"]

_PHOSPHO = "OP(=O)([OX1-,OX2H1])O"
_GLYCEROL = "[CH2][CH1](O)[CH2]O"
_INOSITOL = "[CH1]1[CH1](O)[CH1](O)[CH1](O)[CH1](O)[CH1]1O"
# Each starts at the backbone's oxygen and fits every charge state. A head takes the first name that
# it equals, or else the first that it starts with.
_HEADS = {
    "phosphocholine": f"{_PHOSPHO}[CH2][CH2][N+]([CH3])([CH3])[CH3]",
    "phospho-N,N-dimethylethanolamine": f"{_PHOSPHO}[CH2][CH2]N([CH3])[CH3]",
    "phospho-N-methylethanolamine": f"{_PHOSPHO}[CH2][CH2]N[CH3]",
    "N-acylphosphoethanolamine": f"{_PHOSPHO}[CH2][CH2][NH1]C(=O)[#6]",
    "phosphoethanolamine": f"{_PHOSPHO}[CH2][CH2]N",
    "N-acylphosphoserine": f"{_PHOSPHO}[CH2][CH1]([NH1]C(=O)[#6])C(=O)O",
    "phospho-L-serine": f"{_PHOSPHO}[CH2][C@H](N)C(=O)O",
    "phosphoserine": f"{_PHOSPHO}[CH2][CH1](N)C(=O)O",
    "phosphoglycerophosphoglycerol": f"{_PHOSPHO}CC([OH])C{_PHOSPHO}{_GLYCEROL}",
    "phosphoglycerol phosphate": f"{_PHOSPHO}{_GLYCEROL}P(=O)(O)O",
    "phospho-(1'-sn-glycerol)": f"{_PHOSPHO}[CH2][C@@H](O)[CH2]O",
    "phosphoglycerol": f"{_PHOSPHO}{_GLYCEROL}",
    "phospho-1D-myo-inositol": f"{_PHOSPHO}[C@@H]1[C@H](O)[C@H](O)[C@@H](O)[C@H](O)[C@H]1O",
    "phosphoinositol": f"{_PHOSPHO}{_INOSITOL}",
    "phosphoethanol": f"{_PHOSPHO}[CH2][CH3]",
    "cytidine diphosphate": f"{_PHOSPHO}P(=O)(O)OC[C@H]1O[C@@H](n2ccc(~N)nc2~O)[C@H](O)[C@@H]1O",
    "diphosphate": f"{_PHOSPHO}P(=O)(O)O",
    "phosphate": "OP(=O)(O)O",
    "phosphonate": "OP(=O)(O)[#6]",
    "sulfate": "OS(=O)(=O)O",
    "3-O-sulfo-beta-D-galactosyl": "O[C@@H]1O[C@H](CO)[C@H](O)[C@H](OS(=O)(=O)O)[C@H]1O",
    "3-O-sulfo-D-galactosyl": "OC1O[C@H](CO)[C@H](O)[C@H](OS(=O)(=O)O)[C@H]1O",
    "beta-D-glucosyl": "O[C@@H]1O[C@H](CO)[C@@H](O)[C@H](O)[C@H]1O",
    "alpha-D-glucosyl": "O[C@H]1O[C@H](CO)[C@@H](O)[C@H](O)[C@H]1O",
    "beta-D-galactosyl": "O[C@@H]1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O",
    "alpha-D-galactosyl": "O[C@H]1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O",
    "D-glucosyl": "OC1O[C@H](CO)[C@@H](O)[C@H](O)[C@H]1O",
    "D-galactosyl": "OC1O[C@H](CO)[C@H](O)[C@H](O)[C@H]1O",
    "hexosyl": "O[CH1]1O[CH1]([CH2]O)[CH1](O)[CH1](O)[CH1]1O",
    "glycosyl": "O[CX4;$(C1OCCCC1[O,N]),$(C1OCC([O,N])CC1),$(C1OCC(O)C1)]",
}
_KINDS = (
    ("H", "[OX2H1]"),
    ("oxo", "[OX1+0]"),
    ("acyl", "[OX2]([CX4])[CX3;!R](=O)[#6]"),
    ("alkenyl", "[OX2;!R]([CX4])[CX3H1]=C"),
    ("alkyl", "[OX2;!r{3-12}]([CX4])[CX4]"),
)
_FAMILIES = {
    "ether": ("alkyl", "alkenyl"),
    "radyl": ("acyl", "alkyl", "alkenyl"),
    "any": ("H", "acyl", "alkyl", "alkenyl", "head"),
}


class Head(NamedTuple):
    """A head group of a program's own: a SMARTS from the backbone's oxygen, less any charges.

    It must cover the whole group, unless `whole` is false.
    """

    name: str
    smarts: str
    whole: bool = True


# What `Group.fits` takes. A tuple holds alternatives.
Wanted = str | Head | tuple[str | Head, ...]


@cache
def based_on(head: str) -> Head:
    """A named head group with or without substituents, as in `based_on("phosphoinositol")`."""
    return Head(f"a group based on {head}", _HEADS[head], whole=False)


@dataclass(frozen=True)
class Group:
    """What the backbone's `oxygen` bears. `backbone` holds the carbons that bound the group."""

    molecule: Molecule = field(repr=False, compare=False)
    oxygen: int
    backbone: frozenset[int]

    @cached_property
    def kind(self) -> str:
        """One of H, oxo, acyl, alkyl, alkenyl (alk-1-enyl) and head. Ether chains are aliphatic."""
        anchors = self.molecule.anchors
        kind = next((kind for kind, smarts in _KINDS if self.oxygen in anchors(smarts)), "head")
        if kind not in _FAMILIES["radyl"]:
            return kind
        chain = self._chain
        if kind == "acyl":
            # Amino acids, benzoic acids, citric acid and polycyclic acids make no glyceride.
            in_rings = chain.skeleton & self.molecule.anchors("[R]")
            polycyclic = len(in_rings) > 8 and 2 * len(in_rings) > chain.carbons
            foreign = (polycyclic or chain.has(2, "[R,$(C[#7])]")) and not is_fatty(chain)
            return "head" if foreign or chain.kinds["carboxy"] > 1 else "acyl"
        carbons = sum(self.molecule.symbols[atom] == "C" for atom in self.atoms)
        greasy = 4 * carbons > 3 * (len(self.atoms) - 1) and chain.has(1, "[!r{3-12};H2,H3,X3]")
        return kind if greasy and (not chain.carbocyclic or chain.length >= 12) else "head"

    @property
    def chain(self) -> Chain | None:
        """Its carbon chain, if it is acyl, alkyl or alkenyl."""
        return self._chain if self.kind in _FAMILIES["radyl"] else None

    @cached_property
    def atoms(self) -> frozenset[int]:
        """All its atoms, with the oxygen."""
        return self.molecule.reach(self.oxygen, avoid=self.backbone)

    @cached_property
    def name(self) -> str:
        """For reasons, as in "18:1(9Z) acyl", "phosphocholine" or "hydroxy"."""
        if self.chain is not None:
            size, _, extras = self.chain.description.partition(" chain")
            return f"{size} {self.kind}" + (f" ({extras.strip()})" if extras else "")
        if self.kind != "head":
            return "hydroxy" if self.kind == "H" else self.kind
        starts = [name for name in _HEADS if self.fits(based_on(name))]
        whole = next((name for name in starts if self.fits(name)), None)
        return whole or (f"substituted {starts[0]}" if starts else "another group")

    @cached_property
    def shorthands(self) -> tuple[str, ...]:
        """Its chain's `Chain.shorthands`: "16:0" if acyl, and "O-16:0" if an ether.

        An alk-1-enyl ether is also "P-16:0", where its first C=C is not counted.
        """
        if self.chain is None or self.kind == "acyl":
            return self.chain.shorthands if self.chain else ()
        names = [f"O-{name}" for name in self.chain.shorthands]
        if names and self.kind == "alkenyl":
            names.append(f"P-{self.chain.carbons}:{self.chain.double_bonds - 1}")
        return tuple(names)

    def fits(self, wanted: Wanted) -> bool:
        """Whether it is what is wanted, or one of a tuple of alternatives.

        A kind; "ether" (alkyl or alkenyl); "radyl" (acyl too); "1Z-alkenyl"; "any" (not oxo).
        One of its `shorthands`. A `Head`, or one that is `based_on` a named head.
        A named head: phosphate, diphosphate, phosphonate, sulfate, phosphocholine,
        phosphoethanolamine, phospho-N-methylethanolamine, phospho-N,N-dimethylethanolamine,
        phosphoethanol, phosphoserine, phospho-L-serine, phosphoglycerol, phospho-(1'-sn-glycerol),
        phosphoglycerol phosphate, phosphoinositol, phospho-1D-myo-inositol, cytidine diphosphate,
        hexosyl, (alpha-/beta-)D-glucosyl and -galactosyl, and 3-O-sulfo-(beta-)D-galactosyl.
        Only for `based_on`: glycosyl, N-acylphosphoserine, N-acylphosphoethanolamine and
        phosphoglycerophosphoglycerol.
        """
        found = self._fitted.get(wanted)
        if found is None:
            found = self._fitted[wanted] = self._fits(wanted)
        return found

    @cached_property
    def _fitted(self) -> dict[Wanted, bool]:
        return {}

    def _fits(self, wanted: Wanted) -> bool:
        if isinstance(wanted, Head):
            return self._matches(wanted.smarts, whole=wanted.whole)
        if not isinstance(wanted, str):
            return any(self.fits(one) for one in wanted)
        if ":" in wanted:
            return wanted in self.shorthands
        if wanted == "1Z-alkenyl":
            return self.kind == "alkenyl" and self._chain.geometry(1) == "Z"
        if wanted in _FAMILIES or wanted in ("oxo", *_FAMILIES["any"]):
            return self.kind in _FAMILIES.get(wanted, (wanted,))
        return self._matches(_HEADS[wanted], whole=True)

    @cached_property
    def _chain(self) -> Chain:
        (start,) = set(self.molecule.neighbours[self.oxygen]) - self.backbone
        return chain_from(self.molecule, start, self.oxygen)

    def _matches(self, smarts: str, *, whole: bool) -> bool:
        if self.kind != "head" or (whole and query(smarts).GetNumAtoms() != len(self.atoms)):
            return False
        return any(
            match[0] == self.oxygen and self.backbone.isdisjoint(match)
            for match in self.molecule.matches(smarts, unique=False)
        )


def in_words(wanted: Wanted) -> str:
    """What `Group.fits` was asked for, as a reason would say it."""
    if isinstance(wanted, Head):
        return wanted.name
    if not isinstance(wanted, str):
        return " or ".join(in_words(one) for one in wanted)
    words = {"H": "hydroxy", "ether": "an ether chain", "radyl": "a chain", "any": "any group"}
    return words.get(wanted, wanted.replace("n-", "straight ", wanted.startswith("n-")))


def charge_fault(molecule: Molecule, wanted: int | str | None) -> str | None:
    """Why the molecule is not in this charge state; None if it is, or if `wanted` is None.

    A state is a net charge, "uncharged" (no zwitterion), "zwitterion" or "anion".
    """
    net = wanted if isinstance(wanted, int) else 0
    if wanted is None or (wanted == "anion" and molecule.charge < 0):
        return None
    if wanted == "anion":
        return "is not an anion"
    if molecule.charge != net:
        return f"has {charge_in_words(molecule.charge)}, and the class has {charge_in_words(net)}"
    if isinstance(wanted, str) and is_zwitterion(molecule) != (wanted == "zwitterion"):
        if wanted == "zwitterion":
            return "is not drawn as a zwitterion"
        return "is drawn as a zwitterion, which ChEBI keeps apart from the uncharged form"
    return None
