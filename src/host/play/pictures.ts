import * as vscode from 'vscode';
import { freshSeed } from '../../base/random';
import type { Level } from '../../core/game';
import { gameIdOf } from '../../play/game-id';
import type { PictureFile } from '../../protocol/play';
import { GAME_NAMES, GAMES } from '../../registry/games';
import { bytesAt, nameOf, stemOf } from '../files/file-system';
import { pick, separator } from '../ui/prompts';

/** The game in which an image file is played. */
export const PICTURE_GAME = GAME_NAMES.find((game) => GAMES[game].pictures)!;
const PICTURES = GAMES[PICTURE_GAME].pictures!;
/** A game names a drawing, and not its URI, because the extension's folder changes with each release. */
const DRAWINGS = PICTURES.drawings;
const ENDINGS = ['png', 'jpg', 'jpeg', 'webp', 'gif', 'svg'];
const MAX_MEGABYTES = 64;

export const isImage = ({ path }: vscode.Uri): boolean =>
  ENDINGS.some((ending) => path.toLowerCase().endsWith(`.${ending}`));

const uriOf = (extensionUri: vscode.Uri, picture: string): vscode.Uri =>
  DRAWINGS.includes(picture)
    ? vscode.Uri.joinPath(extensionUri, 'media', 'pictures', `${picture.toLowerCase()}.svg`)
    : vscode.Uri.parse(picture);

export async function readPicture(extensionUri: vscode.Uri, picture: string): Promise<PictureFile> {
  const uri = uriOf(extensionUri, picture);
  return { name: nameOf(uri), bytes: await bytesAt(uri, MAX_MEGABYTES) };
}

export async function pickPicture(extensionUri: vscode.Uri): Promise<string | undefined> {
  const choice = await pick<string | null>('Picture to cut into tiles', [
    ...DRAWINGS.map((value) => ({ label: value, iconPath: uriOf(extensionUri, value), value })),
    separator(''),
    { label: 'Your own…', description: 'PNG, JPEG, WebP, GIF or SVG', iconPath: vscode.ThemeIcon.File, value: null },
  ]);
  if (choice !== null) return choice;
  const filters = { Images: ENDINGS };
  const files = await vscode.window.showOpenDialog({ title: 'Picture', openLabel: 'Play', filters });
  return files?.[0].toString();
}

/** A fresh shuffle, called after its picture. */
export function pictureLevel(picture: string, params: string): { level: Level; gameId: string } {
  const seed = freshSeed();
  const name = DRAWINGS.includes(picture) ? picture : stemOf(vscode.Uri.parse(picture));
  return { level: PICTURES.level(params, seed, name), gameId: gameIdOf({ game: PICTURE_GAME, params, seed }) };
}

/** The next drawing, or the player's own picture shuffled anew. */
export const pictureAfter = (picture: string): string =>
  DRAWINGS.includes(picture) ? DRAWINGS[(DRAWINGS.indexOf(picture) + 1) % DRAWINGS.length] : picture;
