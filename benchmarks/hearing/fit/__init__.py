"""Fit radio/hearing/fitted.npz, on the tuning half and nothing else."""
