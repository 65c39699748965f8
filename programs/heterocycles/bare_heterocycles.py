"""Unsubstituted heterocycles whose name covers several isomers or tautomers."""

from collections.abc import Iterator

from molkind.chem import Fact, Molecule, Verdict, no, row, series
from molkind.chem.rings.fusion import is_mancude
from molkind.chem.rings.naming import isomers
from molkind.chem.rings.parts import heterocycles, named_skeletons
from molkind.chem.rings.systems import ring_atoms
from molkind.chem.rings.traits import SATURATED
from molkind.chem.wording import with_article


def describe(name: str, saturated: bool) -> str:
    return f"{with_article(name)} skeleton, {'saturated' if saturated else 'fully unsaturated'}, and nothing else"


@series(exact=True, scope="is", within="organic heterocyclic compound", rows=[
    # One unsaturated ring
    row("CHEBI:47848", "azirine", "azirine", False),
    row("CHEBI:51624", "diazirine", "1,2-diazirine", False),
    row("CHEBI:35556", "pyrrole", "pyrrole", False),
    row("CHEBI:47849", "phosphole", "phosphole", False),
    row("CHEBI:37177", "arsole", "arsole", False),
    row("CHEBI:50587", "silole", "silole", False),
    row("CHEBI:14434", "imidazole", "imidazole", False),
    row("CHEBI:14973", "pyrazole", "pyrazole", False),
    row("CHEBI:38597", "triazole", isomers(5, "N", "N", "N"), False),
    row("CHEBI:35562", "1,2,3-triazole", "1,2,3-triazole", False),
    row("CHEBI:35560", "1,2,4-triazole", "1,2,4-triazole", False),
    row("CHEBI:39467", "thiadiazole", isomers(5, "S", "N", "N"), False),
    row("CHEBI:35598", "tetrazole", "tetrazole", False),
    row("CHEBI:35594", "pyran", "pyran", False),
    row("CHEBI:38627", "diazine", isomers(6, "N", "N"), False),
    row("CHEBI:38056", "triazine", isomers(6, "N", "N", "N"), False),
    # One saturated ring
    row("CHEBI:38330", "oxazolidine", isomers(5, "O", "N", saturated=True), True),
    row("CHEBI:38333", "thiazolidine", isomers(5, "S", "N", saturated=True), True),
    row("CHEBI:38335", "dithiolane", isomers(5, "S", "S", saturated=True), True),
    row("CHEBI:51263", "triazolidine", isomers(5, "N", "N", "N", saturated=True), True),
    row("CHEBI:46923", "dioxane", isomers(6, "O", "O", saturated=True), True),
    row("CHEBI:47843", "dithiane", isomers(6, "S", "S", saturated=True), True),
    row("CHEBI:38026", "triazinane", isomers(6, "N", "N", "N", saturated=True), True),
    row("CHEBI:38540", "pentathiepane", isomers(7, "S", "S", "S", "S", "S", saturated=True), True),
    # Two or three rings
    row("CHEBI:35581", "indole", "indole", False),
    row("CHEBI:35582", "isoindole", "isoindole", False),
    row("CHEBI:36671", "indazole", "indazole", False),
    row("CHEBI:36790", "benzofuran", {"1-benzofuran", "2-benzofuran"}, False),
    row("CHEBI:35857", "benzothiophene", {"1-benzothiophene", "2-benzothiophene"}, False),
    row("CHEBI:35584", "purine", "purine", False),
    row("CHEBI:36672", "pyrrolizine", "pyrrolizine", False),
    row("CHEBI:36620", "quinolizine", "quinolizine", False),
    row("CHEBI:35602", "chromene", "chromene", False),
    row("CHEBI:36117", "isochromene", "isochromene", False),
    row("CHEBI:3391", "carbazole", "carbazole", False),
    row("CHEBI:36440", "xanthene", "xanthene", False),
    row("CHEBI:51056", "thioxanthene", "thioxanthene", False),
    row("CHEBI:37932", "phenothiazine", "phenothiazine", False),
    row("CHEBI:36430", "perimidine", "perimidine", False),
    row("CHEBI:39195", "trithiane", isomers(6, "S", "S", "S", saturated=True), True),
])  # fmt: skip
def facts(molecule: Molecule) -> Iterator[Fact | Verdict]:
    if len(ring_atoms(molecule)) < len(molecule.atoms) and (others := molecule.find("[!#1;R0]")):
        yield no("has atoms outside its rings", others)
    elif molecule.has("[!+0]"):
        yield no("has a charged atom", molecule.find("[!+0]"))
    else:
        for part in (*heterocycles(molecule), *named_skeletons(molecule)):
            saturated = part.state in SATURATED
            if part.atoms == ring_atoms(molecule) and (saturated or is_mancude(molecule)):
                yield Fact(describe, (*part.names, saturated), part.atoms)
        yield no("is partly hydrogenated, or a ring system with no name of its own", molecule.atoms)
