"""Finds the structure that a name, an id or lipid shorthand stands for, and a structure's entry."""
