"""A phosphate or diphosphate ester of a prenol, as the acid."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.terpenoids.frames import prenyl_chains
from molkind.chem.wording import counted


@program(
    "CHEBI:26250", "prenol phosphate", exact=True, scope="contains", screen="PO[CH2]C~C([CH3])C"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge < 0:
        return no("is an anion")
    for chain in prenyl_chains(molecule):
        if len(chain.units) > chain.saturated and molecule.anchors("OP=O").intersection(
            chain.bearers
        ):
            units = counted(len(chain.units), "isoprene unit")
            return yes(f"is a phosphate of a prenol of {units}", chain.atoms)
    return no("has no prenyl or polyprenyl group on a phosphate")
