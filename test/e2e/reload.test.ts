import assert from 'node:assert/strict';
import { GAMES } from '../../src/registry/games';
import { until } from '../support/until';
import { shows, type Workbench } from '../support/workbench';
import { solveHere } from '../unit/examples';
import { button, editFile, isDirty, playFile, showFreshView, showView, stat, status, viewRow } from './helpers';
import { useWorkbench } from './use-workbench';

describe('After a reload', () => {
  let code: Workbench;
  useWorkbench((workbench) => (code = workbench));

  const row = (name: RegExp) => viewRow(code, name);

  async function winFromTheView() {
    await showFreshView(code, /^JumpIN'/, /^Starter/);
    await code.clickRow(row(/^Starter 1, 2 moves, Not solved/));
    const game = await code.game('Starter 1');
    for (const { piece, direction } of (await solveHere(GAMES['jumpin'].challenges()[0].level, { seconds: 5 })).moves) {
      await game.locator(`[data-piece="${piece}"]`).click();
      await button(game, new RegExp(`^Move ${direction}`)).click();
    }
    await shows(status(game), 'Solved in 2 moves');
    await row(/^Starter 1, .*unhelped in the fewest/).waitFor();
    await button(game, 'Quit').click();
  }

  it('stars, unsaved edits and games are there, and a game in the background opens only once', async () => {
    await winFromTheView();
    await button(await editFile(code, 'three-swaps.puzzle.json'), 'Spiral').click();
    await until(() => isDirty(code));
    const behind = await playFile(code, 'make-way.puzzle.json');
    await code.press('1', 'ArrowLeft');
    await shows(stat(behind, 'Moves'), '1');
    await code.open('README.md');
    await code.menu(await code.inExplorer('spiral.puzzle.xml'), 'Play Level');
    const before = await code.game('Into the spiral');
    await code.press('7', '2', '8', 'u');
    await shows(status(before), 'Undid 8.');
    await code.reload();

    const game = await code.game();
    await shows(stat(game, 'Moves'), '2');
    await code.press('r');
    await shows(status(game), 'Redid 8.');
    await code.press('q');
    await until(async () => game.isDetached());
    for (const [title, moves] of [
      ['Into the spiral', '3'],
      ['Make way', '1'],
    ]) {
      await code.command('Puzzles: Continue');
      await code.pick(title);
      await shows(stat(await code.game(title), 'Moves'), moves);
    }
    assert.equal(await code.page.locator('.tab', { hasText: 'Make way' }).count(), 1);

    const editor = await editFile(code, 'three-swaps.puzzle.json');
    await editor.getByRole('button', { name: 'Spiral', pressed: true }).waitFor();
    assert.equal(await isDirty(code), true);

    await showView(code, /^JumpIN'/, /^Starter ★/);
    await shows(row(/^Starter 1,/), /★★★/);
  });
});
