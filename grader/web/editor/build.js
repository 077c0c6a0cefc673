// Rebuilds the two files of CodeMirror in ../static: npm install --no-package-lock && npm run build
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

await build({
  entryPoints: ["editor.js"],
  outfile: "../static/codemirror.js",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2020",
  banner: { js: "// Built from ../editor. It holds CodeMirror, under the licences in codemirror.LICENSE.txt." },
});

const packages = Object.entries(JSON.parse(readFileSync("package.json")).dependencies);
const licences = packages.map(([name, version]) => `${name} ${version}\n\n${readFileSync(`node_modules/${name}/LICENSE`)}`);
writeFileSync("../static/codemirror.LICENSE.txt", licences.join(`\n${"-".repeat(79)}\n\n`));
