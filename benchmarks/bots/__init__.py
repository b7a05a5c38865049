"""The bots' strength, and the truth of the evaluator's chances."""
