"""Peptides: amino-acid residues, the links between them, and their rings."""

from typing import NamedTuple

from molkind.chem.molecule import Molecule, perception
from molkind.chem.terpenoids import carbon_frames
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted

__all__ = ["Link", "Peptide", "counted_peptide", "peptide_verdict", "peptides"]

# Amides are often drawn as imidic acids, C(OH)=N, and nature closes some to oxazoles or thiazoles.
_AZOLE = "[#6X3](@[#8,#16;r5])(=,:[#7X2;r5;$(*~[#6]-[#6X3](~[!#6])~[!#6])])-C"
_ACYL = f"[#6X3;$(C(=[OX1,SX1])[#7,#8,#16]),$(C([OD1])=N),$({_AZOLE})]"
_AMINO = "[#7;!a,$(n:c:[o,s]);!$([#7]~[OD1;-]);!$(N#*);!$(N=[#6;!$(C[O,S,#7])])]"
_BEARER = "[C;!$(C=[O,N,S])]"
_ALPHA = f"[$({_BEARER}),$(c1nc[o,s]c1)]({_AMINO})-{_ACYL}"
# From beta-alanine to the statines and delta-amino acids.
_FURTHER = tuple(f"{_BEARER}({_AMINO}){'~C' * between}-{_ACYL}" for between in (1, 2, 3))
_AMIDES = ("[CX3](=[OX1,SX1])-[#7]", "[CX3]([OD1])=N", _AZOLE)
# Penicillins and their kin come from peptides, but are not counted among them.
_BETA_LACTAM = "C1(=O)CCN1"
_ESTER = "[CX3](=O)[OX2;$(O[CX4])]"


class Link(NamedTuple):
    """A bond from the acyl `carbon` of one residue to the N or O `atom` of the next."""

    carbon: int
    atom: int
    in_ring: bool


class Peptide(NamedTuple):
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

    @property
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
    if molecule.elements["N"] < 2 or not any(map(molecule.has, _AMIDES)):
        return ()
    residues = _residues(molecule)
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


def peptide_verdict(molecule: Molecule, fewest: int = 2, most: int | None = None) -> Verdict:
    """Yes if the longest peptide has `fewest` to `most` residues; the reason gives the count."""
    if not peptides(molecule):
        return no("has no two amino-acid residues that a peptide bond joins")
    longest = peptides(molecule)[0]
    fits = fewest <= longest.size <= (most or longest.size)
    return (yes if fits else no)(f"has {longest.description}", longest.atoms)


def counted_peptide(molecule: Molecule, size: int) -> Verdict:
    """Yes if a chemist would name it by this count, as a tripeptide for three.

    A terminal amino aldehyde or ketone is a residue then, and a vinylogous ester is only a cap.
    """
    if not peptides(molecule):
        return peptide_verdict(molecule)
    longest = peptides(molecule)[0]
    found = f"has {longest.description}"
    if longest.esters or len(molecule.matches("O=C1CNC(=O)CN1")) > 1:
        return no(f"{found}, in a depsipeptide or in one of two joined rings", longest.atoms)
    if molecule.anchors("C([OH])=N").issuperset(link.carbon for link in longest.bonds):
        return no("is drawn with imidic acids in place of its peptide bonds", longest.atoms)
    frames = (frame for frame in carbon_frames(molecule) if frame.atoms in longest.residues)
    count = longest.size - sum(
        frame.rings > 3 or frame.count("C(N)[CH]=[CH]C(=O)O[#6]") > 0 for frame in frames
    )
    count += sum(
        acyl in longest.atoms and alpha not in longest.atoms
        for acyl, _, alpha in molecule.matches("[C;$(C=O)]N[CH;!R;$(C[CX3;H1,$(C([#6])[#6])]=O)]")
    )
    if count != longest.size:
        found = f"has {counted(count, 'residue')}, as its modified ends are counted"
    return (yes if count == size else no)(found, longest.atoms)


def _residues(molecule: Molecule) -> list[frozenset[int]]:
    alphas = molecule.anchors(_ALPHA)
    bearers = alphas | molecule.anchors(*_FURTHER)
    if len(bearers) < 2:
        return []
    residues = []
    for frame in carbon_frames(molecule):
        if frame.count(_BETA_LACTAM):
            continue
        if len(centres := frame.atoms & alphas) > 1 and frame.count("[R]"):
            # Side chains are cross-linked, as in vancomycin. An open diamino diacid is one residue.
            inside = frame.atoms - centres
            residues += [inside.intersection(molecule.neighbours[c]) | {c} for c in sorted(centres)]
        elif not bearers.isdisjoint(frame.atoms):
            residues.append(frame.atoms)
    return residues


def _links(molecule: Molecule, *patterns: str) -> list[Link]:
    matches = (match for smarts in patterns for match in molecule.matches(smarts, unique=False))
    # An azole's link is in a ring of residues if the bond to its alpha carbon, its last atom, is.
    bond = molecule.mol.GetBondBetweenAtoms
    return list(dict.fromkeys(Link(m[0], m[2], bond(m[0], m[-1]).IsInRing()) for m in matches))


def _hydroxy_acids(
    molecule: Molecule, residues: list[frozenset[int]], amides: list[Link], esters: list[Link]
) -> list[frozenset[int]]:
    """The other frames that acylate something and are themselves acylated on oxygen, in a chain.

    Outside a ring, an amino acid must be on that oxygen, which is not at the end of a linker.
    """
    amino = frozenset().union(*residues)
    secondary = molecule.anchors("O[CX4;!H2;!H3]", "O[CH2]C=O")
    donors = {link.carbon for link in (*amides, *esters)}
    acceptors = {
        atom
        for link in esters
        if link.in_ring or (link.carbon in amino and link.atom in secondary)
        for atom in molecule.neighbours[link.atom]
        if atom != link.carbon
    }
    return [
        frame.atoms
        for frame in (carbon_frames(molecule) if acceptors else ())
        if amino.isdisjoint(frame.atoms) and frame.atoms & donors and frame.atoms & acceptors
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
