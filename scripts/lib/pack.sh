#!/usr/bin/env bash
# Trunk's post-build hook: joins the wasm, its glue, the element class and its styles into mvp-lab.js.
set -euo pipefail
bundle="$TRUNK_STAGING_DIR/mvp-lab.js"
wasm="$TRUNK_STAGING_DIR/mvp-lab_bg.wasm"
styles="$TRUNK_STAGING_DIR/element.css"
cat www/element/{theme,pictures,controls,readouts,doctor}.css >"$styles"

if [ "$TRUNK_PROFILE" = release ] && [ -d node_modules/binaryen ]; then
  node scripts/lib/shrink.js "$wasm" "$bundle" "$styles"
  minify=(node_modules/.bin/esbuild --minify --target=es2022 --charset=ascii --log-level=error)
else
  echo "mvp-lab.js is not minified: that takes a release build, with Node on PATH" >&2
  gzip -9nc "$wasm" >"$wasm.gz"
  minify=(cat)
fi

{
  # In Node there is no registry, and on a second load the name is taken.
  echo 'if (globalThis.customElements && !customElements.get("mvp-figure")) (() => {'
  # The glue looks for its own address, which an inline script lacks and inlined wasm does not need.
  sed 's/document.currentScript !== null/false/' "$bundle"
  echo "const STYLES = String.raw\`$(cat "$styles")\`;"
  echo "const PACKED_WASM = \"$(base64 <"$wasm.gz" | tr -d '\n')\";"
  cat www/element/element.js
  echo '})();'
} | "${minify[@]}" >"$bundle.new"
mv "$bundle.new" "$bundle"
# Trunk leaves this link in the page when it injects no loader.
sed 's/<link data-trunk[^>]*>//' "$TRUNK_STAGING_DIR/index.html" >"$bundle.new"
mv "$bundle.new" "$TRUNK_STAGING_DIR/index.html"
rm "$wasm" "$wasm.gz" "$styles"
echo "mvp-lab.js: $(gzip -9c <"$bundle" | wc -c | tr -d ' ') bytes gzip" >&2
