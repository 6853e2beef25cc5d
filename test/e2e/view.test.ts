import assert from 'node:assert/strict';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { shows, type Workbench } from '../support/workbench';
import { button, stat, viewRow } from './helpers';
import { useWorkbench } from './use-workbench';

describe('The Puzzles view', () => {
  let code: Workbench;
  useWorkbench((workbench) => (code = workbench));
  before(() => code.command('Puzzles: Focus on Puzzles View'));

  const view = () => code.page.locator('.sidebar');
  const row = (name: RegExp) => viewRow(code, name);
  const path = (name: string) => join(code.profile.workspace, name);

  it('plays the daily puzzle, lists it to continue, and goes on with it from its row', async () => {
    await row(/^Daily Magic Square,/).click();
    const game = await code.game();
    await button(game, /can swap/)
      .first()
      .click();
    await shows(view(), /Continue\s+Daily Magic Square \d{4}-\d\d-\d\d\s*1 move/);
    await code.closeEditors();
    await row(/^Daily Magic Square,/).dblclick();
    await shows(stat(await code.game(), 'Moves'), '1');
    assert.equal(await code.page.locator('.tab').count(), 1);
  });

  it('follows level files as they come and go, with progress tied to their content', async () => {
    for (const section of [/^JumpIN'/, /^Magic Square/, /^Workspace levels/]) await row(section).click();
    await row(/^three-swaps, 3 moves/).click();
    await code.game();
    await code.press('4', 'q');
    await row(/^Three swaps/).waitFor();
    await row(/^three-swaps, 3 moves/).click();
    await code.game();
    await code.press('5', '8');
    await row(/^three-swaps, .*in the fewest/).waitFor();
    renameSync(path('three-swaps.puzzle.json'), path('renamed.puzzle.json'));
    await row(/^renamed, .*in the fewest/).waitFor();
    const original = code.read('renamed.puzzle.json');
    code.write('renamed.puzzle.json', original.replace('[0, 4, 6]', '[4, 0, 6]'));
    await row(/^renamed, 2 moves, Not solved/).waitFor();
    code.write('renamed.puzzle.json', original);
    await row(/^renamed, .*in the fewest/).waitFor();
    rmSync(path('spiral.puzzle.xml'));
    await row(/^spiral/).waitFor({ state: 'detached' });
  });

  it('opens a saved game once on a double click', async () => {
    await row(/^renamed/).click();
    await code.game();
    await code.press('ControlOrMeta+s');
    await code.answer('Name of the saved game', 'Kept');
    await row(/^Saved games/).click();
    await row(/^Kept/).dblclick();
    await row(/^Daily JumpIN/).click();
    await shows(code.activeTab, /^Daily JumpIN/);
    assert.equal(await code.page.locator('.tab').count(), 3);
  });

  it('resets progress after confirmation, and touches no level file', async () => {
    await code.command('Puzzles: Reset Progress');
    await code.confirm('Reset Progress');
    await row(/^renamed, 3 moves, Not solved/).waitFor();
    await row(/^Continue/).waitFor({ state: 'detached' });
    assert.ok(existsSync(path('renamed.puzzle.json')));
  });
});
