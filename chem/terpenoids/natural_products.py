"""Verdicts, with reasons, on the skeletons of natural products and on what they carry."""

from collections.abc import Collection, Iterable

from rdkit import Chem

from molkind.chem.molecule import Molecule
from molkind.chem.patterns import query
from molkind.chem.sugars.glycans import Glycan, glycosides
from molkind.chem.terpenoids.frames import carbon_frames, frames_of, terpenoid_frames
from molkind.chem.verdict import Verdict, no, yes
from molkind.chem.wording import counted, with_article

__all__ = [
    "SYNTHETIC_GROUP",
    "carotenoid_skeleton",
    "carrying",
    "drawn_skeleton",
    "glycans_on",
    "glycosylated",
    "residue_links",
    "terpene_skeleton",
    "terpenoid_sized",
]

# Common in drugs and screening compounds, and very rare in nature.
SYNTHETIC_GROUP = (
    "[F,I,$(S(=O)(=O)[#7,#6]),$(C(=O)(N)N),$(n:n),$([CH2]1[CH2][CH]1),$(N1CCOCC1),$(c[NH]C=O)]"
)
_TAIL_TO_TAIL = "C~C~[CX3](-C)~[CD2]~C~C~[CD2]~[CD3](-C)~C~C"
# Squalene and the diapocarotenoids have the same central chain.
_LARGEST_TRITERPENOID = 35
# Lipid databases leave some of a sterol's centres undrawn.
_UNLESS_CONTRADICTED = Chem.SubstructMatchParameters()
_UNLESS_CONTRADICTED.useChirality = True
_UNLESS_CONTRADICTED.specifiedStereoQueryMatchesUnspecified = True


def drawn_skeleton(molecule: Molecule, noun: str, *patterns: str) -> Verdict:
    """Yes, "has a `noun`", if any pattern matches. Unlike groups, skeletons are not counted."""
    if atoms := molecule.find(*patterns):
        return yes(f"has {with_article(noun)}", atoms)
    return no(f"has no {noun}")


def terpene_skeleton(molecule: Molecule, name: str, *smiles: str, extra: int = 0) -> Verdict:
    """Yes if a carbon frame is one of these skeletons, with up to `extra` more carbons."""
    for one in smiles:
        if frames := frames_of(molecule, one, extra=extra):
            atoms = [atom for frame in frames for atom in frame.atoms]
            return yes(f"has {with_article(name)} carbon skeleton", atoms)
    return no(f"has no {name} carbon skeleton")


def terpenoid_sized(molecule: Molecule, parent: str, carbons: Collection[int]) -> Verdict:
    """Yes if the largest terpenoid frame has so many carbons. `parent` is as "diterpene"."""
    frames = terpenoid_frames(molecule)
    if not frames:
        return no("has no carbon skeleton that is branched like a terpene's")
    frame = frames[0]
    found = f"has a branched C{frame.carbons} skeleton"
    if frame.isoprene_units:
        found = (
            f"has a C{frame.carbons} skeleton of {counted(frame.isoprene_units, 'isoprene unit')}"
        )
    if frame.carbons in carbons:
        return yes(f"{found}, as from {with_article(parent)}", frame.atoms)
    return no(f"{found}, which is not the size of {with_article(parent)}", frame.atoms)


def carotenoid_skeleton(molecule: Molecule) -> Verdict:
    """Yes if a frame has the polyene chain in which a carotenoid's two halves join tail to tail."""
    if molecule.has(_TAIL_TO_TAIL):
        for frame in carbon_frames(molecule):
            if frame.carbons > _LARGEST_TRITERPENOID and frame.count(_TAIL_TO_TAIL):
                return yes("has the tail-to-tail polyene chain of a carotenoid", frame.atoms)
    return no("has no tail-to-tail polyene chain in a tetraterpene skeleton")


def carrying(molecule: Molecule, skeleton: Verdict, noun: str, *patterns: str) -> Verdict:
    """Yes if a group's first atom is among the atoms of a yes verdict, as a lactone's carbonyl."""
    if not skeleton:
        return skeleton
    inside = frozenset(skeleton.atoms)
    matches = (match for smarts in patterns for match in molecule.matches(smarts, unique=False))
    if atoms := [atom for match in matches if match[0] in inside for atom in match]:
        return yes(f"{skeleton.reason}, with {with_article(noun)}", [*inside, *atoms])
    return no(f"{skeleton.reason}, but no {noun} on it", inside)


def residue_links(molecule: Molecule, smiles: str) -> dict[int, tuple[int, ...]]:
    """Where a compound occurs unchanged but for a group on its first atom: that atom -> all.

    Write the linking oxygen first. Stereochemistry that the molecule states must agree.
    """
    neighbours = molecule.neighbours
    return {
        match[0]: match
        for match in molecule.mol.GetSubstructMatches(query(smiles), _UNLESS_CONTRADICTED)
        if all(other in match for atom in match[1:] for other in neighbours[atom])
    }


def glycans_on(molecule: Molecule, atoms: Iterable[int]) -> tuple[Glycan, ...]:
    """The glycans whose glycosidic oxygen or sulfur is bonded to one of these aglycone atoms."""
    if not molecule.has("[O,S]C@O"):
        return ()
    carriers = frozenset(atoms)
    links = {link for atom in carriers for link in molecule.neighbours[atom]}
    return tuple(
        glycan
        for glycan in glycosides(molecule)
        if glycan.root
        and glycan.root.anomeric_group in links
        and carriers.isdisjoint(glycan.root.carbons)
    )


def glycosylated(molecule: Molecule, skeleton: Verdict) -> Verdict:
    """Yes if a glycan stands on the atoms of a yes verdict, as a glycoside or a glycosyl ester."""
    if not skeleton:
        return skeleton
    found = glycans_on(molecule, skeleton.atoms)
    if not found:
        return no(f"{skeleton.reason}, but no glycosyl group on it", skeleton.atoms)
    residues = counted(sum(glycan.size for glycan in found), "sugar residue")
    atoms = [atom for glycan in found for atom in glycan.atoms]
    return yes(f"{skeleton.reason}, with {residues} on it", [*skeleton.atoms, *atoms])
