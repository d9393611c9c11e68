import * as vscode from 'vscode';
import { InspectPanel } from './panel';
import { rewrite, rewrites } from './rewrite';
import { Server } from './server';

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel('urlls', { log: true });
  const running = (server = new Server(context.extensionUri, log));
  const panel = new InspectPanel(context.extensionUri, running);
  const command = vscode.commands.registerCommand;

  context.subscriptions.push(
    log,
    vscode.window.registerWebviewViewProvider(InspectPanel.id, panel),
    vscode.workspace.onDidGrantWorkspaceTrust(() => running.restart()),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('urlls.path')) void running.restart();
      else if (change.affectsConfiguration('urlls')) void running.sendSettings();
    }),
    command('urlls.restart', () => running.restart()),
    command('urlls.showLog', () => log.show()),
    command('urlls.inspect', () => vscode.commands.executeCommand(`${InspectPanel.id}.focus`)),
    command('urlls.fixAll', () =>
      vscode.commands.executeCommand('editor.action.sourceAction', { kind: 'source.fixAll.urlls', apply: 'first' }),
    ),
    ...rewrites.map((id) => command(`urlls.${id}`, () => rewrite(running, id))),
  );
}

export function deactivate(): Promise<void> | undefined {
  return server?.stop();
}
