"""The catalogue. Each module here lists one paper's claims, in the paper's order, as `CLAIMS`."""
