// What a user does and sees in the window.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";

import type { Locator, Page } from "playwright-core";

import { eventually } from "./wait";

export class Workbench {
  private file = "";

  constructor(readonly page: Page) {}

  private get editor(): Locator {
    const ending = this.file.split("/").map(encodeURIComponent).join("/");
    return this.page.locator(`.editor-instance .monaco-editor[data-uri$="${ending}"]`);
  }

  async open(file: string): Promise<void> {
    this.file = file;
    await this.pick(file, basename(file));
    await this.editor.and(this.page.locator(".focused")).waitFor();
  }

  /** Once a finding shows, the server has the file. */
  async openWithFinding(file: string): Promise<void> {
    await this.open(file);
    await this.expectFindings(1);
  }

  async command(title: string): Promise<void> {
    await this.pick(`>${title}`, title);
  }

  private async pick(query: string, label: string): Promise<void> {
    const picker = this.page.locator(".quick-input-widget");
    await this.press("Control+p");
    await picker.locator("input[type=text]").fill(query);
    await picker.locator(".monaco-list-row", { hasText: label }).first().click();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
  }

  async typeAtEnd(text: string): Promise<void> {
    await this.press("Control+End");
    await this.type(text);
  }

  /** Puts the cursor on the first finding, whose message then shows below it. */
  async goToFinding(): Promise<Locator> {
    await this.press("Control+Home", "Alt+F8");
    const message = this.editor.locator(".marker-widget");
    await message.waitFor();
    return message;
  }

  async quickFix(title: RegExp): Promise<void> {
    await this.goToFinding();
    await this.press("Escape");

    // A request made while the light bulb's is under way may be dropped.
    await this.editor.locator(".lightBulbWidget, [class*=codicon-gutter-lightbulb]").first().waitFor();
    await this.press("Control+.");

    // The menu ignores the mouse until it has moved.
    const choice = this.page.locator(".action-widget .monaco-list-row", { hasText: title });
    await choice.hover({ force: true });
    await choice.click();
  }

  async expectFindings(count: number): Promise<void> {
    await eventually(async () => assert.equal(await this.editor.locator(".squiggly-warning").count(), count));
  }

  async expectStatus(text: string): Promise<void> {
    await this.status(text).first().waitFor();
  }

  /** Closes it too, so that the next test cannot take it for its own. */
  async expectNotification(text: string | RegExp): Promise<void> {
    const toast = this.page.locator(".notification-toast", { hasText: text }).first();
    await toast.hover();
    await toast.locator(".codicon-notifications-clear").click();
    await toast.waitFor({ state: "detached" });
  }

  async expectOnDisk(text: string): Promise<void> {
    await eventually(() => this.assertOnDisk(text));
  }

  async saveAndExpect(text: string): Promise<void> {
    await this.press("Control+s");

    await eventually(async () => {
      // A busy machine can miss the extension's deadline. It says so, and a user would save again.
      const wasLate = (await this.status("did not answer in time").count()) > 0;
      if (wasLate) await this.saveUnless(text);
      else this.assertOnDisk(text);
    });
  }

  /** VS Code drops a save while the one before is under way, which it is for a while after the write. */
  async saveAgainAndExpect(text: string): Promise<void> {
    await eventually(() => this.saveUnless(text));
  }

  private async saveUnless(text: string): Promise<void> {
    try {
      this.assertOnDisk(text);
    } catch (error) {
      await this.press("Control+s");
      throw error;
    }
  }

  private assertOnDisk(text: string): void {
    // Latin-1 keeps each byte apart, and still gives a readable diff.
    assert.equal(readFileSync(this.file, "latin1"), Buffer.from(text).toString("latin1"));
  }

  private status(text: string): Locator {
    return this.page.locator(".statusbar-item", { hasText: text });
  }
}
