"""A depsipeptide whose residues close a ring through an ester link."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:35213", "cyclodepsipeptide", exact=True, scope="is", within=("depsipeptide", "lactone")
)
def classify(molecule: Molecule) -> Verdict:
    found = molecule.verdict("depsipeptide")
    lactones = molecule.anchors("C(=O)@O").intersection(found.atoms)
    if not lactones or not molecule.has("[C;R](~O)@[#7]"):
        return no("has no ester link in a ring of residues")
    return yes("has amino and hydroxy acids in a ring that an ester link closes", found.atoms)
