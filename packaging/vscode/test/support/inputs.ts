// What tests/tools/check-vscode.sh hands to the tests.

export function input(name: "BINARY" | "CODE_SERVER" | "CHROMIUM" | "PACKAGES"): string {
  const value = process.env[`TFMEND_${name}`];
  if (value === undefined) throw new Error(`TFMEND_${name} is not set. Run tests/tools/check-vscode.sh.`);
  return value;
}
