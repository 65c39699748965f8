"""A hydride, oxide or halide that consists of the named elements alone."""

from collections.abc import Iterable

from molkind.chem import Molecule, Verdict, row, series
from molkind.chem.composition.elements import CHALCOGENS, METALS, PNICTOGENS
from molkind.chem.composition.inorganic import made_of_verdict

HYDROGEN = (["H"], "hydrogen")
OXYGEN = (["O"], "oxygen")


@series(exact=True, scope="assembly", rows=[
    # Hydrides
    row("CHEBI:37761", "metal hydride", METALS, "metals", HYDROGEN, within="inorganic hydride"),
    row("CHEBI:35881", "pnictogen hydride", PNICTOGENS, "a pnictogen", HYDROGEN, within=("inorganic hydride", "pnictogen molecular entity")),
    row("CHEBI:36902", "chalcogen hydride", CHALCOGENS, "a chalcogen", HYDROGEN, within=("inorganic hydride", "chalcogen molecular entity")),
    row("CHEBI:35106", "nitrogen hydride", ["N"], "nitrogen", HYDROGEN, within=("nitrogen molecular entity", "pnictogen hydride")),
    row("CHEBI:33622", "aluminium hydride", ["Al"], "aluminium", HYDROGEN, within=("metal hydride", "aluminium molecular entity")),
    row("CHEBI:35879", "phosphorus hydride", ["P"], "phosphorus", HYDROGEN, within=("phosphorus molecular entity", "pnictogen hydride")),
    row("CHEBI:33535", "sulfur hydride", ["S"], "sulfur", HYDROGEN, within=("sulfur molecular entity", "chalcogen hydride")),
    row("CHEBI:35822", "arsenic hydride", ["As"], "arsenic", HYDROGEN, within=("arsenic molecular entity", "pnictogen hydride")),
    row("CHEBI:37183", "tin hydride", ["Sn"], "tin", HYDROGEN, within=("metal hydride", "tin molecular entity")),
    row("CHEBI:33691", "helium hydride", ["He"], "helium", HYDROGEN, within=("helium molecular entity", "inorganic hydride")),
    row("CHEBI:33790", "beryllium hydride", ["Be"], "beryllium", HYDROGEN, within=("beryllium molecular entity", "metal hydride")),
    row("CHEBI:33588", "boron hydride", ["B"], "boron", HYDROGEN, within=("boron molecular entity", "inorganic hydride")),
    row("CHEBI:33693", "oxygen hydride", ["O"], "oxygen", HYDROGEN, within="chalcogen hydride"),
    row("CHEBI:33329", "silicon hydride", ["Si"], "silicon", HYDROGEN, within=("inorganic hydride", "silicon molecular entity")),
    row("CHEBI:36903", "selenium hydride", ["Se"], "selenium", HYDROGEN, within=("chalcogen hydride", "selenium molecular entity")),
    row("CHEBI:36918", "antimony hydride", ["Sb"], "antimony", HYDROGEN, within=("antimony molecular entity", "pnictogen hydride")),
    row("CHEBI:36649", "tellurium hydride", ["Te"], "tellurium", HYDROGEN, within=("chalcogen hydride", "tellurium molecular entity")),
    row("CHEBI:37184", "lead hydride", ["Pb"], "lead", HYDROGEN, within=("lead molecular entity", "metal hydride")),
    row("CHEBI:37197", "bismuth hydride", ["Bi"], "bismuth", HYDROGEN, within=("bismuth molecular entity", "pnictogen hydride")),
    # Oxides
    row("CHEBI:48154", "sulfur oxide", ["S"], "sulfur", OXYGEN, within=("sulfur molecular entity", "inorganic oxide")),
])  # fmt: skip
def classify(
    molecule: Molecule, symbols: Iterable[str], noun: str, partner: tuple[Iterable[str], str]
) -> Verdict:
    return made_of_verdict(molecule, f"{noun} and {partner[1]}", symbols, partner[0])
