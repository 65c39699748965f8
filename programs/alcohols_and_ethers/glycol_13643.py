"""A diol whose two alcohol groups lie on one open chain, or close together on a ring."""

from rdkit import Chem

from molkind.chem import Molecule, Verdict, no, program, yes
from molkind.chem.groups.functional import ALCOHOL
from molkind.chem.groups.units import on_one_unit


@program("CHEBI:13643", "glycol", exact=True, scope="is", within="diol")
def classify(molecule: Molecule) -> Verdict:
    alcohols = molecule.matches(ALCOHOL)
    if len({carbon for _, carbon in alcohols}) != 2:
        return no(
            "does not have two alcoholic hydroxy groups on different carbons",
            molecule.verdict("diol").atoms,
        )
    (first, _), (second, _) = alcohols[:2]
    path = Chem.GetShortestPath(molecule.mol, first, second)
    # The chain may pass through ether, amine or sulfide links, as in diethylene glycol.
    open_chain = molecule.find("[R,P,$([#7,#8,#16][#6,#16]=O)]").isdisjoint(path)
    if open_chain or on_one_unit(molecule, [first], [second], apart=4):
        return yes("has two alcoholic hydroxy groups, on different carbons of one unit", path)
    return no("has its two hydroxy groups on different units", (first, second))
