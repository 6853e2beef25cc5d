import type * as z from 'zod/mini';
import type { Result } from '../base/result';
import type { Problem } from '../syntax/problem';
import type { Span } from '../syntax/span';
import type { Line } from '../syntax/text';
import type { Struct } from '../syntax/tree';
import type { Finding } from '../syntax/validate';
import type { XmlElement } from '../syntax/xml';
import type { Tag } from '../syntax/xml-writer';

/** What a game provides to have level files. `D` is a level as the JSON format holds it, less the common keys. */
export interface GameFiles<L, D extends object = object> {
  readonly schema: z.ZodMiniObject;
  /** The key that holds the position. */
  readonly mainKey: string;
  /** Turns data of the right shape into a level, which is sound only if no finding is an error. */
  interpret(data: D): { level: L; findings: Finding[] };
  /** With every optional key. */
  toData(level: L): D;
  /** The optional keys that say no more than their absence would. */
  impliedKeys(level: L): string[];

  /** For a game whose files may state a goal. */
  readonly goal?: GoalFiles<L>;

  /** For a game whose positions other programs write as JSON, under keys of their own. */
  readonly records?: RecordFiles;
  /** Keys that change no verdict, so that a misspelling of one is only a warning. */
  readonly cosmeticKeys?: readonly string[];

  readonly xmlRoot: string;
  fromXml(root: XmlElement): Struct;
  /** `destination` is the file that parts of the result will be copied into. */
  toXml(data: D, destination?: Struct): Tag[];

  /** Nothing when the lines do not look like this game. A part of a long list is read without the whole. */
  fromText(lines: readonly Line[], isPart: boolean): TextLevels<L> | undefined;
  /** Nothing when plain text cannot hold the position. */
  toText(level: L): string | undefined;
}

/** A goal's name, or its rows. A board that was given on one line may be one row. */
export type GoalData = string | readonly (readonly number[])[];

export interface GoalFiles<L> {
  /** The key that holds it. */
  readonly key: string;
  /** The level's position, as a goal for others. */
  fromLevel(level: L): GoalData;
  withGoal(level: L, goal: GoalData): Result<L>;
  /** The one board of a plain text, which need not show its shape. */
  fromText(text: string): GoalData | undefined;
  /** Whether a key that is not read may hold the level's goal. Its value comes as the file has it. */
  mayHoldGoal(key: string, value: string, level: L): boolean;
}

export interface RecordFiles {
  /** Those that may hold the position, and those that may give its shape. */
  readonly keys: readonly string[];
  readonly sizeKeys: readonly string[];
  /** Nothing unless one of its keys holds a position. */
  recognise(root: Struct): Recognised | undefined;
}

/** A record with a level's keys in place of its own. */
export interface Recognised {
  readonly root: Struct;
  /** Whether its values were rearranged too, so that they cannot be edited in place. */
  readonly isReshaped?: boolean;
}

export interface TextLevel<L> {
  /** Throws `Unreadable` if there is nothing to build it from. */
  readonly buildTree: () => Struct;
  readonly span: Span;
  readonly problems: readonly Problem[];
  /** The level, if the game can tell that it is sound. A list then needs no tree for it. */
  readonly level?: L;
  readonly statesGoal?: boolean;
  /** What its row has under that heading. The tree has it too. */
  readonly id?: string | number;
  /** Nothing tells whether this is a level or the goal of the one before. */
  readonly mayBeGoal?: boolean;
}

export interface TextLevels<L> {
  readonly levels: readonly TextLevel<L>[];
  /** Only for a list of one board a line: the lines to put above more of it, such as its goal and its header. */
  readonly head?: readonly Line[];
}
