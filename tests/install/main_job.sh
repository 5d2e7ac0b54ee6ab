#!/usr/bin/env bash
# main_job.sh PREFIX FOLDER: from art to an export with the installed command line, in a new folder.
# It needs nothing but that, and the folder `art` beside this script.
set -euo pipefail
art=$(cd "$(dirname "${BASH_SOURCE[0]}")/art" && pwd)
PATH=$1/bin:$PATH
mkdir "$2"
cp -r "$1/share/celwright/samples/hero" "$2"
cd "$2/hero"

celwright import slime -o blob.celw
celwright check blob.celw
echo '{"clip": "slime", "stepsMs": [100]}' >step.json
celwright simulate blob.celw step.json | tee project.trace | grep -F '"frame": "slime/2"'
celwright export blob.celw
celwright simulate export/runtime/blob.celb step.json | cmp - project.trace
celwright test hero.celw
celwright export hero.celw --format phaser

# These formats come from Qt's plugins.
for image in "$art"/*; do
  celwright import "$image" --strip 2 -o plugins.celw
done
[[ $(celwright info plugins.celw --json | grep -cF '"size": [4, 6]') == 4 ]]
