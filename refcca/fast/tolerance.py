"""Kernels for tolerance."""

__all__: list[str] = []
