#!/bin/sh
# Lints all the JavaScript, and checks the types of the module, the player and the extension. Needs Node 18 and npm.
set -eu
cd "$(dirname "$0")/../.."

npm ci --prefix tests/js --silent
tests/js/node_modules/.bin/eslint --config tests/js/eslint.config.js --max-warnings 0 .
tests/js/node_modules/.bin/tsc --project tests/js

npm ci --prefix compiler/editor --silent
tests/js/node_modules/.bin/tsc --project compiler/editor
