name: CI
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
        postgresql: [14, 18]
        include:
          - { node: 22, postgresql: 15 }
          - { node: 22, postgresql: 16 }
          - { node: 22, postgresql: 17 }
    steps:
      - uses: actions/checkout@v4
        with:
          # The rolling deploy test builds an earlier release.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - name: Install PostgreSQL from its makers' repository
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq postgresql-common
          sudo /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y
          sudo apt-get install -y -qq postgresql-${{ matrix.postgresql }}
      - run: .ci/run /usr/lib/postgresql/${{ matrix.postgresql }}/bin
