import { isDeepStrictEqual } from 'node:util';
import { Game, type GameState } from '../puzzles/game';
import { resume, type SavedGame } from './saved-game';
import type { Stored } from './shelf';
import type { Store } from './store';

/** A saved game, with the moves that its panel made after the extension host had stopped saving them. */
export function recover(
  store: Store,
  saved: Stored<SavedGame>,
  unconfirmed?: Pick<GameState, 'turns' | 'cursor' | 'helped'>,
): { game: Game; resumed?: Stored<SavedGame> } {
  const { state } = saved.value;
  const played = unconfirmed && Game.restore({ ...state, ...unconfirmed, beforeRestart: undefined });
  if (!played?.ok) return { game: resume(saved.value), resumed: saved };
  const game = played.value;
  if (game.session.isWon && !resume(saved.value).session.endsInWin) store.wins.add(game);
  // The save may have been played on elsewhere since. Then both games are kept.
  const continuesSave = isDeepStrictEqual(state.turns, game.session.turns.slice(0, state.turns.length));
  return { game, resumed: continuesSave ? saved : undefined };
}
