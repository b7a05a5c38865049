# Puts the game on GitHub Pages. docs/static-site.md has the steps.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - id: pages
        uses: actions/configure-pages@v5
      # A deployment replaces every file, and pages that are open still need the last version's.
      - name: Fetch the last version
        uses: actions/cache@v4
        with:
          path: ${{ runner.temp }}/site
          key: site-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: site-
      - name: Write the site
        env:
          PUBLIC_URL: ${{ steps.pages.outputs.base_url }}
          SERVER: ${{ vars.RAMZ_SERVER }}
        run: scripts/run site "$RUNNER_TEMP/site" --public-url "$PUBLIC_URL" ${SERVER:+--server "$SERVER"}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
