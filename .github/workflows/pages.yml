# Publishes the static site. In the repository's settings, the source of Pages must be "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install Rust
        run: |
          rustup toolchain install 1.96 --profile minimal --target wasm32-unknown-unknown
          rustup default 1.96
      - name: Build the site
        run: cargo xtask site target/static
      - name: Solve a photo with it
        run: |
          node --input-type=module <<'END'
          import { strictEqual } from "node:assert";
          import { readFileSync } from "node:fs";
          import { call } from "./target/static/gridlens.js";
          strictEqual((await call("solve", readFileSync("samples/newspaper.jpg"))).status, "unique");
          END
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/static

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
