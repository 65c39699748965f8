"""A thioester of coenzyme A with one or more phosphate groups ionised."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.coenzyme_a import acyl_coas
from molkind.chem.picking import pick


@program("CHEBI:58946", "acyl-CoA oxoanion", exact=True, scope="is", screen="C(=O)SCCN")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acyl_coas(molecule),
        "acyl group on ionised coenzyme A",
        lambda coa: coa.charge < 0 and molecule.charge < 0,
    )
