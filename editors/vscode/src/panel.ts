import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import type { PasteMessage, Report, ShowMessage } from './report';
import type { Server } from './server';

/** The "Inspect URL" view. It passes the server's report on to webview/main.ts, which draws it. */
export class InspectPanel implements vscode.WebviewViewProvider {
  static readonly id = 'urlls.panel';

  /** Counts requests, so that a slow answer cannot replace a newer one. */
  private latest = 0;
  /** The text in the panel's box. It is shown until the cursor comes to a URL. */
  private pasted = '';

  constructor(
    private readonly extension: vscode.Uri,
    private readonly server: Server,
  ) {}

  resolveWebviewView(view: vscode.WebviewView): void {
    const { webview } = view;
    webview.options = { enableScripts: true, localResourceRoots: [this.file('dist'), this.file('media')] };
    webview.html = this.page(webview);

    const listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage(({ pasted }: PasteMessage) => {
        this.pasted = pasted;
        return this.show(view, pasted);
      }),
      vscode.window.onDidChangeActiveTextEditor(() => this.show(view, '')),
      vscode.window.onDidChangeTextEditorSelection(() => this.show(view, '')),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document === vscode.window.activeTextEditor?.document) void this.show(view, '');
      }),
    );
    view.onDidDispose(() => void listeners.dispose());
  }

  /** Shows the pasted text or, if that is empty, the URL under the cursor. */
  private async show(view: vscode.WebviewView, pasted: string): Promise<void> {
    if (!view.visible) return;
    const request = ++this.latest;
    const report = await (pasted ? this.inspectText(pasted) : this.inspectCursor());
    if (request !== this.latest || (!report && pasted !== this.pasted)) return;
    this.pasted = pasted;
    await view.webview.postMessage({ report: report ?? null, pasted } satisfies ShowMessage);
  }

  private async inspectText(text: string): Promise<Report | null | undefined> {
    return (await this.server.client())?.sendRequest<Report | null>('urlls/inspect', { text });
  }

  private async inspectCursor(): Promise<Report | null | undefined> {
    const editor = vscode.window.activeTextEditor;
    if (!editor) return null;
    const client = await this.server.clientFor(editor.document);
    return client?.sendRequest<Report | null>(
      'urlls/inspect',
      client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active),
    );
  }

  private file(path: string): vscode.Uri {
    return vscode.Uri.joinPath(this.extension, path);
  }

  private page(webview: vscode.Webview): string {
    const nonce = randomUUID();
    const address = (path: string) => webview.asWebviewUri(this.file(path)).toString();
    const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
    return `<!DOCTYPE html>
      <html lang="en">
        <head>
          <meta charset="utf-8">
          <meta http-equiv="Content-Security-Policy" content="${policy}">
          <title>Inspect URL</title>
          <link rel="stylesheet" nonce="${nonce}" href="${address('media/panel.css')}">
        </head>
        <body>
          <input type="text" placeholder="Paste a URL" aria-label="A URL to inspect" spellcheck="false">
          <main></main>
          <script nonce="${nonce}" src="${address('dist/webview.js')}"></script>
        </body>
      </html>`;
  }
}
