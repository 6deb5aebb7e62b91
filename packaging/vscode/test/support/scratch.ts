import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** A temporary directory. */
export class Scratch {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "tfmend-vscode-")));

  path(name: string): string {
    return join(this.root, name);
  }

  write(name: string, text: string, mode = 0o644): string {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text, { mode });
    return this.path(name);
  }

  writeJson(name: string, value: object): string {
    return this.write(name, JSON.stringify(value));
  }

  /** Empty for a file that does not exist yet. */
  read(name: string): string {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), "utf8") : "";
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
