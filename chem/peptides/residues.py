"""Peptides: amino-acid residues, the links between them, and their rings."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from molkind.chem.molecule import Molecule, perception
from molkind.chem.rings.systems import macrocycles
from molkind.chem.terpenoids.frames import carbon_frames
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted

__all__ = [
    "Link",
    "Peptide",
    "counted_peptide",
    "named_peptide",
    "named_peptide_verdict",
    "peptide_verdict",
    "peptides",
]

# Amides are often drawn as imidic acids, C(OH)=N, and nature closes some to oxazoles or thiazoles.
_AZOLE = "[#6X3](@[#8,#16;r5])(=,:[#7X2;r5;$(*~[#6]-[#6X3](~[!#6])~[!#6])])-C"
_ACYL = f"[#6X3;$(C(=[OX1,SX1])[#7,#8,#16]),$(C([OD1])=N),$({_AZOLE})]"
_ROUGH_ACYL = "[#6X3](~[#8,#16])(~[#7,#8,#16])-[#6]"
_AMINO = "[#7;!a,$(n:c:[o,s]);!$([#7]~[OD1;-]);!$(N#*);!$(N=[#6;!$(C[O,S,#7])])]"
_BEARER = "[C;!$(C=[O,N,S])]"
_ALPHA = f"[$({_BEARER}),$(c1nc[o,s]c1)]({_AMINO})-{_ACYL}"
# From beta-alanine to the statines and delta-amino acids.
_FURTHER = tuple(f"[#7]C{'~C' * between}-[#6X3]~[#8,#16]" for between in (1, 2, 3))
_AMIDES = ("[CX3](=[OX1,SX1])-[#7]", "[CX3]([OD1])=N", _AZOLE)
# Penicillins and their kin come from peptides, but are not counted among them.
_BETA_LACTAM = "C1(=O)CCN1"
# A larger skeleton with an amino group and an amide, as in tetracyclines, is no amino acid.
_MOST_RINGS = 3
_ESTER = "[CX3](=O)[OX2;$(O[CX4])]"
_AMINO_CARBONYL = "[CH;!R;$(C[CX3;H1,$(C([#6])[#6])]=O)]NC(=O)[CX4][#7]"
_ON_RESIDUE = "C(=O)N[#6][#6]=O"
_AMINOBENZOYL = (
    # With a free amino group, as in aminohippuric acid, it is only an acyl group.
    "c1([NH][CX4])ccc(cc1)C(=O)N[CX4]C(=O)[OD1]",
    "c1(NC(=O)[CX4]N)ccc(cc1)C(=O)[OD1]",
    # Between two residues. With one, in a ring of seven, it is a benzodiazepinedione.
    *(
        f"c1([N;!r7]C(=O)[#6][#7]){ring}{_ON_RESIDUE}"
        for ring in ("ccccc1", "cccc(c1)", "ccc(cc1)")
    ),
)
# Folates and their analogues are named for the pteroyl group, not as peptides.
_PTEROYL = "[#6;R2]1~[#7]~[#6](~[#7])~[#7]~[#6]~[#6]1"
_FUSED_LACTAM = "C(=O)(@[NX3;R2]@[CX4;r5]-!@C=O)@[CX4]-!@N"
# What leaves a chain without a plain count: a pattern that starts in the chain, and the reason.
_UNCOUNTABLE = {
    "[#6]~[#6;r5](@[#8,#16])=,:[#7X2]": "has residues that are closed into azole rings",
    "[#6](=O)-[#6;r5]1~[#6]~[#8,#16]~[#6]=,:[#7X2]1": "has a residue closed into an azole ring",
    "[#6](C=O)NC(=O)N[CH]C=O": "has a further residue, joined by a urea link",
    "C(=O)(@S)CN": "has further residues, joined by thioester links",
    "[#6]@N=C(@[#6])N[CX4]C=O": "has further residues, joined by an amidine link",
    "[#6]@C(N)=N@[#6]C=O": "has further residues, joined by an amidine link",
}


class Link(NamedTuple):
    """A bond from the acyl `carbon` of one residue to the N or O `atom` of the next."""

    carbon: int
    atom: int
    in_ring: bool


@dataclass(frozen=True)
class Peptide:
    """Amino-acid residues that peptide bonds join, with any hydroxy acids in their chain.

    `residues` are the carbons of each amino acid, alpha to delta. `bonds` are the peptide bonds
    between them, side-chain ones too. `esters` are the ester links in its chain.
    """

    residues: tuple[frozenset[int], ...]
    bonds: tuple[Link, ...]
    esters: tuple[Link, ...]

    @property
    def size(self) -> int:
        """The number of amino-acid residues."""
        return len(self.residues)

    @cached_property
    def atoms(self) -> frozenset[int]:
        """The carbons of its residues, and the atoms of its links."""
        links = (atom for link in self.bonds + self.esters for atom in link[:2])
        return frozenset(links).union(*self.residues)

    @property
    def description(self) -> str:
        """For reasons, as in "three residues joined by two peptide bonds"."""
        links = [counted(len(self.bonds), "peptide bond")] if self.bonds else []
        links += [counted(len(self.esters), "ester link")] if self.esters else []
        return f"{counted(self.size, 'amino-acid residue')} joined by {' and '.join(links)}"


@perception
def peptides(molecule: Molecule) -> tuple[Peptide, ...]:
    """Each peptide of two or more amino-acid residues, the longest first."""
    return _joined(molecule, _residues(molecule)) if _may_be_peptide(molecule) else ()


@perception
def named_peptide(molecule: Molecule) -> Peptide | None:
    """The longest peptide, with the residues that a chemist would name in it.

    Aminobenzoic acids and a terminal amino aldehyde or ketone are residues here. Enamines, small
    lactams and lactones that hold an amino acid only by chance are not, nor is a hydantoin a link.
    """
    if not _may_be_peptide(molecule):
        return None
    alphas = molecule.anchors(_ALPHA)
    bearers = alphas | {
        bearer
        for bearer, acyl in _further_amino_acids(molecule)
        if bearer in molecule.anchors("[CX4]") and acyl not in molecule.anchors("[r5,r6]=O")
    }
    residues = [unit for unit in _residues(molecule) if unit & bearers]
    if not residues:
        return None
    others = molecule.anchors(_AMINO_CARBONYL, "[CX4;!R]([NH2])C(=O)N")
    if molecule.has("Nc1ccccc1") and not molecule.has(_PTEROYL):
        others |= molecule.anchors(*_AMINOBENZOYL)
    taken = frozenset().union(*residues)
    residues += [
        frame.atoms
        for frame in (carbon_frames(molecule) if others - taken else ())
        if frame.atoms & others and not frame.atoms & taken
    ]
    in_small_ring = molecule.anchors("[#6;r5]=O", "C1([OH])=NCC([OH])=NC1")
    for peptide in _joined(molecule, residues):
        if not peptide.bonds or any(link.carbon not in in_small_ring for link in peptide.bonds):
            return peptide
    return None


def peptide_verdict(molecule: Molecule, fewest: int = 2, most: int | None = None) -> Verdict:
    """Yes if the longest peptide has `fewest` to `most` residues; the reason gives the count."""
    return _size_verdict(next(iter(peptides(molecule)), None), fewest, most)


def named_peptide_verdict(molecule: Molecule, fewest: int = 2, most: int | None = None) -> Verdict:
    """The same for the `named_peptide`."""
    return _size_verdict(named_peptide(molecule), fewest, most)


def counted_peptide(molecule: Molecule, size: int) -> Verdict:
    """Yes if a chemist would name it by this count, as a tripeptide for three.

    Peptide bonds join all its residues, though an alpha-hydroxy acid may close their ring. A
    vinylogous ester or a polycyclic acyl group is only a cap, and a fused lactam is one residue.
    """
    peptide = named_peptide(molecule)
    if peptide is None or peptide.size < size:
        return _size_verdict(peptide, size, size)
    atoms, found = peptide.atoms, f"has {peptide.description}"
    frames = (frame for frame in carbon_frames(molecule) if frame.atoms in peptide.residues)
    count = peptide.size - sum(
        frame.rings > (3 if frame.count(_ALPHA) else 1)
        or frame.count("C(N)[CH]=[CH]C(=O)O[#6]") > 0
        for frame in frames
    )
    if size > 2:
        count -= len(molecule.anchors(_FUSED_LACTAM) & {link.carbon for link in peptide.bonds})
    if count != peptide.size:
        found = f"has {counted(count, 'residue')}, as its building blocks are counted"
    if count != size:
        return no(found, atoms)
    for smarts, reason in _UNCOUNTABLE.items():
        if molecule.anchors(smarts) & atoms:
            return no(reason, atoms)
    if molecule.anchors("[#6;r5]=O") & {link.carbon for link in peptide.bonds}:
        return no("reaches this count only with a five-membered lactam taken as a link", atoms)
    strays = molecule.anchors("[C;!$(C@[CX4]@O@C=O)](=O)@[#7]") - atoms
    if strays and any(ring.atoms & strays and ring.atoms & atoms for ring in macrocycles(molecule)):
        return no("has a further acyl unit in the ring of its residues", atoms)
    closing = molecule.anchors("O(@C=O)@[CX4]@C(=O)@N")
    if len(peptide.bonds) < peptide.size - 1 or any(e.atom not in closing for e in peptide.esters):
        return no(f"{found}, in a depsipeptide", atoms)
    if len(molecule.matches("O=C1CNC(=O)CN1")) > 1:
        return no("has two joined rings of two residues each", atoms)
    return yes(found, atoms)


def _size_verdict(peptide: Peptide | None, fewest: int, most: int | None) -> Verdict:
    if peptide is None:
        return no("has no two amino-acid residues that a peptide bond joins")
    fits = fewest <= peptide.size <= (most or peptide.size)
    return (yes if fits else no)(f"has {peptide.description}", peptide.atoms)


def _may_be_peptide(molecule: Molecule) -> bool:
    """Whether there are two nitrogens, two acyl carbons and an amide: a quick first test."""
    return (
        molecule.elements["N"] > 1
        and (len(molecule.anchors(_ROUGH_ACYL)) > 1 or molecule.has("O=CCNC(=O)CN"))
        and any(map(molecule.has, _AMIDES))
    )


def _joined(molecule: Molecule, residues: Sequence[frozenset[int]]) -> tuple[Peptide, ...]:
    if len(residues) < 2:
        return ()
    amides, esters = _links(molecule, *_AMIDES), _links(molecule, _ESTER)
    hydroxy_acids = _hydroxy_acids(molecule, residues, amides, esters)
    unit_of = {atom: unit for unit in (*residues, *hydroxy_acids) for atom in unit}
    acyls = molecule.anchors(_ACYL)
    joined = {unit: [unit] for unit in unit_of.values()}
    ends: dict[Link, tuple[frozenset[int], frozenset[int]]] = {}
    for link in (*amides, *esters):
        first = unit_of.get(link.carbon)
        borne_by = [unit_of.get(o) for o in molecule.neighbours[link.atom] if o not in acyls]
        # A lactam or lactone within one residue, as in penicillin, is no link.
        if first and first not in borne_by:
            for second in filter(None, borne_by):
                ends[link] = first, second
                _merge(joined, first, second)
    found = []
    for group in {id(group): group for group in joined.values()}.values():
        members = set(group)
        peptide = Peptide(
            tuple(unit for unit in residues if unit in members),
            tuple(
                link
                for link in amides
                if link in ends and members.difference(hydroxy_acids).issuperset(ends[link])
            ),
            tuple(link for link in esters if link in ends and ends[link][0] in members),
        )
        if peptide.size > 1 and (peptide.bonds or members.intersection(hydroxy_acids)):
            found.append(peptide)
    return tuple(sorted(found, key=lambda one: (-one.size, -len(one.bonds), -len(one.esters))))


@perception
def _residues(molecule: Molecule) -> tuple[frozenset[int], ...]:
    alphas = molecule.anchors(_ALPHA)
    bearers = alphas | {bearer for bearer, _ in _further_amino_acids(molecule)}
    if not bearers:
        return ()
    residues = []
    for frame in carbon_frames(molecule):
        if frame.count(_BETA_LACTAM):
            continue
        if len(centres := frame.atoms & alphas) > 1 and frame.count("[R]"):
            # Side chains are cross-linked, as in vancomycin. An open diamino diacid is one residue.
            inside = frame.atoms - centres
            residues += [inside.intersection(molecule.neighbours[c]) | {c} for c in sorted(centres)]
        elif centres or (frame.rings <= _MOST_RINGS and not bearers.isdisjoint(frame.atoms)):
            residues.append(frame.atoms)
    return tuple(residues)


@perception
def _further_amino_acids(molecule: Molecule) -> tuple[tuple[int, int], ...]:
    """The carbon that bears the amino group, and the acyl carbon, of beta- to delta-amino acids."""
    return tuple(
        (bearer, acyl)
        for smarts in _FURTHER
        for nitrogen, bearer, *_, acyl, _ in molecule.matches(smarts, unique=False)
        if acyl in molecule.anchors(_ACYL)
        and nitrogen in molecule.anchors(_AMINO)
        and bearer in molecule.anchors(_BEARER)
    )


def _links(molecule: Molecule, *patterns: str) -> list[Link]:
    matches = (match for smarts in patterns for match in molecule.matches(smarts, unique=False))
    # An azole's link is in a ring of residues if the bond to its alpha carbon, its last atom, is.
    bond = molecule.mol.GetBondBetweenAtoms
    return list(dict.fromkeys(Link(m[0], m[2], bond(m[0], m[-1]).IsInRing()) for m in matches))


def _hydroxy_acids(
    molecule: Molecule, residues: Sequence[frozenset[int]], amides: list[Link], esters: list[Link]
) -> list[frozenset[int]]:
    """The other frames that acylate something and are themselves acylated on oxygen, in a chain.

    Outside a ring, an amino acid must be on that oxygen, which is not at the end of a linker.
    """
    amino = frozenset().union(*residues)
    secondary = molecule.anchors("O[CX4;!H2;!H3]", "O[CH2]C=O")
    donors = {link.carbon for link in (*amides, *esters)}
    acceptors = {
        (link.carbon, atom)
        for link in esters
        if link.in_ring or (link.carbon in amino and link.atom in secondary)
        for atom in molecule.neighbours[link.atom]
        if atom != link.carbon
    }
    return [
        frame.atoms
        for frame in (carbon_frames(molecule) if acceptors else ())
        if amino.isdisjoint(frame.atoms)
        and frame.atoms & donors
        and any(atom in frame.atoms and acyl not in frame.atoms for acyl, atom in acceptors)
    ]


def _merge(
    joined: dict[frozenset[int], list[frozenset[int]]],
    first: frozenset[int],
    second: frozenset[int],
) -> None:
    small, large = sorted((joined[first], joined[second]), key=len)
    if small is not large:
        large += small
        joined.update(dict.fromkeys(small, large))
