#!/bin/sh
# Goes from a description to a deployment, a bundle, a change, its plan and a rollback. docs/one-device.md explains each step.
# Usage: run.sh [FOLDER]. It works in FOLDER, or in a new temporary one. SETPOINT names the command to run.
set -eu

example=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
setpoint=${SETPOINT:-$example/../../setpoint}
work=${1:-$(mktemp -d)}
mkdir -p -- "$work"
cd -- "$work"

# An update keeps the deployment's id.
instantiate() {
  "$setpoint" instantiate "$example/margo.yaml" --device "$example/device.json" --values "$example/site.yaml" \
    --id 5f0c2b1e-7a43-4c9d-8e21-3b6a9d40c7f5 "$@"
}

echo "== Make the deployment, check it against a chart, and publish it"
instantiate --artifact "analyser=$example/analyser" >first.yaml
"$setpoint" bundle first.yaml --out v1

echo "== Change the sample rate, and see what will restart"
instantiate --set sampleRate=4000 >second.yaml
"$setpoint" plan first.yaml second.yaml --application "$example/margo.yaml"
"$setpoint" bundle second.yaml --previous v1/manifest.json --out v2

echo "== Roll back: the old content under a higher version"
"$setpoint" bundle v1/deployments --previous v2/manifest.json --out v3
"$setpoint" verify v3 --previous v2/manifest.json
"$setpoint" plan v2 v3

echo "The deployments and bundles are in $work"
