"""Iron(III) held by a ligand with several N-alkyl hydroxamate groups, as siderophores have."""

from molkind.chem import Molecule, Verdict, no, program, yes

HYDROXAMATE = "[NX3]([CX4])([CX3]=O)[O;$(O[Fe]),X1-]"


@program(
    "CHEBI:84688",
    "Fe(III)-complexed hydroxamate siderophore",
    exact=False,
    scope="contains",
    within="iron molecular entity",
)
def classify(molecule: Molecule) -> Verdict:
    iron = molecule.find("[Fe;+3,$([Fe](O)(O)O)]")
    if not iron:
        return no("has no iron(III), free or bound to oxygen")
    groups = molecule.anchors(HYDROXAMATE)
    metal = molecule.find("[Fe]")
    for nitrogen in sorted(groups):
        shared = groups & molecule.reach(nitrogen, avoid=metal)
        if len(shared) >= 2:
            return yes("has iron(III) with a ligand of several hydroxamate groups", iron | shared)
    return no("has iron, but no ligand with several hydroxamate groups")
