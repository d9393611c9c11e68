import * as path from 'node:path';
import * as vscode from 'vscode';
import { LanguageClient, type LanguageClientOptions } from 'vscode-languageclient/node';

/** Any text may hold a URL, so documents are chosen by where they live: not logs, or old versions in a diff. */
const documentSelector = ['file', 'untitled', 'vscode-notebook-cell', 'vscode-userdata'].map((scheme) => ({ scheme }));

/** The language server's process, across restarts. */
export class Server {
  private current: Promise<LanguageClient | undefined>;

  constructor(
    private readonly extension: vscode.Uri,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.current = this.start();
  }

  /** The client once it has started, or undefined if it could not. */
  client(): Promise<LanguageClient | undefined> {
    return this.current;
  }

  /** The client, if it is running and has been told of the document. */
  async clientFor(document: vscode.TextDocument): Promise<LanguageClient | undefined> {
    return vscode.languages.match(documentSelector, document) > 0 ? this.current : undefined;
  }

  async restart(): Promise<void> {
    this.current = this.stop().then(() => this.start());
    await this.current;
  }

  async stop(): Promise<void> {
    const client = await this.current;
    await client?.dispose().catch((error: Error) => this.log.warn(error.message));
  }

  private async start(): Promise<LanguageClient | undefined> {
    const command = this.binary();
    const options: LanguageClientOptions = {
      documentSelector,
      outputChannel: this.log,
      initializationOptions: () => vscode.workspace.getConfiguration('urlls'),
      synchronize: { configurationSection: 'urlls' },
    };
    const client = new LanguageClient('urlls', 'urlls', { command, args: ['serve'] }, options);
    this.log.info(`Starting ${command}`);
    try {
      await client.start();
      return client;
    } catch {
      void offerPathSetting(command);
      return undefined;
    }
  }

  /** The server runs in the first workspace folder, so a relative path in the setting starts from there. */
  private binary(): string {
    const chosen = vscode.workspace.isTrusted && vscode.workspace.getConfiguration('urlls').get<string>('path');
    return chosen || path.join(this.extension.fsPath, 'bin', process.platform === 'win32' ? 'urlls.exe' : 'urlls');
  }
}

async function offerPathSetting(command: string): Promise<void> {
  const message = `urlls could not start ${command}. Correct urlls.path, or clear it to use the bundled server.`;
  if (await vscode.window.showErrorMessage(message, 'Open Setting')) {
    await vscode.commands.executeCommand('workbench.action.openSettings', 'urlls.path');
  }
}
