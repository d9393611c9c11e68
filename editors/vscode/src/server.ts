import * as path from 'node:path';
import * as vscode from 'vscode';
import {
  DidChangeConfigurationNotification,
  LanguageClient,
  type LanguageClientOptions,
} from 'vscode-languageclient/node';

/** Any text may hold a URL, so documents are chosen by where they live: not logs, or old versions in a diff. */
const documentSelector = ['file', 'untitled', 'vscode-notebook-cell', 'vscode-userdata'].map((scheme) => ({ scheme }));

const settings = () => vscode.workspace.getConfiguration('urlls');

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

  async sendSettings(): Promise<void> {
    const client = await this.current;
    await client?.sendNotification(DidChangeConfigurationNotification.type, { settings: settings() });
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
      initializationOptions: settings,
      uriConverters: { code2Protocol: (uri) => uri.toString(), protocol2Code: fromServer },
    };
    const client = new LanguageClient('urlls', 'urlls', { command, args: ['serve'] }, options);
    this.log.info(`Starting ${command}`);
    try {
      await client.start();
      return client;
    } catch {
      return undefined; // the client has told the user why
    }
  }

  /** The server runs in the first workspace folder, so a relative path in the setting starts from there. */
  private binary(): string {
    const chosen = vscode.workspace.isTrusted && settings().get<string>('path');
    return chosen || path.join(this.extension.fsPath, 'bin', process.platform === 'win32' ? 'urlls.exe' : 'urlls');
  }
}

/** VS Code opens the Uri of `?q=R%26D` as `?q=R&D`. Given as a string to `vscode.open`, a link keeps its escapes. */
function fromServer(address: string): vscode.Uri {
  if (!/^https?:/.test(address)) return vscode.Uri.parse(address);
  return vscode.Uri.from({ scheme: 'command', path: 'vscode.open', query: encodeURIComponent(JSON.stringify([address])) });
}
