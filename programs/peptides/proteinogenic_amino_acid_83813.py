"""Glycine, or the L form of another amino acid that translation puts into proteins."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.composition.charges import radical_atoms
from molkind.chem.peptides.amino_acids import alpha_centres, amino_acid_name

# The configuration at C-3 that proteins do not use.
ALLO = {"threonine": "S", "isoleucine": "R"}


@program(
    "CHEBI:83813",
    "proteinogenic amino acid",
    exact=True,
    scope="is",
    within="amino acid",
    screen="[#7][CX4]C(=O)[OX2H]",
)
def classify(molecule: Molecule) -> Verdict:
    name = amino_acid_name(molecule)
    if name is None or name in ("ornithine", "beta-alanine") or radical_atoms(molecule):
        return no("is not one of the amino acids of proteins")
    if name == "glycine":
        return yes("is glycine", molecule.atoms)
    if not any(centre.series == "L" for centre in alpha_centres(molecule)):
        return no(f"is {name}, but not stated to be the L form")
    if ALLO.get(name, "") in (
        molecule.cip.get(atom) for atom in molecule.anchors("[CH]([CH3])[CH]N")
    ):
        return no(f"is allo{name}")
    return yes(f"is L-{name}", molecule.atoms)
