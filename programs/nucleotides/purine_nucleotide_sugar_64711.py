"""A nucleotide-sugar whose base is a purine, and whose phosphate bears the sugar alone."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.nucleotides.nucleosides import nucleotide_sugars
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import glycoside_residues


@program(
    "CHEBI:64711", "purine nucleotide-sugar", exact=True, scope="is", within="nucleotide-sugar"
)
def classify(molecule: Molecule) -> Verdict:
    found = [bound for bound in nucleotide_sugars(molecule) if bound.nucleoside.family == "purine"]
    for bound in found:
        chain = bound.nucleoside.phosphates[5]
        if len(chain.ends) > 1:
            return no("has a further ester group on its phosphate", chain.atoms)
        if chain.length == 1 and bound.sugar in glycoside_residues(molecule):
            return no("is a glycoside with a nucleotidyl group on one of its alcohols", bound.atoms)
    return pick(found, "purine nucleotide joined to a sugar")
