// Real VS Code under test: code-server with the packaged extension, in headless Chromium.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type FrameLocator, type Locator, type Page } from 'playwright-core';

const vsix = process.env.URLLS_VSIX ?? path.resolve('../../dist/urlls.vsix');
const patience = 120_000;
const moment = { timeout: 10_000 };

/** Keeps the workbench off the network and free of pop-ups. */
const userSettings = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'workbench.enableExperiments': false,
  'chat.disableAIFeatures': true,
  'typescript.disableAutomaticTypeAcquisition': true,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'git.enabled': false,
  'files.autoSave': 'off',
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'editor.minimap.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
};

export interface Options {
  files: Record<string, string>;
  settings: Record<string, unknown>;
  trusted: boolean;
}

export class Workbench {
  page!: Page;
  private browser?: Browser;
  private server?: ChildProcess;
  private readonly dir = fs.mkdtempSync(path.join(os.tmpdir(), 'urlls-vscode-'));
  private readonly project = path.join(this.dir, 'project');

  async start({ files, settings, trusted }: Options): Promise<void> {
    for (const [name, text] of Object.entries(files)) write(path.join(this.project, name), text);
    write(`${this.dir}/data/User/settings.json`, JSON.stringify(userSettings));
    this.configure(settings);
    const address = await this.startServer(trusted);
    this.browser = await chromium.launch({
      executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
      args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
    this.page = await this.browser.newPage({ viewport: { width: 1280, height: 760 }, locale: 'en-US' });
    this.page.setDefaultTimeout(patience);
    await this.page.goto(`${address}/?${new URLSearchParams({ folder: this.project }).toString()}`);
    await this.page.locator('.explorer-item').first().waitFor();
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    // The whole group, with the extension host and the language server.
    if (this.server?.pid) process.kill(-this.server.pid, 'SIGKILL');
    fs.rmSync(this.dir, { recursive: true, maxRetries: 5 });
  }

  private startServer(trusted: boolean): Promise<string> {
    const searchPath = process.env.PATH!.split(path.delimiter).filter((dir) => !fs.existsSync(path.join(dir, 'urlls')));
    const env = {
      ...process.env,
      PATH: searchPath.join(path.delimiter),
      EXTENSIONS_GALLERY: '{}',
      XDG_CONFIG_HOME: this.dir,
      XDG_DATA_HOME: this.dir,
    };
    const folders = ['--user-data-dir', `${this.dir}/data`, '--extensions-dir', `${this.dir}/extensions`];
    const common = [...folders, '--disable-telemetry', '--disable-update-check'];
    execFileSync('code-server', [...common, '--install-extension', vsix], { env, stdio: 'pipe' });

    const listen = ['--bind-addr', '127.0.0.1:0', '--auth', 'none', '--disable-proxy'];
    const trust = trusted ? ['--disable-workspace-trust'] : [];
    const server = (this.server = spawn('code-server', [...common, ...listen, ...trust], { env, detached: true }));
    return new Promise((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer) => {
        const address = /http:\/\/127\.0\.0\.1:\d+/.exec((output += chunk.toString()));
        if (address) resolve(address[0]);
      };
      server.stdout.on('data', read);
      server.stderr.on('data', read);
      server.on('exit', () => reject(new Error(output)));
    });
  }

  /** Replaces the workspace's settings. */
  configure(settings: Record<string, unknown>): void {
    write(`${this.project}/.vscode/settings.json`, JSON.stringify(settings));
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types in the quick-open box, and takes the entry that has the given text. */
  private async pick(typed: string, entry: string): Promise<void> {
    const row = this.page.locator('.quick-input-list .monaco-list-row', { hasText: entry }).first();
    // The box closes if anything else takes the focus.
    await eventually(async () => {
      await this.press('Control+e');
      await this.page.locator('.quick-input-box input').fill(typed, moment);
      await row.click(moment);
    });
  }

  command(title: string): Promise<void> {
    return this.pick(`>${title}`, title);
  }

  async open(name: string): Promise<void> {
    await this.pick(name, name);
    await this.page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
  }

  moveTo(line: number, column: number): Promise<void> {
    return this.pick(`:${line}:${column}`, `line ${line}`);
  }

  inEditor(selector: string, hasText?: string | RegExp): Locator {
    return this.page.locator('.editor-instance').locator(selector, { hasText });
  }

  /** Repeats keys that do nothing until the extension has started, or that the editor's own work can cancel. */
  async pressUntil(keys: string[], shown: Locator): Promise<void> {
    await eventually(async () => {
      await this.press('Escape', ...keys);
      await shown.waitFor(moment);
    });
  }

  async hover(hasText: string): Promise<Locator> {
    const hover = this.page.locator('.monaco-hover:visible', { hasText });
    await this.pressUntil(['Control+k', 'Control+i'], hover);
    return hover;
  }

  panel(): FrameLocator {
    return this.page.frameLocator('iframe.webview[src*="extensionId=urlls"]').frameLocator('#active-frame');
  }

  /** Saves the open file, and returns what is then on disk. */
  async save(name: string): Promise<string> {
    const file = path.join(this.project, name);
    const before = fs.readFileSync(file, 'utf8');
    await this.press('Control+s');
    await this.page.locator('.tab.active.dirty').waitFor({ state: 'detached' });
    await eventually(() => {
      if ([before, ''].includes(fs.readFileSync(file, 'utf8'))) throw new Error(`${name} has not changed`);
    });
    return fs.readFileSync(file, 'utf8');
  }

  /** Saves a picture in the folder that URLLS_SCREENSHOTS names, if it is set. */
  async screenshot(name: string): Promise<void> {
    const folder = process.env.URLLS_SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: path.join(folder, `${name}.png`), animations: 'disabled' });
  }
}

/** Repeats a check until it stops throwing. */
export async function eventually(check: () => unknown): Promise<void> {
  for (const deadline = Date.now() + patience; ; await sleep(100)) {
    try {
      await check();
      return;
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
    }
  }
}

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}
