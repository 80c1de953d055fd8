"""The papers' experiments. Each paper's module has a `run` that returns a `Report`."""
