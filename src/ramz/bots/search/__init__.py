"""What the evaluator searches with: the kernel, its reference, and the reading of rivals."""
