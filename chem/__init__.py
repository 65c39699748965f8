"""What a program is written with. The perception toolkit is in this package's sub-packages."""

from molkind.chem.declaring import ANY, Fact, at_least, program, row, series
from molkind.chem.molecule import Molecule, perception
from molkind.chem.verdict import Verdict, no, yes

__all__ = [
    "ANY",
    "Fact",
    "Molecule",
    "Verdict",
    "at_least",
    "no",
    "perception",
    "program",
    "row",
    "series",
    "yes",
]
