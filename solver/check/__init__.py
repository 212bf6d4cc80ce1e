"""Testing a user's solution: find an input that it fails, shrink it, and name the mistake."""
