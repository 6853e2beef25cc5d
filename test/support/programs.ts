import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { unzipSync } from 'fflate';

export const ROOT = resolve(__dirname, '..', '..');
export const WORK = join(ROOT, '.vscode-test');
export const VSIX = join(WORK, 'puzzles.vsix');

/** The newest that conda-forge has, and the oldest that the extension supports. */
export const CODE_SERVER_VERSIONS = ['4.114.0', '4.99.4'];

export interface VsCode {
  readonly kind: 'desktop' | 'code-server';
  readonly path: string;
  readonly name: string;
}

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function npm(args: string): void {
  execSync(`npm ${args}`, { cwd: ROOT, stdio: 'inherit' });
}

export function packageExtension(): void {
  mkdirSync(WORK, { recursive: true });
  npm(`run --silent package -- --out "${VSIX}"`);
}

/** What the .vsix holds. The extension's own files are under `extension/`. */
export const packagedFiles = (): Record<string, Uint8Array> => unzipSync(readFileSync(VSIX));

function installedDesktop(): string | undefined {
  const launcher = onPath('code');
  const home = launcher && resolve(dirname(realpathSync(launcher)), '..');
  const mac = '/Applications/Visual Studio Code.app/Contents/MacOS';
  return [
    ...(home ? [join(home, 'code'), join(home, 'Code.exe')] : []),
    '/snap/code/current/usr/share/code/code',
    `${mac}/Code`,
    `${mac}/Electron`,
  ].find(existsSync);
}

export function codeServerFromConda(version: string): VsCode {
  const prefix = join(WORK, `code-server-${version}`);
  const path = join(prefix, 'bin', 'code-server');
  if (!existsSync(path)) {
    const micromamba = onPath('micromamba');
    if (!micromamba) throw new Error('This needs code-server from conda-forge. Put `micromamba` on the PATH.');
    console.log(`Installing code-server ${version} from conda-forge`);
    const args = [
      'create',
      '-y',
      '-q',
      '-p',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      `code-server=${version}`,
    ];
    execFileSync(micromamba, args, { stdio: 'inherit' });
  }
  return { kind: 'code-server', path, name: `code-server ${version}` };
}

/** Uses what is at hand before downloading. Only conda-forge can supply more than one version. */
export async function findVsCode(versions = CODE_SERVER_VERSIONS.slice(0, 1)): Promise<VsCode[]> {
  const desktop = installedDesktop();
  if (desktop) return [{ kind: 'desktop', path: desktop, name: 'the installed VS Code' }];
  const [server, micromamba] = [onPath('code-server'), onPath('micromamba')];
  if (server) return [{ kind: 'code-server', path: server, name: 'the installed code-server' }];
  try {
    if (micromamba) return versions.map((version) => codeServerFromConda(version));
  } catch (error) {
    console.error(`conda-forge did not supply code-server. ${error.message}`);
  }
  try {
    return [
      { kind: 'desktop', path: await downloadAndUnzipVSCode({ cachePath: WORK }), name: 'the downloaded VS Code' },
    ];
  } catch (error) {
    const advice = 'Put `code`, `code-server` or `micromamba` on the PATH.';
    throw new Error(`No VS Code is at hand, and downloading one failed (${error.message}). ${advice}`, {
      cause: error,
    });
  }
}

export function findChromium(): string {
  const find = () => onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');
  if (!find() && process.getuid?.() === 0 && onPath('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    execSync('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell', {
      stdio: 'inherit',
      env,
    });
  }
  const path = find();
  if (!path)
    throw new Error('The tests drive code-server through Chromium. Install it (on Debian: apt-get install chromium).');
  return path;
}
