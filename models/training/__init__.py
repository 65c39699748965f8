"""Trains models. It needs the `train` extra, and classifying with shipped models never loads it."""
