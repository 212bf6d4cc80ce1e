"""Finding a mistake without running the program: from its prints, or from its answers."""
