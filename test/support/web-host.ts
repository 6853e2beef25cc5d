import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, realpathSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';
import type { Server } from './code-server';
import type { VsCode } from './find-vscode';
import { packagedFiles } from './programs';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
const WORKBENCH = 'out/vs/code/browser/workbench/workbench';

/** code-server ties its workbench to a server in two places. */
const UNTIED = [
  [/,remoteAuthority:location\.host/, ''],
  [/(?<=userRoamingDataHome\(\)\{[^}]*\.)vscodeRemote/, 'vscodeUserData'],
];

function serverless(script: string): string {
  return UNTIED.reduce((text, [tie, replacement]) => {
    assert.match(text, tie, `This code-server's workbench has no ${tie}`);
    return text.replace(tie, replacement);
  }, script);
}

function pageFor(address: string, settings: object, hasTests: boolean): string {
  const at = (path: string) => ({ scheme: 'http', authority: address, path });
  const configuration = {
    userDataPath: '/',
    folderUri: { scheme: 'tmp', path: '/' },
    webviewEndpoint: `http://${address}/vscode/out/vs/workbench/contrib/webview/browser/pre`,
    isEnabledFileDownloads: true,
    isEnabledFileUploads: true,
    isEnabledCoderGettingStarted: false,
    configurationDefaults: settings,
    ...(hasTests
      ? { developmentOptions: { extensions: [at('/extension')], extensionTestsPath: at('/extension/suite.js') } }
      : { additionalBuiltinExtensions: [at('/extension'), at('/filler')] }),
  };
  return `<!DOCTYPE html><meta charset="utf-8">
<meta id="vscode-workbench-web-configuration" data-settings='${JSON.stringify(configuration)}'>
<link rel="stylesheet" href="/vscode/${WORKBENCH}.css"><body></body>
<script>globalThis._VSCODE_FILE_ROOT = 'http://${address}/vscode/out/'</script>
<script type="module" src="/vscode/out/nls.messages.js"></script>
<script type="module" src="/vscode/${WORKBENCH}.js"></script>`;
}

/** An extension that writes files into the folder, which a page has no other way to reach. */
const filler = (files: Record<string, string>): Record<string, string> => ({
  'package.json': JSON.stringify({
    ...{ name: 'filler', publisher: 'tests', version: '1.0.0', engines: { vscode: '^1.99.0' } },
    ...{ browser: 'main.js', activationEvents: Object.keys(files).length > 0 ? ['*'] : [] },
  }),
  'main.js': `exports.activate = async () => {
    const { Uri, workspace } = require('vscode');
    for (const [name, text] of Object.entries(${JSON.stringify(files)}))
      await workspace.fs.writeFile(Uri.joinPath(workspace.workspaceFolders[0].uri, name), new TextEncoder().encode(text));
  };`,
});

export interface WebServer extends Server {
  /** The extension's files that have been asked for. */
  readonly served: string[];
}

/** VS Code as on vscode.dev, with extensions in a web worker, from code-server's files. It gets only what the .vsix holds. */
export async function serveWeb({ path }: VsCode, { settings = {}, suite = '', files = {} }): Promise<WebServer> {
  const home = join(realpathSync(path), '..', '..', 'share', 'code-server', 'lib', 'vscode');
  const workbench = serverless(readFileSync(join(home, `${WORKBENCH}.js`), 'utf8'));
  const packaged = packagedFiles();
  const served = [];

  function contentAt(url: string, address: string) {
    const [, area, ...rest] = url.split('/');
    const file = rest.join('/');
    if (area === '') return pageFor(address, settings, suite !== '');
    if (area === 'vscode') return file === `${WORKBENCH}.js` ? workbench : readFileSync(join(home, file));
    if (area === 'filler') return filler(files)[file] ?? assert.fail();
    if (file === 'suite.js') return suite;
    assert.ok(packaged[`${area}/${file}`]);
    served.push(file);
    return packaged[`${area}/${file}`];
  }

  const server = createServer(({ url, headers }, response) => {
    const file = posix.normalize(decodeURI(url.split('?')[0]));
    try {
      const content = contentAt(file, headers.host);
      response
        .writeHead(200, { 'content-type': TYPES[extname(file) || '.html'] ?? 'application/octet-stream' })
        .end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `127.0.0.1:${server.address().port}`, served, stop: () => server.close().closeAllConnections() };
}
