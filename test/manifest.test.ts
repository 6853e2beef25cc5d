import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json';
import released from './fixtures/v2/contributions.json';

describe('The manifest', () => {
  it('names this extension as the formatter, whoever publishes it', () => {
    const { 'editor.defaultFormatter': formatter } = manifest.contributes.configurationDefaults['[puzzle-json]'];
    assert.equal(formatter, `${manifest.publisher}.${manifest.name}`, 'Change the publisher by npm run set-publisher.');
  });

  it('has the file that each script runs', () => {
    const files = Object.values(manifest.scripts).flatMap((script) => script.match(/[\w/-]+\.(ts|mjs)\b/g) ?? []);
    assert.deepEqual(
      files.filter((file) => !existsSync(join(__dirname, '..', file))),
      [],
    );
  });

  it('has each released command and setting, unless the changelog says what replaces it', () => {
    const { commands, configuration } = manifest.contributes;
    const present = [...commands.map(({ command }) => command), ...Object.keys(configuration.properties)];
    const changelog = readFileSync(join(__dirname, '..', 'CHANGELOG.md'), 'utf8');
    const gone = [...released.commands, ...released.settings].filter((id) => !present.includes(id));
    assert.deepEqual(
      gone.filter((id) => !changelog.includes(`\`${id}\``)),
      [],
    );
  });
});
