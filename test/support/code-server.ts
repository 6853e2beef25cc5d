import { spawn } from 'node:child_process';
import { chromium, type Browser } from 'playwright-core';
import type { Profile } from './profile';
import { findChromium } from './programs';

export interface Server {
  readonly address: string;
  stop(): void;
}

/** Serves on a free port of the loopback interface; without a password only for the length of a test. */
export function serve(profile: Profile, { password = '', restricted = false } = {}): Promise<Server> {
  const args = [...profile.args, '--bind-addr', '127.0.0.1:0', '--auth', password ? 'password' : 'none'];
  args.push('--disable-telemetry', '--disable-update-check', ...(restricted ? [] : ['--disable-workspace-trust']));
  // The program is a shell wrapper, so ending the server means ending its whole process group.
  const child = spawn(profile.vscode.path, args, { env: { ...profile.env, PASSWORD: password }, detached: true });
  const stop = () => {
    process.off('exit', stop);
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
  };
  process.on('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM'])
    if (process.listenerCount(signal) === 0) process.on(signal, () => process.exit(130));
  return new Promise((resolve, reject) => {
    let log = '';
    const read = (data: Buffer) => {
      log = (log + data).slice(-4000);
      const [, address] = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(log) ?? [];
      if (address) resolve({ address, stop });
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('error', reject).on('exit', () => reject(new Error(`code-server did not start:\n${log}`)));
  });
}

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
  });
