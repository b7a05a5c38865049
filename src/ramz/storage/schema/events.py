"""Club evenings."""
