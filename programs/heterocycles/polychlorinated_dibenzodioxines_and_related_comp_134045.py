"""A dibenzodioxine, dibenzofuran or biphenyl that carries only chlorine or bromine atoms."""

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.wording import counted

CORES = {
    "dibenzodioxine": "c1ccc2c(c1)Oc1ccccc1O2",
    "dibenzofuran": "c1ccc2c(c1)oc1ccccc12",
    "biphenyl": "c1ccccc1-c1ccccc1",
}


@program(
    "CHEBI:134045",
    "polychlorinated dibenzodioxines and related compounds",
    exact=False,
    scope="is",
    within="organohalogen compound",
    screen="[Cl,Br]c.[Cl,Br]c",
)
def classify(molecule: Molecule) -> Verdict:
    halogens = molecule.find("[Cl,Br]")
    for name, pattern in CORES.items():
        for core in molecule.matches(pattern):
            if len(halogens) > 1 and len(core) + len(halogens) == len(molecule.atoms):
                return yes(
                    f"is {name} with {counted(len(halogens), 'halogen atom')}", molecule.atoms
                )
    return no(
        "is no dibenzodioxine, dibenzofuran or biphenyl with only several halogen atoms on it"
    )
