import assert from 'node:assert/strict';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { shows, type Workbench } from '../support/workbench';
import { button, resetProgress, showFreshView, stat, viewRow } from './helpers';
import { useWorkbench } from './use-workbench';

describe('The Puzzles view', () => {
  let code: Workbench;
  useWorkbench((workbench) => (code = workbench));
  before(() => showFreshView(code));

  const view = () => code.page.locator('.sidebar');
  const row = (name: RegExp) => viewRow(code, name);
  const path = (name: string) => join(code.profile.workspace, name);

  it('plays the daily puzzle, lists it to continue, and goes on with it from its row', async () => {
    await code.clickRow(row(/^Daily Magic Square,/));
    const game = await code.game();
    await button(game, /can swap/)
      .first()
      .click();
    await shows(view(), /Continue\s+Daily Magic Square \d{4}-\d\d-\d\d\s*1 move/);
    await code.closeEditors();
    await code.clickRow(row(/^Daily Magic Square,/), { clickCount: 2 });
    await shows(stat(await code.game(), 'Moves'), '1');
    assert.equal(await code.page.locator('.tab').count(), 1);
  });

  it('follows level files as they come and go, with progress tied to their content', async () => {
    for (const section of [/^JumpIN'/, /^Magic Square/, /^Workspace levels/]) await code.clickRow(row(section));
    await code.clickRow(row(/^three-swaps, 3 moves/));
    await code.game();
    await code.press('4', 'q');
    await row(/^Three swaps/).waitFor();
    await code.clickRow(row(/^three-swaps, 3 moves/));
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
    await code.clickRow(row(/^renamed/));
    await code.game();
    await code.press('ControlOrMeta+s');
    await code.answer('Name of the saved game', 'Kept');
    await code.clickRow(row(/^Saved games/));
    await code.clickRow(row(/^Kept/), { clickCount: 2 });
    await code.clickRow(row(/^Daily JumpIN/));
    await shows(code.activeTab, /^Daily JumpIN/);
    assert.equal(await code.page.locator('.tab').count(), 3);
  });

  it('resets progress after confirmation, and touches no level file', async () => {
    await resetProgress(code);
    await row(/^renamed, 3 moves, Not solved/).waitFor();
    await row(/^Continue/).waitFor({ state: 'detached' });
    assert.ok(existsSync(path('renamed.puzzle.json')));
  });
});
