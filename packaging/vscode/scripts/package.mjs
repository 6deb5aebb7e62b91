// Builds the .vsix. Arguments, such as --target and --out, pass on to vsce.

import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

/**
 * The licences of the packages in the bundle, which require that they travel with it.
 * @param {string[]} inputs
 */
function notices(inputs) {
  const packages = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));

  const sections = [...packages].sort().map((directory) => {
    const licence = readdirSync(directory).find((name) => /^licen[cs]e/i.test(name));
    if (licence === undefined) throw new Error(`${directory} has no licence file`);

    return `== ${directory.replace(/^.*node_modules\//, "")} ==\n\n${readFileSync(join(directory, licence), "utf8")}`;
  });
  return sections.join("\n\n");
}

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  minify: true,
  keepNames: true,
  metafile: true,
});

writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices(Object.keys(metafile.inputs)));
copyFileSync("../../LICENSE", "LICENSE");

// VS Code installs a file with the mode that it has here, and a downloaded artifact has lost its own.
if (existsSync("bundled/tfmend")) chmodSync("bundled/tfmend", 0o755);

const vsce = ["node_modules/@vscode/vsce/vsce", "package", "--no-dependencies", "--allow-missing-repository"];
process.exitCode = spawnSync(process.execPath, [...vsce, ...process.argv.slice(2)], { stdio: "inherit" }).status ?? 1;
