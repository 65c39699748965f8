"""A compound with a modified or substituted alditol, which may be the reduced end of a glycan."""

from molkind.chem import Molecule, Verdict, no, program
from molkind.chem.picking import pick
from molkind.chem.sugars.analogues import carbohydrate_parts
from molkind.chem.sugars.carbohydrates import free_sugars, is_unmodified

TRIOL_PART = "[OX2]CC([OX2])C~[O,N]"
AMINODIOL_PART = "[OX2]CC(N)C[OX2]"


@program(
    "CHEBI:63423",
    "alditol derivative",
    exact=True,
    scope="contains",
    within="organooxygen compound",
    screen=(TRIOL_PART, AMINODIOL_PART),
)
def classify(molecule: Molecule) -> Verdict:
    if not any(map(molecule.has, (TRIOL_PART, AMINODIOL_PART))):
        return no("has no three carbons in a row that bear oxygen or nitrogen")
    if is_unmodified(molecule) and free_sugars(molecule):
        return no("is an unmodified monosaccharide or alditol")
    # An imine, or a carbon with two oxygens, is at the level of a sugar or an acid.
    oxidised = molecule.anchors("[CX3;R0]=[N,O]", "C(O)[O,N]")
    return pick(
        carbohydrate_parts(molecule),
        "modified alditol",
        lambda part: part.kind == "alditol" and oxidised.isdisjoint(part.atoms),
    )
