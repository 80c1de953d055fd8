"""Kernels for ccl."""

__all__: list[str] = []
