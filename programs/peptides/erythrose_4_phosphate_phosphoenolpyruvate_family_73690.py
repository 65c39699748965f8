"""A proteinogenic L-amino acid whose side chain holds a benzene ring, as the shikimate pathway gives."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:73690",
    "erythrose 4-phosphate/phosphoenolpyruvate family amino acid",
    exact=True,
    scope="is",
    within=("proteinogenic amino acid", "L-alpha-amino acid"),
)
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("c1ccccc1"):
        return yes("is a proteinogenic amino acid with a benzene ring in its side chain", atoms)
    return no("is a proteinogenic amino acid with no benzene ring in its side chain")
