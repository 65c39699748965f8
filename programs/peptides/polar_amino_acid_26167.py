"""One of the standard amino acids, in any configuration, whose side chain forms hydrogen bonds."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.peptides.amino_acids import amino_acid_name

POLAR = (
    "serine",
    "threonine",
    "cysteine",
    "tyrosine",
    "tryptophan",
    "asparagine",
    "glutamine",
    "aspartic acid",
    "glutamic acid",
    "lysine",
    "arginine",
    "histidine",
)


@program("CHEBI:26167", "polar amino acid", exact=False, scope="is", within="alpha-amino acid")
def classify(molecule: Molecule) -> Verdict:
    name = amino_acid_name(molecule)
    if name not in POLAR:
        return no("is not a standard amino acid with a side chain that forms hydrogen bonds")
    return yes(f"is {name}, whose side chain forms hydrogen bonds", molecule.atoms)
