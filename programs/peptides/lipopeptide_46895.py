"""A peptide with a fatty acid on a nitrogen or in its ring, or with a lipid on a side chain."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.lipids.fatty import fatty_acyls
from molkind.chem.peptides.residues import peptides

TAIL = "[CH2;!R][C;!R;D2]~[C;!R;D2]~[C;!R;D2]"
FATTY_ACID_IN_RING = (
    "[C;R](~O)[CR][CR]([O,N;R])[C;!R;!$(C~[!#6])][CH2;!R][C;!R;!$(C~[!#6])][CH2;!R][C;!R]"
)
ALKOXYARYL = "cO[CH2][CH2][CH2][CH2][CH2,CH3]"


@program(
    "CHEBI:46895",
    "lipopeptide",
    exact=True,
    scope="is",
    within="peptide",
    screen="[C;!R]~[C;!R]~[C;!R]~[C;!R]~[C;!R]",
)
def classify(molecule: Molecule) -> Verdict:
    peptide = peptides(molecule)[:1]
    if not peptide or (len(peptide[0].bonds) == 1 and molecule.has("[#7;R](-!@C=O)@C=O")):
        return no("has no chain of amino-acid residues")
    residues = frozenset().union(*peptide[0].residues)
    on_peptide = {
        atom for carbon in residues for atom in molecule.neighbours[carbon]
    } & molecule.anchors("[#7]")
    for acyl in fatty_acyls(molecule, "[#7,OX2H0,SX2H0]"):
        if (
            acyl.has(2, "C[#7]")
            or acyl.has(1, "CNC=O")
            or not acyl.skeleton.isdisjoint(residues)
            or acyl.carbocyclic
        ):
            continue
        if acyl.length >= 12 or (
            acyl.link in on_peptide
            and acyl.length >= 5
            and not acyl.skeleton.isdisjoint(molecule.anchors(TAIL))
        ):
            return yes(f"is a peptide with a C{acyl.carbons} fatty acyl group", acyl.skeleton)
    if ring_acid := molecule.find(FATTY_ACID_IN_RING):
        return yes("is a peptide with a 3-hydroxy or 3-amino fatty acid in its ring", ring_acid)
    if tail := molecule.find(ALKOXYARYL):
        return yes("is a peptide with a lipophilic alkoxyaryl tail", tail)
    return no("has no fatty acyl group or other lipid tail")
