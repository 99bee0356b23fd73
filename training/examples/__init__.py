"""Builds the clips that training reads. Nothing here needs PyTorch."""
