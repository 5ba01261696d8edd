"""Frozen, validated rules, and the shapes of results."""
