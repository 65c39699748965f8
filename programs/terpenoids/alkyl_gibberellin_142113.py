"""A gibberellin with an extra alkyl group on its skeleton."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:142113", "alkyl-gibberellin", exact=False, scope="contains", within="gibberellin")
def classify(molecule: Molecule) -> Verdict:
    wanted = 20 if molecule.verdict("C20-gibberellin") else 19
    atoms = molecule.verdict("gibberellin").atoms
    if len(atoms) == wanted:
        return no("has no extra carbon on its gibberellane skeleton")
    return yes("has an alkyl group on a gibberellane skeleton", atoms)
