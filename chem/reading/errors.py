"""Why a structure could not be read."""

from molkind.base.errors import MolkindError


class StructureError(MolkindError):
    """The text or `Mol` is not a usable structure."""


class NotSmilesError(StructureError):
    """The text does not follow the syntax of SMILES, so it may be a name."""
