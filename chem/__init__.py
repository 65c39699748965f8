"""What a program is written with. The perception toolkit is in this package's modules."""

from molkind.chem.molecule import Molecule, perception
from molkind.chem.verdict import Verdict, no, program, yes

__all__ = ["Molecule", "Verdict", "no", "perception", "program", "yes"]
