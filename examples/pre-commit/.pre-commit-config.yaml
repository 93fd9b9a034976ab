# Copy this to the top of your repository, then run `pre-commit install`. It needs Node.js 20.19 or newer.
repos:
  - repo: https://github.com/driftgate/driftgate
    rev: v2.0.0
    hooks:
      - id: driftgate
