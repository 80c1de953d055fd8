"""Kernels for fcm."""

__all__: list[str] = []
