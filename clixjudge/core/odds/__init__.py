"""Exact odds for any engine."""
