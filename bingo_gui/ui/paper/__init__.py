"""Printing cards."""
