import * as vscode from 'vscode';
import {
  CodeActionRequest,
  CodeActionTriggerKind,
  type CodeAction,
  type LanguageClient,
} from 'vscode-languageclient/node';
import type { Server } from './server';

/** The server's text actions that are also commands. Each has the kind `refactor.rewrite.urlls.ID`. */
export const rewrites = ['encode', 'encode-strict', 'encode-form', 'decode', 'slugify', 'slugify-id', 'id'];

/** Applies one of the server's text actions at every cursor, as a single step to undo. */
export async function rewrite(server: Server, id: string): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const client = editor && (await server.clientFor(editor.document));
  if (!editor || !client) {
    void vscode.window.showInformationMessage('urlls is not running for this editor.');
    return;
  }

  const { document, selections } = editor;
  const version = document.version;
  const actions = await Promise.all(selections.map((selection) => actionAt(client, document, selection, id)));
  const edits = await Promise.all(actions.map((action) => client.protocol2CodeConverter.asWorkspaceEdit(action?.edit)));
  if (document.version !== version) return;

  const changes = withoutOverlaps(edits.flatMap((edit) => edit?.get(document.uri) ?? []));
  await editor.edit((builder) => changes.forEach(({ range, newText }) => builder.replace(range, newText)));

  const refusal = actions.find((action) => action?.disabled)?.disabled?.reason;
  if (refusal !== undefined || changes.length === 0) {
    void vscode.window.showInformationMessage(refusal ?? 'There is nothing to change here.');
  }
}

async function actionAt(
  client: LanguageClient,
  document: vscode.TextDocument,
  range: vscode.Range,
  id: string,
): Promise<CodeAction | undefined> {
  const actions = await client.sendRequest(CodeActionRequest.type, {
    textDocument: client.code2ProtocolConverter.asTextDocumentIdentifier(document),
    range: client.code2ProtocolConverter.asRange(range),
    context: { diagnostics: [], only: [`refactor.rewrite.urlls.${id}`], triggerKind: CodeActionTriggerKind.Invoked },
  });
  return actions?.[0] as CodeAction | undefined;
}

/** Two cursors in one string ask for the same change, which must be made once. */
function withoutOverlaps(edits: vscode.TextEdit[]): vscode.TextEdit[] {
  const kept: vscode.TextEdit[] = [];
  for (const edit of edits.sort((a, b) => a.range.start.compareTo(b.range.start))) {
    const last = kept.at(-1)?.range;
    if (!last || (last.end.isBeforeOrEqual(edit.range.start) && !last.isEqual(edit.range))) kept.push(edit);
  }
  return kept;
}
