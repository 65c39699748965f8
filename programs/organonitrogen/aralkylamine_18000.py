"""An alkylamine whose alkyl group carries an aromatic ring."""

from molkind.chem import Molecule, Verdict, program


@program(
    "CHEBI:18000", "aralkylamine", exact=True, scope="is", within=("aralkylamino compound", "amine")
)
def classify(molecule: Molecule) -> Verdict:
    return molecule.verdict("aralkylamino compound")
