"""An alditol of five carbons with a phosphate ester."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.carbohydrates import carbohydrate_residues
from molkind.chem.sugars.glycans import glycans
from molkind.chem.terpenoids.frames import prenyl_chains


@program("CHEBI:25898", "pentitol phosphate", exact=True, scope="is", within="alditol phosphate")
def classify(molecule: Molecule) -> Verdict:
    if any(glycan.size > 2 for glycan in glycans(molecule)) or prenyl_chains(molecule):
        return no("is as a whole an oligosaccharide derivative or a prenyl lipid")
    return pick(
        carbohydrate_residues(molecule),
        "phosphorylated pentitol",
        lambda sugar: sugar.kind == "alditol" and sugar.size == 5 and sugar.locants("phosphate"),
    )
