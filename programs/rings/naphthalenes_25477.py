"""A compound with an unfused naphthalene skeleton, or a dihydro or oxo form, but no quinone."""

from molkind.chem import Molecule, Verdict, program
from molkind.chem.rings.core_traits import is_free
from molkind.chem.rings.families import skeleton
from molkind.chem.rings.quinones import quinones


@program(
    "CHEBI:25477",
    "naphthalenes",
    exact=True,
    scope="contains",
    within="benzenoid aromatic compound",
    screen="[#6]1~[#6]~[#6]~[#6]~[#6]2~[#6]~[#6]~[#6]~[#6]~[#6]~1~2",
)
def classify(molecule: Molecule) -> Verdict:
    return (
        skeleton(molecule, "naphthalene")
        .pick(is_free, "only within a larger ring system")
        .partly_aromatic()
        .pick(
            lambda core: len(molecule.find("[CX4]").intersection(core.atoms)) < 3,
            "one of its rings is saturated, as in tetralin",
        )
        .pick(
            lambda core: not any(one.atoms.issubset(core.atoms) for one in quinones(molecule)),
            "it is a naphthoquinone",
        )
        .decide()
    )
