import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { escapeRegExp, isEqual } from 'es-toolkit';
import { type Browser, type Frame, type Locator, type Mouse, type Page } from 'playwright-core';
import { launchBrowser, serve } from './code-server';
import { Profile, QUIET } from './profile';
import { findCodeServer, type VsCode } from './find-vscode';
import { until } from './until';
import { serveWeb } from './web-host';

interface Options {
  readonly restricted?: boolean;
  readonly settings?: object;
}

/** Menus, dialogs and the terminal drawn as HTML, where Playwright can reach them. */
const DRIVABLE = {
  'window.titleBarStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.dialogStyle': 'custom',
  'files.simpleDialog.enable': true,
  'terminal.integrated.gpuAcceleration': 'off',
  'workbench.editor.enablePreview': false,
  'workbench.hover.delay': 600_000,
  'explorer.compactFolders': false,
};

/** Tidying up by the palette would add half a second to every test. */
const KEYBINDINGS = [
  {
    key: 'f4',
    command: 'runCommands',
    args: { commands: ['notifications.clearAll', 'workbench.action.closePanel', 'workbench.action.closeAllGroups'] },
  },
  { key: 'f6', command: 'puzzles.resetProgress' },
];

export async function shows(locator: Locator, expected: RegExp | string): Promise<void> {
  await until(async () => {
    const text = (await locator.allInnerTexts()).join('\n').replaceAll('\u00a0', ' ');
    if (typeof expected === 'string') assert.equal(text.trim(), expected);
    else assert.match(text, expected);
    return true;
  });
}

const chosenVsCode = (): VsCode =>
  process.env.PUZZLES_VSCODE ? JSON.parse(process.env.PUZZLES_VSCODE) : findCodeServer();

async function openPage(browser: Browser, url: string): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const page = await context.newPage();
  page.on('dialog', (dialog) => void dialog.dismiss());
  await page.goto(url, { timeout: 90_000 });
  return page;
}

/** A real VS Code with the packaged extension installed, driven as a user would. */
export class Workbench {
  /** Whether it has left Restricted Mode. */
  isTrusted = false;
  private settings = {};

  private constructor(
    readonly page: Page,
    readonly profile: Profile,
    readonly close: () => Promise<void>,
  ) {
    page.setDefaultTimeout(30_000);
  }

  static async launch({ restricted, settings }: Options = {}): Promise<Workbench> {
    const profile = new Profile(chosenVsCode(), { ...DRIVABLE, ...settings });
    profile.installExtension();
    writeFileSync(join(profile.userData, 'User', 'keybindings.json'), JSON.stringify(KEYBINDINGS));
    mkdirSync(join(profile.workspace, '.vscode'));
    writeFileSync(join(profile.workspace, '.vscode', 'settings.json'), '{}');
    const [server, browser] = await Promise.all([serve(profile, { restricted }), launchBrowser()]);
    const page = await openPage(browser, `http://${server.address}/?folder=${profile.workspace}`);
    return new Workbench(page, profile, async () => {
      await browser.close();
      server.stop();
      profile.remove();
    }).ready();
  }

  /** VS Code for the Web, on a folder in the browser's memory. There is no profile on disk. */
  static async launchWeb(files: Record<string, string> = {}): Promise<{ workbench: Workbench; served: string[] }> {
    const [server, browser] = await Promise.all([
      serveWeb(chosenVsCode(), { settings: { ...QUIET, ...DRIVABLE, 'puzzles.solver.seconds': 3600 }, files }),
      launchBrowser(),
    ]);
    const page = await openPage(browser, `http://${server.address}/`);
    const workbench = await new Workbench(page, undefined, () => browser.close().then(server.stop)).ready();
    return { workbench, served: server.served };
  }

