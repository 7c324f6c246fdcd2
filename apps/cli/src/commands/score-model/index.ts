import { InvalidArgumentError, type Command } from 'commander';
import { EXIT } from '../../exit';
import { print, printJson } from '../../output';

interface ScoreOptions {
  json?: boolean;
  failUnder?: number;
  savePictures?: string;
}

export function addScoreModelCommand(program: Command): void {
  program
    .command('score-model')
    .description("score the AI review's model, set in GOTALT_AI_ENDPOINT and GOTALT_AI_MODEL, on drawn images")
    .option('--fail-under <percent>', 'exit with 1 if the score is lower', parsePercent)
    .option('--save-pictures <folder>', 'also write the images there, as the model gets them')
    .option('--json', 'print JSON only')
    .action(async ({ json, failUnder = 0, savePictures }: ScoreOptions) => {
      const [{ runCases }, { describeScore }] = await Promise.all([import('./run-cases'), import('./describe')]);
      const score = await runCases(savePictures);
      if (json) printJson(score);
      else print(describeScore(score));
      if (score.percent < failUnder) process.exitCode = EXIT.condition;
    });
}

function parsePercent(text: string): number {
  if (!/^(100|\d\d?)%?$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number from 0 to 100.');
  return parseInt(text, 10);
}
