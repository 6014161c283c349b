name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # The runner has Chrome. The tests install WebKit only as root, which this job is not.
      - run: sudo apt-get update -qq && sudo apt-get install -qqy webkit2gtk-driver xvfb xauth
      - run: .ci/run
