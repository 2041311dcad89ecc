name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # Later releases of Ubuntu forbid the user namespaces that bubblewrap needs.
    runs-on: ubuntu-22.04
    timeout-minutes: 90
    env:
      PELMAN_NO_SKIPS: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap default-jdk-headless gcc g++
      - run: npm test
      - run: npm run test:programs
      - run: npm run test:browser
      - run: npm run test:runners
      - run: npm run test:package
