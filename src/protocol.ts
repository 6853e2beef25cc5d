import * as z from 'zod/mini';
import type { Problem } from './levels/reading';
import type { GameState } from './puzzles/game';
import { GAME_NAMES, type Level, type Move } from './puzzles/games';
import { once } from './puzzles/once';
import type { Style } from './puzzles/puzzle';
import type { Result } from './puzzles/result';
import type { Review } from './puzzles/review';
import type { Score } from './puzzles/score';
import type { Verdict } from './puzzles/search';

export type Screen = 'game' | 'editor' | 'report';

export interface Settings extends Style {
  readonly arrowKeys: 'tile' | 'symbol';
  readonly slideLines: boolean;
}

/** What the host knows of a game beyond its moves. */
export interface About {
  /** Lets a restored panel find its game. */
  readonly saveId: string;
  readonly lesson?: string;
  readonly nextTitle?: string;
  readonly best?: Score;
  /** Over all generated levels of this size or length. */
  readonly bestOfKind?: Score;
}

/** Commands that the game screen carries out itself, so that they stay in order with the player's moves. */
export const SCREEN_COMMANDS = [
  'undo',
  'redo',
  'restart',
  'hint',
  'toggleCoach',
  'showSolution',
  'nextMove',
  'previousMove',
  'togglePlayback',
  'copyPosition',
  'copySolution',
] as const;
export type ScreenCommand = (typeof SCREEN_COMMANDS)[number];

/** What a game's webview leaves with VS Code, which hands it back when it restores the panel. */
export const panelStateSchema = once(() =>
  z.object({
    saveId: z.string().check(z.regex(/^[\w-]+$/)),
    /** The history, for as long as the host has not confirmed the latest action. */
    unconfirmed: z.optional(z.object({ turns: z.array(z.array(z.unknown())), cursor: z.int(), helped: z.boolean() })),
  }),
);
export type PanelState = z.infer<ReturnType<typeof panelStateSchema>>;

export interface Lock {
  readonly reason: string;
  readonly remedy?: 'reopen' | 'convert';
}

export interface LevelDocument {
  readonly isEmpty: boolean;
  /** Perhaps unfinished; absent where the text does not say what the board looks like. */
  readonly draft?: Level;
  readonly problems: readonly Problem[];
  /** Why the board cannot be changed. */
  readonly lock?: Lock;
}

export interface ReportRow {
  readonly path: string;
  readonly outcome: 'waiting' | 'invalid' | Verdict['status'];
  readonly moves?: string;
  readonly detail?: string;
}

/** An answer about a position carries that position's key, so that a stale one is never shown. */
export type ToWebview =
  | { type: 'settings'; settings: Settings }
  | { type: 'received' }
  | { type: 'pong' }
  | { type: 'focus' }
  | { type: 'say'; outcome: Result<string> }
  | { type: 'game'; state: GameState; about: About }
  | { type: 'about'; about: About }
  | { type: 'command'; name: ScreenCommand }
  | { type: 'fewest'; verdict: Verdict }
  | { type: 'coach'; key: string; verdict: Verdict }
  | { type: 'hint'; key: string; hint: Result<Move> }
  | { type: 'solution'; key: string; verdict?: Verdict; searching: boolean }
  | { type: 'review'; review: Review }
  | { type: 'document'; key: string; document: LevelDocument }
  | { type: 'verdict'; key: string; verdict: Verdict; searching: boolean }
  | { type: 'figure'; key: string; edit: string; verdict: Verdict }
  | { type: 'report'; rows: readonly ReportRow[]; running: boolean }
  | { type: 'row'; index: number; row: ReportRow };

const message = <T extends string, S extends z.core.$ZodLooseShape>(
  type: T,
  shape: S,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<T> } & S> => z.object({ type: z.literal(type), ...shape });

const action = once(() =>
  z.discriminatedUnion('type', [
    message('play', { turn: z.array(z.unknown()) }),
    message('goTo', { cursor: z.int() }),
    message('restart', {}),
    message('help', {}),
    message('coach', { on: z.boolean() }),
    message('show', { visible: z.boolean() }),
  ]),
);

/** The host takes nothing from a webview on trust. The rules check moves, and each game's designer checks edits. */
export const toHostSchema = once(() =>
  z.discriminatedUnion('type', [
    message('ready', {}),
    message('ping', {}),
    message('act', { action: action() }),
    message('focused', { focused: z.boolean() }),
    message('copy', { what: z.enum(['position', 'solution', 'gameId']), moves: z.array(z.unknown()) }),
    message('request', {
      name: z.enum(['hint', 'solve', 'keepSearching', 'stop', 'closeSolution', 'quit', 'save', 'next', 'changeKeys']),
    }),
    message('create', { game: z.enum(GAME_NAMES) }),
    message('edit', { edit: z.unknown() }),
    message('retitle', { title: z.string() }),
    message('preview', { key: z.string(), edits: z.array(z.unknown()).check(z.maxLength(256)) }),
    message('showText', { line: z.optional(z.int().check(z.gte(1))) }),
    message('use', { name: z.enum(['play', 'solve', 'hardest', 'addToChallenges', 'reopen', 'convert']) }),
    message('openRow', { index: z.int() }),
  ]),
);

export type ToHost = z.infer<ReturnType<typeof toHostSchema>>;
export type ToHostOf<T extends ToHost['type']> = Extract<ToHost, { type: T }>;
