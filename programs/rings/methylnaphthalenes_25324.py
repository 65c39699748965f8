"""A compound with an unfused naphthalene or dihydronaphthalene skeleton that bears a methyl group."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton

FORMS = ("c1cccc2ccccc12", "C1CC=Cc2ccccc12", "C1C=CCc2ccccc12")


@program("CHEBI:25324", "methylnaphthalenes", exact=True, scope="contains", within="naphthalenes")
def classify(molecule: Molecule) -> Verdict:
    carbonyls = molecule.anchors("[#6]=O")
    return (
        skeleton(molecule, "naphthalene", *FORMS, drawn=True)
        .pick(is_free, "only within a larger ring system")
        .pick(lambda core: carbonyls.isdisjoint(core.atoms), "only as an oxo form")
        .bearing("methyl group", "[CH3]")
        .decide()
    )
