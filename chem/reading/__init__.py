"""The steps that turn a drawing into a molecule. `molkind.chem.parsing` puts them in order."""
