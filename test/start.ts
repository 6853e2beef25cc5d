import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { serve } from './support/code-server';
import { Profile } from './support/profile';
import { findVsCode, packageExtension } from './support/programs';

async function start() {
  packageExtension();
  const [vscode] = await findVsCode();
  const profile = new Profile(vscode, { 'workbench.startupEditor': 'readme' });
  profile.installExtension();
  if (vscode.kind === 'desktop') {
    spawnSync(vscode.path, [...profile.args, '--disable-workspace-trust', profile.workspace], { stdio: 'ignore' });
    return;
  }
  const password = randomBytes(9).toString('base64url');
  const { address } = await serve(profile, { password });
  console.log(`\nOpen http://${address}/?folder=${profile.workspace}\nPassword: ${password}\nPress Ctrl+C to stop.`);
}

start().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
