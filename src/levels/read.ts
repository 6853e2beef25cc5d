import { analyse, MAX_BYTES, TOO_LARGE } from './analysis';
import { decode } from './decode';
import type { Reading } from './reading';

export { MAX_BYTES };

export const readLevel = (text: string): Reading => analyse(text).reading;

export function readLevelBytes(bytes: Uint8Array): Reading {
  if (bytes.length > MAX_BYTES) return refused(TOO_LARGE);
  const decoded = decode(bytes);
  return decoded.ok ? readLevel(decoded.value.text) : refused(decoded.reason);
}

const refused = (message: string): Reading => ({ format: 'text', problems: [{ severity: 'error', message }] });
