"""Carbohydrates as ChEBI draws their bounds: free sugars, and the residues of derivatives."""

from molkind.chem.groups.phosphoesters import phosphate_on
from molkind.chem.molecule import Molecule, perception
from molkind.chem.sugars.glycans import Glycan, glycans, glycosides
from molkind.chem.sugars.residues import Sugar, sugars

__all__ = [
    "GLYCOSIDIC",
    "ascarosides",
    "carbohydrate_residues",
    "free_glycans",
    "free_sugars",
    "glycoside_residues",
    "is_aldose",
    "is_ion",
    "is_unmodified",
    "lone_residues",
    "modified_glycans",
    "sugar_phosphates",
]

# A screen: the atom that binds a glycosyl group.
GLYCOSIDIC = "[O,S,Se;!H1;!-][CX4;R]@[O,S,N]"
# Bases that are named with their charge, which no proton gives: the N-glycosyl pyridinium ring
# of NAD+ and its kin, and the 7-alkylguanine of an mRNA cap.
_QUATERNARY_BASES = (
    "[n+;R1;r6;$(n[CX4]@O);$(n1ccccc1)]",
    "[CX4;!R][nD3]1c[nD3]c2nc(N)nc(~O)c12",
)


@perception
def carbohydrate_residues(molecule: Molecule) -> tuple[Sugar, ...]:
    """All residues but the glycerol of glycerides, of ethers, and of most phospholipids."""
    return tuple(
        sugar
        for sugar in sugars(molecule)
        if sugar.size > 3 or sugar.kind != "alditol" or _counts_as_alditol(sugar)
    )


@perception
def free_sugars(molecule: Molecule) -> tuple[Sugar, ...]:
    """The residue that is the whole molecule, if it is of C, H and O alone. It may be an anion."""
    found = sugars(molecule)
    if len(found) == 1 and len(found[0].atoms) == _carbons_and_oxygens(molecule):
        return found
    return ()


@perception
def free_glycans(molecule: Molecule) -> tuple[Glycan, ...]:
    """The two or more linked residues that are the whole molecule, if it is of C, H and O alone."""
    size = _carbons_and_oxygens(molecule)
    return tuple(one for one in glycans(molecule) if one.size > 1 and len(one.atoms) == size)


def is_unmodified(molecule: Molecule) -> bool:
    """Whether it is a plain, neutral sugar or glycan: no lactone, and with no C-methyl branch."""
    if molecule.charge or not (free_sugars(molecule) or free_glycans(molecule)):
        return False
    return not any(
        sugar.locants("ester") or any(len(molecule.neighbours[c]) == 1 for c in sugar.branches)
        for sugar in sugars(molecule)
    )


def is_aldose(sugar: Sugar) -> bool:
    """Whether its only carbonyl group is an aldehyde at C-1, free or as a hemiacetal."""
    return (
        sugar.kind == "aldose"
        and not sugar.ketones
        and sugar.at(1) != "anhydro"
        and sugar.at(sugar.size) != "oxo"
    )


def is_ion(molecule: Molecule) -> bool:
    """Whether it has a net charge, other than that of a nucleotide's quaternary base."""
    return molecule.charge < 0 or (molecule.charge > 0 and not molecule.find(*_QUATERNARY_BASES))


def modified_glycans(molecule: Molecule) -> tuple[Glycan, ...]:
    """Glycans of two or more residues that have a substituent, an aglycone or another element."""
    return () if free_glycans(molecule) else tuple(g for g in glycans(molecule) if g.size > 1)


@perception
def lone_residues(molecule: Molecule) -> tuple[Sugar, ...]:
    """The carbohydrate residues that no glycosidic bond joins to another sugar."""
    linked = {sugar for one in glycans(molecule) if one.size > 1 for sugar in one.residues}
    # The sugar of a nucleoside stays one when it is glycosylated.
    return tuple(
        sugar
        for sugar in carbohydrate_residues(molecule)
        if sugar not in linked or (sugar.link, sugar.form) == ("N", "furanose")
    )


@perception
def glycoside_residues(molecule: Molecule) -> tuple[Sugar, ...]:
    """The residues with a glycosidic bond, through O, S or Se, to an aglycone or another sugar."""
    on_aglycones = {one.root for one in glycosides(molecule)}
    on_sugars = {link.donor for one in glycans(molecule) for link in one.linkages}
    return tuple(
        sugar
        for sugar in sugars(molecule)
        if sugar in on_aglycones or (sugar in on_sugars and sugar.link != "N")
    )


def ascarosides(molecule: Molecule) -> tuple[Sugar, ...]:
    """The glycosidically bound residues of ascarylose, 3,6-dideoxy-L-arabino-hexose."""
    return tuple(
        sugar
        for sugar in glycoside_residues(molecule)
        if (sugar.name, sugar.series) == ("3,6-dideoxy-arabino-hexose", "L")
    )


@perception
def sugar_phosphates(molecule: Molecule) -> tuple[Sugar, ...]:
    """The lone residues, alditols and aldonic acids aside, that have a phosphate ester."""
    esters = molecule.anchors("O[P;!$(P[#6])]=[O,S]")
    return tuple(
        sugar for sugar in lone_residues(molecule) if sugar.centre and esters & sugar.atoms
    )


def _carbons_and_oxygens(molecule: Molecule) -> int:
    """How many there are; 0 if there is also an element other than hydrogen."""
    count = molecule.elements["C"] + molecule.elements["O"]
    return count if count + molecule.elements["H"] == len(molecule.atoms) else 0


def _counts_as_alditol(glycerol: Sugar) -> bool:
    molecule = glycerol.molecule
    oxygens = {glycerol.group(locant) for locant in (1, 2, 3)}
    if any(sugar.anomeric_group in oxygens for sugar in sugars(molecule) if sugar.link):
        return True
    if len(glycerol.locants("hydroxy", "phosphate")) == 3:
        return not molecule.has("POCC(O[#6])CO") and not molecule.has("POCC(O)CO[#6]")
    if all(map(_is_monoacyl_phosphate, sugars(molecule))) and len(sugars(molecule)) == 2:
        return True  # A bis(monoacylglycero)phosphate: in ChEBI, a lysophosphatidic acid.
    chains = [phosphate_on(molecule, oxygen) for oxygen in oxygens]
    return any(chain and oxygens.issuperset(chain.ends) for chain in chains)


def _is_monoacyl_phosphate(sugar: Sugar) -> bool:
    groups = {sugar.at(locant) for locant in (1, 2, 3)}
    return sugar.size == 3 and groups == {"acyloxy", "hydroxy", "phosphate"}
