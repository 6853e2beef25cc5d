import type { GameName } from '../../core/game';
import { freshSquare } from '../../play/fresh-square';
import { gameIdOf, likelyMeant, parseGameId } from '../../play/recipe';
import { GAMES } from '../../registry/games';
import { offerGenerated } from '../files/generate-levels';
import type { Commands, Services } from '../services';
import { askFor, pick } from '../ui/prompts';
import { openWalkthrough } from '../ui/walkthrough';
import type { GamePanels } from './game-panels';
import { generated } from './generated';
import { playPhoto } from './photo-commands';
import { pickPhoto } from './photos';
import { pickChallenge, pickGame, pickParams, pickRecipe } from './pickers';

/** Commands that start a game. */
export function playCommands(services: Services, panels: GamePanels): Commands {
  async function newMagicSquare(): Promise<void> {
    const size = await pickParams('magic-square');
    if (!size) return;
    const order = await pick('Order of the tiles', [
      { label: 'Random order', description: 'a shuffled board that can be solved', value: 'random' as const },
      { label: 'Natural order', description: 'free play from the solved board', value: 'natural' as const },
      { label: 'Picture…', description: 'a drawing, or a photo of your own, shuffled', value: 'photo' as const },
    ]);
    if (order === 'photo') await playPhoto(panels, await pickPhoto(services.extensionUri), size);
    else if (order) panels.open({ attempt: freshSquare(size, order) });
  }

  async function playChallenge(game: GameName | undefined): Promise<void> {
    const choice = game && (await pickChallenge(game, services.store));
    if (choice === 'generate') await generateLevel(game);
    else if (choice) await panels.play(choice);
  }

  async function generateLevel(game: GameName | undefined): Promise<void> {
    const recipe = game && (await pickRecipe(game));
    if (recipe) await offerGenerated(services, panels, recipe);
  }

  /** The palette's is JumpIN's. A game's offer names its own. */
  function playTutorial(game: GameName = 'jumpin'): unknown {
    const [first] = GAMES[game].tutorial?.() ?? [];
    return first && panels.play(first.level);
  }

  async function playGameId(): Promise<void> {
    const typed = await askFor({ title: 'Game ID', placeHolder: 'J1-24-k3x9' }, parseGameId);
    const likely = typed && likelyMeant(typed);
    const recipe = likely
      ? await pick('These IDs are two different levels. Which do you mean?', [
          { label: gameIdOf(likely), description: 'as Puzzles writes its IDs', value: likely },
          { label: gameIdOf(typed), description: 'exactly as typed', value: typed },
        ])
      : typed;
    if (recipe) await panels.play(await generated(services, recipe), { gameId: gameIdOf(recipe) });
  }

  return {
    newMagicSquare,
    newJumpIn: () => playChallenge('jumpin'),
    tutorial: playTutorial,
    playChallenge: async () => playChallenge(await pickGame('Challenges of which game?')),
    generateLevel: async () => generateLevel(await pickGame('Generate a level of which game?')),
    playGameId,
    gettingStarted: () => openWalkthrough(services.extensionId),
  };
}
