// The life cycle of `tfmend lsp`.

import { workspace, type LogOutputChannel } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { isChecked, SERVED } from "./files";
import { messageOf, reportStartFailure } from "./problems";
import { findProgram, run } from "./program";

export class Server {
  /** Each start and stop waits for the one before, so two servers never run at once. */
  private latest: Promise<LanguageClient | undefined> = Promise.resolve(undefined);
  private isWanted = false;

  constructor(
    private readonly extensionDirectory: string,
    private readonly log: LogOutputChannel,
  ) {}

  /** Waits for a start that is under way. `undefined` when no server runs. */
  async client(): Promise<LanguageClient | undefined> {
    const client = await this.latest;
    return client?.isRunning() ? client : undefined;
  }

  /** A window that never opens a Terraform file gets no process and no message. */
  startIfNeeded(): void {
    if (!this.isWanted && workspace.textDocuments.some(isChecked)) this.restart();
  }

  restartIfWanted(): void {
    if (this.isWanted) this.restart();
  }

  restart(): void {
    this.isWanted = true;
    this.latest = this.stop()
      .then(() => this.start())
      .catch((error: unknown) => void reportStartFailure(error, this.log));
  }

  async stop(): Promise<void> {
    const client = await this.latest;
    try {
      await client?.dispose();
    } catch (error) {
      // The client ends a server that does not answer.
      this.log.warn(messageOf(error));
    }
  }

  private async start(): Promise<LanguageClient> {
    const program = findProgram(this.extensionDirectory);
    const args = ["lsp", ...program.flags];
    this.log.info(`Starting ${JSON.stringify([program.file, ...args])}`);

    // A wrong flag would otherwise show as a series of crashes, without its reason.
    await run(program, [...args, "--help"]);

    const client = new LanguageClient(
      "tfmend",
      { command: program.file, args, options: program.options },
      { documentSelector: SERVED, outputChannel: this.log },
    );
    await client.start();
    return client;
  }
}
