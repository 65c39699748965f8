"""The penta-anion of a thioester of coenzyme A with a carboxylate group at another end of its
acyl chain.
"""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.lipids.coenzyme_a import coa_acyls
from molkind.chem.lipids.fatty import some_chain


@program(
    "CHEBI:133241", "omega-carboxyacyl-CoA(5-)", exact=True, scope="is", within="acyl-CoA oxoanion"
)
def classify(molecule: Molecule) -> Verdict:
    if molecule.charge != -5:
        return no(f"has a net charge of {molecule.charge}, not -5")
    return some_chain(
        coa_acyls(molecule),
        lambda chain: any(
            group.kind == "carboxy" and group.atom in molecule.anchors("[O-]C(=O)[C;!R]")
            for group in chain.substituents
        ),
        "a carboxylate group at another end of its acyl chain",
    )
