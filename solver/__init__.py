"""Mazescope's rules, as a library."""
