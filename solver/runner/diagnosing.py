"""Maze Runner's mistakes all show in the checker's common layers."""

from solver.check.evidence import Evidence, Hint

# Games are small, so a time-out is a loop that never ends, and its cause is some other mistake.
SLOW = None


def experiment(evidence: Evidence) -> list[Hint]:
    return []
