"""Chains, fatty acyls, glycerolipids and sphingolipids."""
