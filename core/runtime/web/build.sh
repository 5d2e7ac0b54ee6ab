#!/usr/bin/env bash
# Fills dist/. `npm pack` runs it. It needs Emscripten and Python, and `npm ci` to have been run.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

rm -rf dist
npx tsc
cp ../../../LICENSE .

# As one file, so that the C API is inlined into. Only the functions that the package calls are kept.
python3 ../../../tools/amalgamate.py "$scratch"
cat ../link/record/*.cpp ../link/web_api.cpp web_api.cpp >"$scratch/record.cpp"
exports=$(grep -ohE 'api\.(celw_[a-z_]+|malloc|free)' src/*.ts | sed 's/^api\./_/' | sort -u | paste -sd,)
compile() {
  # Debian's Emscripten finds its own modules only through NODE_PATH.
  NODE_PATH=${NODE_PATH:-/usr/share/nodejs} em++ -std=c++20 "$@" -DNDEBUG -Wall -Wextra -Werror -fno-exceptions -fno-rtti \
    --no-entry -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sINITIAL_MEMORY=1MB -sTOTAL_STACK=256KB \
    -sEXPORTED_FUNCTIONS="$exports" -I../include -I../src -I../link{,/include,/record} "$scratch"/{celwright,record}.cpp
}

# `celwright/no-wasm`: the same package as one plain script, with the runtime translated to JavaScript.
translate() {
  cp -r dist "$scratch/plain"
  compile -Oz -o "$scratch/small.wasm"
  "$(em-config BINARYEN_ROOT)/bin/wasm2js" -Oz "$scratch/small.wasm" -o "$scratch/plain/translated.js"
  # Its own exports leave out the table.
  echo "export { retasmFunc as everything };" >>"$scratch/plain/translated.js"
  mv "$scratch/plain/translated_module.js" "$scratch/plain/module.js"
  npx esbuild "$scratch/plain/index.js" --bundle --format=esm --target=es2020 --minify --keep-names --log-level=warning \
    --alias:{env,wasi_snapshot_preview1}="$scratch/plain/translated_imports.js" \
    --inject:"$scratch/plain/translated_globals.js" --outfile=dist/no_wasm.js
  rm dist/translated_*
}

translate &
compile -O2 -o "$scratch/celwright.wasm"
wait $!

# Inside a script, it needs no fetching and no help from a bundler.
printf "export const wasmBase64 = '%s';\n" "$(base64 <"$scratch/celwright.wasm" | tr -d '\n')" >dist/wasm.js
