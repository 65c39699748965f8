"""A sugar that is bound to a lipid: a fatty chain, or a polyprenol."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleosides
from molkind.chem.picking import pick
from molkind.chem.sugars.glycans import glycans
from molkind.chem.sugars.residues import MAY_BE_SUGAR


@program(
    "CHEBI:35740",
    "liposaccharide",
    exact=False,
    scope="contains",
    within="organooxygen compound",
    screen=MAY_BE_SUGAR,
)
def classify(molecule: Molecule) -> Verdict:
    if nucleosides(molecule) and len(glycans(molecule)) == len(nucleosides(molecule)):
        return no("has a sugar only as part of a nucleoside")
    if not molecule.has(
        "[CH2;!R]~[C;!R]~[C;!R]~[C;!R]~[C;!R]~[C;!R]~[C;!R]~[C;!R]~[C;!R]~[C;!R]~[C;!R]~[CH3]"
    ):
        return no("has no long hydrocarbon chain")
    return pick(glycans(molecule), "sugar bound to a lipid chain")
