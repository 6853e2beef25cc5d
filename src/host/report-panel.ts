import * as vscode from 'vscode';
import type { ReportRow } from '../protocol';
import { isSettled, fewestText, tierText, verdictText } from '../puzzles/verdict';
import { count } from '../puzzles/words';
import { problemText, readLevelAt } from './level-files';
import { openInEditor } from './new-files';
import { withProgress } from './notify';
import type { Services } from './services';
import { solverSeconds } from './settings';
import { gameIcon, WebviewLink } from './webview-link';

async function judge({ assessor }: Services, uri: vscode.Uri, signal: AbortSignal): Promise<Omit<ReportRow, 'path'>> {
  const { level, problems } = await readLevelAt(uri);
  if (!level) return { outcome: 'invalid', detail: problemText(problems[0]) };
  const verdict = await assessor.assess(level, { seconds: solverSeconds(), signal });
  if (verdict.status !== 'solved') return { outcome: verdict.status, detail: verdict.reason };
  const detail = isSettled(verdict) ? tierText(level.game, verdict) : 'Not proven shortest';
  return { outcome: 'solved', moves: fewestText(verdict), detail: detail ?? verdictText(verdict) };
}

/** Solves files one after another into one table. */
export async function showReport(services: Services, uris: readonly vscode.Uri[]): Promise<void> {
  const byPath = new Map(uris.map((uri) => [vscode.workspace.asRelativePath(uri), uri]));
  const files = [...byPath].sort(([a], [b]) => a.localeCompare(b, undefined, { numeric: true }));
  const rows: ReportRow[] = files.map(([path]) => ({ path, outcome: 'waiting' }));
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  let running = true;

  const panel = vscode.window.createWebviewPanel(
    'puzzles.report',
    `Solutions of ${count(rows.length, 'level')}`,
    vscode.ViewColumn.Active,
  );
  panel.iconPath = gameIcon(services.extensionUri, 'magic-square');
  panel.onDidDispose(cancel);
  const postAll = (): void => link.post({ type: 'report', rows, running });
  const link = new WebviewLink(panel, services.extensionUri, 'report', {
    ready: postAll,
    request: ({ name }) => name === 'stop' && cancel(),
    openRow: ({ index }) => files[index] && openInEditor(files[index][1]),
  });

  await withProgress('Solving levels', cancel, async (report) => {
    for (const [index, [path, uri]] of files.entries()) {
      if (controller.signal.aborted) break;
      report(`${index + 1} of ${files.length}: ${path}`);
      rows[index] = { path, ...(await judge(services, uri, controller.signal)) };
      link.post({ type: 'row', index, row: rows[index] });
    }
  });
  running = false;
  postAll();
}
