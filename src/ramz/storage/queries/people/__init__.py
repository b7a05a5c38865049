"""Queries on players, their results, the queue and club evenings."""
