#!/usr/bin/env bash
# Gradescope runs this for each submission. AUTOGRADER_ROOT lets you try it on your own machine.
set -u
root="${AUTOGRADER_ROOT:-/autograder}"
results="$root/results/results.json"
export PATH="$root/source/node/bin:$PATH"

rm -f "$results"
cd "$root/source" || exit
node pelman.cjs grade "$root/submission" --gradescope "$results" --rubric rubric.json @FLAGS@

# A program that breaks a rule is a result like any other: only a missing result is a failure.
test -s "$results"
