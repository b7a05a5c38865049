"""Benchmarks for players, strangers and club evenings."""
