"""Kernels for implications."""

__all__: list[str] = []
