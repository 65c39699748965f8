"""Pyridine-3-carboxylic acid with one amino group on its ring, and nothing else."""

from molkind.chem import Molecule, Verdict, no, program, yes


@program(
    "CHEBI:73130",
    "aminonicotinic acid",
    exact=True,
    scope="is",
    within=("aminopyridine", "aromatic amino acid", "monocarboxylic acid"),
)
def classify(molecule: Molecule) -> Verdict:
    cores = molecule.matches("[OH]C(=O)c1c[nX2+0]ccc1")
    if not cores:
        return no("has no pyridine ring with a carboxy group at C-3")
    rest = frozenset(molecule.atoms).difference(cores[0])
    if len(rest) != 1 or rest != molecule.anchors("[NH2+0]c"):
        return no("is a nicotinic acid with substituents other than a single amino group", rest)
    return yes("is nicotinic acid with one amino group on its ring", molecule.atoms)
