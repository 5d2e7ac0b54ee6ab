#!/usr/bin/env bash
# Checks this folder's code.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
# shellcheck source=tools/packages.sh
source ../../../tools/packages.sh

command -v npm >/dev/null || install_missing nodejs npm
npm ci --no-audit --no-fund >&2
npx eslint .
npx tsc
