"""Kernels for linguistic."""

__all__: list[str] = []
