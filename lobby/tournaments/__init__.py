"""Tournaments: rounds of ordinary tables, paired by points, and their standings."""
