import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { bytecodePathOf } from '../../src/cli/precompiled';
import { DIST, scratchFolder } from './examples';

describe("The command line's bytecode", () => {
  /** V8 tells one source from another by its length only, so a change to the source shows which of the two runs. */
  function versionWith(bytecodePath) {
    const folder = scratchFolder();
    const [built, changed] = [DIST, folder].map((home) => join(home, 'cli-main.js'));
    copyFileSync(join(DIST, 'cli.js'), join(folder, 'cli.js'));
    copyFileSync(bytecodePathOf(built), bytecodePath(changed));
    writeFileSync(changed, readFileSync(built, 'utf8').replace(`"${version}"`, `"${'?'.repeat(version.length)}"`));
    return execFileSync(process.execPath, [join(folder, 'cli.js'), '--version'], { encoding: 'utf8' }).trim();
  }

  it('runs on the Node that built it', () => assert.equal(versionWith(bytecodePathOf), version));

  it('is left alone by any other', () => {
    const ofAnotherRelease = (bundle) => bytecodePathOf(bundle).replace(`node-${process.version}`, 'node-v20.0.0');
    assert.match(versionWith(ofAnotherRelease), /^\?+$/);
  });
});