  /** A second browser tab on the same address. */
  async newTab(): Promise<Workbench> {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url(), { timeout: 90_000 });
    return new Workbench(page, this.profile, () => page.close()).ready();
  }

  private async ready(): Promise<this> {
    await this.page.locator('.activitybar [aria-label^="Puzzles"]').first().waitFor({ timeout: 90_000 });
    // Until it has settled, VS Code may move the focus, which closes a menu or the palette.
    await this.page.waitForFunction(`performance.getEntriesByName('code/LifecyclePhase/Eventually').length > 0`);
    return this;
  }

  /** The file watcher starts a little after the window, and misses what is written before. */
  async watchesFiles(): Promise<void> {
    const probe = await this.inExplorer('probe');
    await until(async () => {
      rmSync(join(this.profile.workspace, 'probe'), { force: true });
      await this.page.waitForTimeout(200);
      this.write('probe', '');
      await probe.waitFor({ timeout: 1500 });
      return true;
    });
    rmSync(join(this.profile.workspace, 'probe'));
    await probe.waitFor({ state: 'detached' });
  }

  /** A second window on the same profile, with no folder, and an extension host of its own. */
  async newWindow(): Promise<Workbench> {
    const [page] = await Promise.all([this.page.context().waitForEvent('page'), this.command('New Window')]);
    return new Workbench(page, this.profile, () => page.close()).ready();
  }

  /** In a browser, VS Code asks to stay until it has backed up unsaved edits. Leaving anyway would lose them. */
  async reload(): Promise<void> {
    await this.saveCounts();
    await until(async () => {
      const loaded = this.page.waitForEvent('load').then(() => true);
      const refused = this.page.waitForEvent('dialog').then(() => false);
      const [reloaded] = await Promise.all([Promise.race([loaded, refused]), this.command('Developer: Reload Window')]);
      return reloaded;
    });
    await this.ready();
  }

  /** Under `npm run coverage`, hands over what the webviews have counted since the page loaded. */
  async saveCounts(): Promise<void> {
    const folder = process.env.PUZZLES_COUNTS;
    if (!folder) return;
    const counts = await this.page.evaluate<string>('JSON.stringify(window.__coverage__ ?? {})');
    writeFileSync(join(folder, `${randomUUID()}.json`), counts);
  }

  read(name: string): string {
    return readFileSync(join(this.profile.workspace, name), 'utf8');
  }

  write(name: string, content: string | Uint8Array): void {
    const path = join(this.profile.workspace, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }

  /** The window's title tells when VS Code has taken the settings in. */
  async configure(settings: object): Promise<void> {
    if (isEqual(settings, this.settings)) return;
    this.settings = settings;
    const title = randomUUID();
    this.write('.vscode/settings.json', JSON.stringify({ ...settings, 'window.title': title }));
    await until(async () => (await this.page.title()).includes(title));
  }

  async trust(): Promise<void> {
    await this.command('Workspaces: Manage Workspace Trust');
    await this.page.locator('.workspace-trust-editor').getByRole('button', { name: 'Trust', exact: true }).click();
    await this.page.locator('.statusbar').getByText('Restricted Mode').waitFor({ state: 'hidden' });
    this.isTrusted = true;
    await this.closeEditors();
  }

  async resetProgress(): Promise<void> {
    await this.press('F6');
    await this.confirm('Reset and Delete Saved Games');
    await shows(this.notifications, /Your progress was reset/);
  }

  get quickInput(): Locator {
    return this.page.locator('.quick-input-widget');
  }

  get notifications(): Locator {
    return this.page.locator('.notifications-toasts');
  }

  get activeTab(): Locator {
    return this.page.locator('.editor-group-container.active .tab.active');
  }

  /** By its whole label: the part that matches the query is an element too, and is the same in a longer label. */
  private row(label: string): Locator {
    const hasText = new RegExp(`^\\s*${escapeRegExp(label).replaceAll(' ', '\\s')}\\s*$`);
    return this.quickInput
      .locator('.monaco-list-row')
      .filter({ has: this.page.locator('.label-name', { hasText }) })
      .first();
  }

  /** VS Code gives a webview the focus when it has loaded, which would close the palette. */
  private async webviewsHaveLoaded(): Promise<void> {
    await until(async () => {
      const outer = await this.page.locator('iframe.webview:visible').all();
      const loaded = await Promise.all(outer.map((frame) => frame.contentFrame().locator('#active-frame').count()));
      return loaded.every(Boolean);
    });
  }

  /** The palette lists what could act when it opened, so to wait for a command is to open it again. */
  private async quickAccess(query: string, label: string): Promise<void> {
    const input = this.quickInput.locator('input[type="text"]');
    for (let tries = 1; tries <= 10; tries++) {
      await this.webviewsHaveLoaded();
      await this.page.keyboard.press('F1');
      await input.fill(query);
      const isListed = await this.row(label)
        .waitFor({ timeout: 2000 })
        .then(
          () => true,
          () => false,
        );
      if (isListed) return this.row(label).click();
      assert.ok(await input.isVisible(), `The palette was closed while it looked for ${label}.`);
      await this.press('Escape');
    }
    assert.fail(`The palette never listed ${label}.`);
  }

  command(title: string): Promise<void> {
    return this.quickAccess(`>${title}`, title);
  }

  open(file: string): Promise<void> {
    return this.quickAccess(file, file);
  }

  /** A long list draws only the rows in view, so this types the label if its row is not among them. */
  async pick(label: string): Promise<void> {
    await until(async () => {
      if ((await this.row(label).count()) === 0)
        await this.quickInput.locator('input[type="text"]').fill(label, { timeout: 1000 });
      await this.row(label).waitFor({ timeout: 1000 });
      return true;
    });
    await this.row(label).click();
  }

  async answer(title: string, text?: string): Promise<void> {
    // A closed prompt keeps its text.
    await this.quickInput.filter({ hasText: new RegExp(title) }).waitFor();
    const input = this.quickInput.locator('input[type="text"]');
    if (text !== undefined) await input.fill(text);
    await input.press('Enter');
  }

  /** Accepts the name that the dialog proposes. It ignores Enter until it has listed its folder. */
  async saveAsProposed(): Promise<void> {
    await this.quickInput.getByText('Save As').waitFor();
    await until(async () => {
      await this.quickInput
        .locator('input[type="text"]')
        .press('Enter', { timeout: 1000 })
        .catch(() => {});
      return this.quickInput.isHidden();
    });
  }

  /** A tree that refreshes hands its elements to other rows, so this aims at the row's place and not at its element. */
  async clickRow(row: Locator, options?: Parameters<Mouse['click']>[2]): Promise<void> {
    const point = await until(async () => {
      await row.scrollIntoViewIfNeeded();
      const box = await row.boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      await this.page.mouse.move(x, y);
      return (await row.and(this.page.locator(':hover')).count()) > 0 && { x, y };
    });
    await this.page.mouse.click(point.x, point.y, options);
  }

  /** Chooses an entry of a row's context menu, or of the Puzzles submenu in it. */
  async menu(target: Locator, item: string): Promise<void> {
    await this.clickRow(target, { button: 'right' });
    const entry = this.page.getByRole('menuitem', { name: item });
    await this.page.getByRole('menuitem').first().waitFor();
    if ((await entry.count()) === 0) await this.page.getByRole('menuitem', { name: 'Puzzles' }).hover();
    await entry.hover();
    await this.page.keyboard.press('Enter');
  }

  /** Waits until the Explorer has caught up with the disk, so that no row moves under the pointer. */
  async inExplorer(name: string): Promise<Locator> {
    const tree = this.page.locator('.explorer-folders-view');
    if (!(await tree.isVisible())) await this.command('View: Show Explorer');
    await until(async () => {
      const listed = await tree.locator('[aria-level="1"] .label-name').allInnerTexts();
      const onDisk = readdirSync(this.profile.workspace).filter((entry) => entry !== '.git');
      assert.deepEqual(listed.sort(), onDisk.sort());
      return true;
    });
    return tree.getByRole('treeitem', { name, exact: true });
  }

  async copy(text: string): Promise<void> {
    await this.page.locator('.statusbar').click();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  }

  async confirm(button: string): Promise<void> {
    await this.page.locator('.monaco-dialog-box').getByRole('button', { name: button, exact: true }).click();
  }

  /** The visible webview that holds this element. */
  webview(selector = 'main'): Promise<Frame> {
    return until(async () => {
      for (const frame of this.page.frames()) {
        const outer = frame.parentFrame();
        if (!outer?.parentFrame() || (await frame.locator(selector).count()) === 0) continue;
        if ((await (await frame.frameElement()).isVisible()) && (await (await outer.frameElement()).isVisible()))
          return frame;
      }
      return undefined;
    });
  }

  /** A game that has just opened has the keyboard without a click. */
  async game(title?: string): Promise<Frame> {
    const frame = await this.webview(title ? `.play h1:text-is(${JSON.stringify(title)})` : '.play');
    await until(() => frame.evaluate('document.hasFocus() && document.activeElement !== document.body'));
    return frame;
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async closeEditors(): Promise<void> {
    await this.press('Escape');
    await until(async () => {
      const discard = this.page.locator('.monaco-dialog-box').getByRole('button', { name: "Don't Save" });
      if (await discard.isVisible()) await discard.click();
      else await this.press('F4');
      return (await this.page.locator('.tab, .notification-toast').count()) === 0;
    });
  }
}
