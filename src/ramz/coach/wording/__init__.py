"""Putting proofs and advice into words, in both languages."""
