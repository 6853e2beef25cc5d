import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';

/** No exit status or output gets out of code-server's extension host, so the result goes to a file beside the workspace. */
export function report(lines: string[], failures = 0): void {
  const result = join(vscode.workspace.workspaceFolders[0].uri.fsPath, '..', 'result.json');
  writeFileSync(result, JSON.stringify({ failures, report: lines.join('\n') }));
}
