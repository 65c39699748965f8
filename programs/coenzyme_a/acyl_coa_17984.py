"""A thioester of coenzyme A, with its phosphates not ionised."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.lipids.coenzyme_a import acyl_coas
from molkind.chem.picking import pick


@program("CHEBI:17984", "acyl-CoA", exact=True, scope="is", screen="C(=O)SCCN")
def classify(molecule: Molecule) -> Verdict:
    return pick(
        acyl_coas(molecule),
        "acyl group on neutral coenzyme A",
        lambda coa: coa.charge == 0 and not molecule.charge and molecule.has("SCC[NH]C=O"),
    )
