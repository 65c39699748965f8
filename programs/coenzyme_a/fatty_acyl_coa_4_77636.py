"""The tetra-anion of a thioester of coenzyme A with a fatty acyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import is_fatty
from molkind.chem.picking import pick


@program("CHEBI:77636", "fatty acyl-CoA(4-)", exact=True, scope="is", within="acyl-CoA(4-)")
def classify(molecule: Molecule) -> Verdict:
    return pick(coa_acyls(molecule), "fatty acyl group", is_fatty)
