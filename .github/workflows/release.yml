# Tags the version in package.json. The tags hold only the files that the action and the CLI need.
name: Release

on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  # Apart from the job that can write, as it runs the code of every development dependency.
  verify:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci --no-audit --no-fund
      - run: npm test
      - name: dist/ is what the source builds
        run: npm run bundle && test -z "$(git status --porcelain)"

  tag:
    needs: verify
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          tags=$(node scripts/tag-release.mjs)
          echo "$tags" | xargs git push --atomic origin
