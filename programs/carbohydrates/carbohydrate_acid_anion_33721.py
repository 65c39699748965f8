"""An unsubstituted sugar or glycan that has a carboxylate group."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.chains import acyl_groups
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import (
    carbohydrate_residues,
)
from molkind.chem.sugars.residues import Sugar


def oxidised_chain(molecule: Molecule) -> bool:
    """Whether it is one saturated chain with an acid end, and oxygen on each other carbon."""
    for chain in acyl_groups(molecule, "[OX2H1,OX1-]")[:1]:
        whole = chain.straight and chain.saturated and chain.carbons == molecule.elements["C"]
        inner = {*chain.positions("hydroxy"), *chain.positions("oxo")}
        if whole and chain.length > 2 and chain.kinds["hydroxy"]:
            return inner | set(chain.positions("carboxy")) == set(range(2, chain.length + 1))
    return False


def is_plain(sugar: Sugar) -> bool:
    """A branched deoxy diacid is a substituted malic or glutaric acid."""
    diacid = sugar.kind == "aldaric acid"
    return len(sugar.deoxy) < 3 and not (diacid and sugar.branches and sugar.deoxy)


@program(
    "CHEBI:33721", "carbohydrate acid anion", exact=True, scope="is", within="carboxylic acid anion"
)
def classify(molecule: Molecule) -> Verdict:
    if other := molecule.anchors("[!#1;!#6;!#8]"):
        return no("has an element other than carbon, hydrogen and oxygen", other)
    if len(hydrates := molecule.anchors("[CX4]([OH])[OH]")) > 1:
        return no("has several gem-diol groups", hydrates)
    if oxidised_chain(molecule):
        return yes("is an open sugar chain with a carboxylate group", molecule.atoms)
    residues = carbohydrate_residues(molecule)
    atoms = {atom for sugar in residues for atom in sugar.atoms}
    if len(atoms) < len(molecule.atoms) - molecule.elements["H"]:
        return no("has a substituent or an aglycone that is no sugar")
    if not all(map(is_plain, residues)):
        return no("has a residue that has lost too many hydroxy groups to be a plain sugar")
    carboxylates = molecule.anchors("[OX1-][CX3]=O")
    return pick(
        residues, "sugar with a carboxylate group", lambda sugar: sugar.atoms & carboxylates
    )
