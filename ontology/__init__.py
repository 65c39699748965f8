"""Classes, hierarchy, axioms, members, splits and scores against labels."""
