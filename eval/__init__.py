"""Benchmarks, reports and the accuracy gate."""
