import { signal } from '@preact/signals';
import type { Settings, ToHost, ToWebview } from '../protocol';
import { DEFAULT_STYLE } from '../puzzles/puzzle';

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  getState(): unknown;
  setState(state: unknown): void;
};

export const vscode = acquireVsCodeApi();
/** How many messages the host has not confirmed. */
export const unconfirmed = signal(0);

export function post(message: ToHost): void {
  unconfirmed.value = unconfirmed.peek() + 1;
  vscode.postMessage(message);
}

type Listeners = { [T in ToWebview['type']]?: (message: Extract<ToWebview, { type: T }>) => void };

export function listen(listeners: Listeners): void {
  window.addEventListener('message', ({ data }: MessageEvent<ToWebview>) => listeners[data.type]?.(data as never));
}

export const settings = signal<Settings>({ ...DEFAULT_STYLE, arrowKeys: 'tile', slideLines: false });
listen({
  settings: (message) => (settings.value = message.settings),
  received: () => (unconfirmed.value = Math.max(0, unconfirmed.value - 1)),
});
