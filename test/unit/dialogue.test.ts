import assert from 'node:assert/strict';
import { PassThrough } from 'node:stream';
import { Dialogue } from '../../src/terminal/dialogue';

function explained(text, columns?) {
  const output = Object.assign(new PassThrough(), { columns });
  const dialogue = new Dialogue(new PassThrough(), output, false);
  dialogue.explain(text);
  dialogue.close();
  return String(output.read());
}

describe('Prose in the terminal', () => {
  it('breaks between words at its width', () => {
    assert.equal(
      explained('Get every rabbit into a hole.\nNow, do.', 9),
      'Get every\nrabbit\ninto a\nhole.\nNow, do.\n',
    );
  });

  it('stays whole in a pipe', () => {
    assert.equal(explained('Get every rabbit into a hole.'), 'Get every rabbit into a hole.\n');
  });
});
