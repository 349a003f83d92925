// npm run bench -- solver[:PART...]
import { benchAims } from './aims.ts';
import { runParts } from './parts.ts';
import { benchHints, benchLevels } from './play.ts';
import { benchAlaska, benchClassic, benchWinnability } from './verdicts.ts';

runParts(
  { alaska: benchAlaska, classic: benchClassic, hints: benchHints, aims: benchAims, levels: benchLevels },
  { winnability: benchWinnability },
);
