"""molkind says what kind of molecule a structure is, in the classes of ChEBI, and why."""
