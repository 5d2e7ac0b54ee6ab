#!/usr/bin/env bash
# Imports every case of the corpus with the program given, and compares it with the expected values.
set -euo pipefail
shared=$(dirname "${BASH_SOURCE[0]}")/../../shared
if [[ ! -f $shared/check-corpus ]]; then
  echo "there is no corpus at ../shared/corpus"
  [[ -n ${CI:-} ]] && exit 1
  exit 77
fi
exec /usr/bin/python3 "$shared/check-corpus" "$1"
