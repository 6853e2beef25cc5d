import { writeFileSync } from 'node:fs';
import { levelJsonSchema } from '../levels/schema';

writeFileSync(process.argv[2], JSON.stringify(levelJsonSchema()));
