"""Turns blas.yaml into the C sources, tests and reference page of LeaseBLAS."""
