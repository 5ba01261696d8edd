"""Lessons, class data, printing and claims."""
