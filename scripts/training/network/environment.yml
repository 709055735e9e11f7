# What learn.py runs on. See docs/model.md.
channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.13.0
  - numpy=2
  - ruff
