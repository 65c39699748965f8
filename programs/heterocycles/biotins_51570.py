"""Has the whole skeleton of biotin, in its natural configuration, as the acid or a derivative."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program("CHEBI:51570", "biotins", exact=True, scope="contains", within="ureas")
def classify(molecule: Molecule) -> Verdict:
    if atoms := molecule.find("O=CCCCC[C@@H]1SC[C@@H]2NC(=O)N[C@@H]21"):
        return yes("has the skeleton of biotin", atoms)
    if atoms := molecule.find("O=CCCCCC1SCC2NC(=O)NC21"):
        return no("has the skeleton of biotin, but is not drawn in its configuration", atoms)
    return no("has no 2-oxohexahydrothieno[3,4-d]imidazole with a pentanoyl chain at C-4")
